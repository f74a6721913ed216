package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Operand;
import io.github.cdna4j.isa.internal.Spelling;
import org.jspecify.annotations.Nullable;

/** One of the things between an instruction's commas, before it is known which slot it fills. */
final class Argument {
    final int position;

    /** A register or a special. */
    @Nullable
    Operand operand;

    /** An integer. */
    @Nullable
    Value value;

    /** A float, if {@link #isReal}. */
    double real;

    boolean isReal;
    boolean off;
    boolean neg;
    boolean abs;
    boolean sext;

    /** Whether {@code lit(...)} asks for a literal where an inline constant would do. */
    boolean literal;

    Argument(int position) {
        this.position = position;
    }

    boolean has(Spelling onSource) {
        return onSource == Spelling.NEG ? neg : onSource == Spelling.ABS ? abs : sext;
    }
}
