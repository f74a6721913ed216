package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Rare;
import io.github.cdna4j.core.internal.Rounding;
import io.github.cdna4j.core.internal.number.Nans;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a static method over primitives the definition of opcodes. The build derives an operation from it for each
 * name: a {@link ScalarFunction} if the name starts with {@code s_}, and otherwise a {@link LaneFunction} with a lane
 * loop of its own, and a Vector API loop too if the method and all that it calls have no loop or array on their usual
 * path (see {@link Rare}).
 *
 * <p>The method must be pure, and must return for any input. Its parameters are the sources in order:
 *
 * <ul>
 *   <li>{@code int} and {@code float} take one dword, {@code long} and {@code double} two;
 *   <li>one {@code boolean} takes the lane's bit of a mask, or SCC;
 *   <li>{@link Mode} takes MODE, and {@link Rounding} MODE's direction for the result: the one for doubles and halves
 *       if the method returns a double or is viewed as {@link View#F16}.
 * </ul>
 *
 * <p>A {@code boolean} result is the lane's bit of a mask, or SCC. A {@code float} or {@code double} result that is a
 * NaN is replaced as {@link Nans} says; a definition with a rule of its own returns bits.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
@Repeatable(Defines.All.class)
@interface Defines {
    /** A {@link #flag()} that tells whether the result is other than zero. */
    String NON_ZERO = "!= 0";

    /**
     * Mnemonics. After a space may follow a variant that a shape asks for, as in {@code "v_add_u32 clamp"}. A name that
     * starts with neither {@code s_} nor {@code v_} is a stage that shapes use, such as a modifier.
     */
    String[] value();

    /** How the method's types map to registers. */
    View as() default View.WHOLE;

    /** A second result, the carry mask or SCC: {@link #NON_ZERO}, or a sibling boolean method with the same parameters. */
    String flag() default "";

    /** Lets one method define an opcode's 16-bit form too. A 16-bit result has zero in the high half. */
    enum View {
        WHOLE,
        /** Every float, parameter or result, is a half in the low 16 bits. The result is rounded as MODE says. */
        F16,
        /** Every int parameter is sign-extended from 16 bits, and an int result cut to 16. */
        I16,
        /** Every int parameter is zero-extended from 16 bits, and an int result cut to 16. */
        U16
    }

    @Retention(RetentionPolicy.CLASS)
    @Target(ElementType.METHOD)
    @interface All {
        Defines[] value();
    }
}
