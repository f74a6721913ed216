package io.github.cdna4j.alu;

import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Semantics;
import io.github.cdna4j.core.internal.Support;
import io.github.cdna4j.isa.Opcode;
import org.jspecify.annotations.Nullable;

/** Scalar and vector arithmetic, cross-lane operations and control flow. Public only for the service loader. */
public final class AluSemantics implements Semantics {
    /** Called by the service loader. */
    public AluSemantics() {}

    @Override
    public @Nullable Support support(Opcode opcode) {
        return switch (opcode.format()) {
            case SOP1, SOP2, SOPK, SOPC -> ScalarShapes.support(opcode.mnemonic());
            case SOPP -> ProgramControl.support(opcode.mnemonic());
            case VOP1, VOP2, VOPC, VOP3, VOP3P -> VectorShapes.support(opcode);
            default -> null;
        };
    }

    @Override
    public Operation prepare(Site site, Mode mode) {
        return switch (site.instruction().opcode().format()) {
            case SOP1, SOP2, SOPK, SOPC -> ScalarShapes.prepare(site);
            case SOPP -> ProgramControl.prepare(site);
            default -> VectorShapes.prepare(site.instruction(), mode);
        };
    }
}
