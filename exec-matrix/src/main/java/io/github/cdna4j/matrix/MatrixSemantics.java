package io.github.cdna4j.matrix;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Semantics;
import io.github.cdna4j.core.internal.Support;
import io.github.cdna4j.core.internal.Trap;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Operand;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.Target;
import io.github.cdna4j.matrix.Source.Change;
import org.jspecify.annotations.Nullable;

/** The MFMA and SMFMAC instructions (chapter 7 of the guides). Public only for the service loader. */
public final class MatrixSemantics implements Semantics {
    private static final String SCALE_PREFIX = "v_mfma_ld_scale_b32";

    /** The lowest bit of a float's exponent, which is the scale that a constant gives. */
    private static final int EXPONENT_BIT = 23;

    @Override
    public @Nullable Support support(Opcode opcode) {
        String name = opcode.mnemonic();
        if (!Mnemonic.isMatrix(name)) {
            return null;
        }
        if (name.equals(SCALE_PREFIX)) {
            return Support.unsupported("it has a meaning only as the first half of a v_mfma_scale instruction");
        }
        if (name.endsWith("_i8") || name.endsWith("_f32") || name.endsWith("_f64")) {
            return Support.EXACT;
        }
        if (name.startsWith("v_smfmac_")) {
            return Support.approximate("the last bits may differ: no model of sparse sums is published, so they are"
                    + " rounded as gfx942's dense ones");
        }
        return opcode.target() == Target.GFX942
                ? Support.EXACT
                : Support.approximate("the last bits may differ: no model of gfx950's sums is published, so they are"
                        + " rounded as on gfx942");
    }

    @Override
    public Operation prepare(Site site, Mode mode) {
        Instruction instruction = site.instruction();
        Mnemonic name = Mnemonic.parse(instruction.opcode().mnemonic());
        Element ofA = element(instruction, name, name.typeOfA(), Modifier.CBSZ);
        Element ofB = element(instruction, name, name.typeOfB(), Modifier.BLGP);
        Product product = new Product(name.shape(), ofA, ofB, name.sparse(), mode.clampsHalfOverflow());
        if (name.sparse()) {
            return new SparseOperation(instruction, product);
        }
        int negated = ofA == Element.F64 ? instruction.modifier(Modifier.BLGP) : 0;
        Accumulator accumulator = new Accumulator(
                instruction.operand(Role.SRC2), instruction.register(Role.VDST), product, (negated & 4) != 0);
        if (name.selectsTypes()) {
            return new DenseOperation(
                    scaled(instruction, Role.SRC0, Role.SCALE_A, 0),
                    scaled(instruction, Role.SRC1, Role.SCALE_B, 1),
                    accumulator);
        }
        if (ofA == Element.F64) {
            return new DenseOperation(
                    doubles(instruction, Role.SRC0, (negated & 1) != 0),
                    doubles(instruction, Role.SRC1, (negated & 2) != 0),
                    accumulator);
        }
        Change change = ofA == Element.F32 && mode.flushesSingleInputs() ? Change.FLUSH_SINGLE : Change.NONE;
        return new DenseOperation(
                Source.changed(instruction.register(Role.SRC0), lanesOfA(instruction, name.shape()), change),
                Source.changed(instruction.register(Role.SRC1), lanesOfB(instruction), change),
                accumulator);
    }

    private static Element element(Instruction instruction, Mnemonic name, String type, Modifier selector) {
        if (!name.selectsTypes()) {
            return Element.named(type, instruction.opcode().target());
        }
        Element element = Element.selected(instruction.modifier(selector));
        if (element == null) {
            throw Trap.illegal(selector + " is " + instruction.modifier(selector)
                    + ", but the formats are 0 (fp8), 1 (bf8), 2 (fp6), 3 (bf6) and 4 (fp4)");
        }
        return element;
    }

    private static Source scaled(Instruction instruction, Role matrix, Role scale, int selector) {
        if (!instruction.has(scale)) {
            return Source.of(instruction.register(matrix));
        }
        int low = instruction.modifier(Modifier.OP_SEL) >> selector & 1;
        int high = instruction.modifier(Modifier.OP_SEL_HI) >> selector & 1;
        Operand operand = instruction.operand(scale);
        int bit = operand instanceof Operand.Constant ? EXPONENT_BIT : Byte.SIZE * (2 * high + low);
        return Source.scaled(instruction.register(matrix), LaneSource.of(operand, 0), bit);
    }

    private static Source doubles(Instruction instruction, Role matrix, boolean negated) {
        return Source.changed(instruction.register(matrix), null, negated ? Change.NEGATE_DOUBLE : Change.NONE);
    }

    private static int @Nullable [] lanesOfA(Instruction instruction, MatrixShape shape) {
        int cbsz = instruction.modifier(Modifier.CBSZ);
        int abid = instruction.modifier(Modifier.ABID);
        if (cbsz == 0) {
            return null;
        }
        if (1 << cbsz > shape.blocks()) {
            throw Trap.illegal("cbsz:" + cbsz + " broadcasts to " + (1 << cbsz) + " blocks, but the instruction has "
                    + shape.blocks());
        }
        if (abid >= 1 << cbsz) {
            throw Trap.illegal("abid:" + abid + " is not one of the " + (1 << cbsz) + " blocks of cbsz:" + cbsz);
        }
        int[] lanes = new int[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            lanes[lane] = shape.broadcastLane(lane, cbsz, abid);
        }
        return lanes;
    }

    private static int @Nullable [] lanesOfB(Instruction instruction) {
        if (!instruction.isSet(Modifier.BLGP)) {
            return null;
        }
        int[] lanes = new int[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            lanes[lane] = MatrixShape.permutedLane(lane, instruction.modifier(Modifier.BLGP));
        }
        return lanes;
    }
}
