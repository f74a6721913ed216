package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Semantics;
import io.github.cdna4j.core.internal.Support;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Opcode;
import org.jspecify.annotations.Nullable;

/** The family of FLAT, GLOBAL, SCRATCH, buffer and scalar memory instructions, but for loads to LDS. */
public final class MemorySemantics implements Semantics {
    @Override
    public @Nullable Support support(Opcode opcode) {
        return switch (opcode.format()) {
            case SMEM -> ScalarMemory.support(opcode);
            case FLAT, MUBUF, MTBUF -> VectorMemory.support(opcode);
            default -> null;
        };
    }

    @Override
    public @Nullable Operation prepare(Site site, Mode mode) {
        Instruction instruction = site.instruction();
        return instruction.opcode().format() == Format.SMEM
                ? ScalarMemory.prepare(instruction, mode)
                : VectorMemory.prepare(instruction, mode);
    }
}
