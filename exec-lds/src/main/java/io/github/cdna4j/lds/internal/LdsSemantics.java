package io.github.cdna4j.lds.internal;

import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Semantics;
import io.github.cdna4j.core.internal.Support;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Opcode;
import org.jspecify.annotations.Nullable;

/** The family of DS instructions, and of loads straight to LDS. */
public final class LdsSemantics implements Semantics {
    @Override
    public @Nullable Support support(Opcode opcode) {
        return switch (opcode.format()) {
            case DS -> DataShare.support(opcode);
            case FLAT, MUBUF -> LoadToLds.serves(opcode) ? Support.EXACT : null;
            default -> null;
        };
    }

    @Override
    public @Nullable Operation prepare(Site site, Mode mode) {
        Instruction instruction = site.instruction();
        if (instruction.opcode().format() == Format.DS) {
            return DataShare.prepare(instruction, mode);
        }
        return instruction.isSet(Modifier.LDS) ? new LoadToLds(instruction) : null;
    }
}
