package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Operand;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.Role;
import java.util.ArrayList;
import java.util.List;

/**
 * Binds one vector instruction. Left as it is, {@link #build} does this, going by the opcode's operand types:
 *
 * <ol>
 *   <li>It reads SRC0 to SRC2 through DPP, SDWA, op_sel, abs and neg, and flushes float denormals as MODE says. A
 *       16-bit source arrives in the low half, with anything in the high half. A lane mask feeds the boolean
 *       parameter, which otherwise reads VCC. An accumulating opcode's destination is one more source.
 *   <li>It applies the definition that {@link #definitionOf} names, or with an integer result and clamp set, the variant
 *       {@code "name clamp"} if there is one. Flags go to SDST, and for {@code v_cmpx} to EXEC too.
 *   <li>A float result goes through omod, flushing and clamp. A 16-bit result must have zero in its high half, and is
 *       placed by SDWA, op_sel and the opcode's rule for the other half.
 * </ol>
 *
 * <p>Each modifier and each flush costs a pass over the lanes. A hot opcode may spare them with a variant that does
 * the work itself: {@code definedBy("v_fma_f32 flush").inputs(KEEP).outputs(KEEP)}.
 */
final class Shape {
    private static final List<Role> SOURCES = List.of(Role.SRC0, Role.SRC1, Role.SRC2);
    private static final int DELAYED_FLAGS = Wave.TEMPORARY_SCALAR + 2;

    private final Operands operands;
    private final Mode mode;
    private final Stages stages;
    private final Inputs inputs;
    private final Outputs outputs;
    private final List<LaneSource> extras = new ArrayList<>();
    private String definition;

    Shape(Operands operands, Mode mode) {
        this.operands = operands;
        this.mode = mode;
        this.stages = new Stages(mode);
        this.inputs = new Inputs(operands, mode, stages);
        this.outputs = new Outputs(operands, mode, stages);
        this.definition = definitionOf(operands.mnemonic());
    }

    /**
     * The definition that an opcode uses: its own mnemonic, unless it differs from another opcode only in shape. A
     * {@code v_pk_} opcode with no definition of its own applies its unpacked namesake to each half.
     */
    static String definitionOf(String mnemonic) {
        if (mnemonic.startsWith("v_cmpx_")) {
            return "v_cmp_" + mnemonic.substring("v_cmpx_".length());
        }
        if (mnemonic.startsWith("v_pk_") && !Definitions.has(mnemonic)) {
            return definitionOf("v_" + mnemonic.substring("v_pk_".length()));
        }
        return switch (mnemonic) {
            case "v_fmac_f16", "v_fma_legacy_f16" -> "v_fma_f16";
            case "v_fmac_f32", "v_fmamk_f32", "v_fmaak_f32" -> "v_fma_f32";
            case "v_fmac_f64" -> "v_fma_f64";
            case "v_mac_f16", "v_madmk_f16", "v_madak_f16", "v_mad_legacy_f16" -> "v_mad_f16";
            case "v_div_fixup_legacy_f16" -> "v_div_fixup_f16";
            case "v_mad_legacy_i16" -> "v_mad_i16";
            case "v_mad_legacy_u16" -> "v_mad_u16";
            case "v_cvt_pkaccum_u8_f32" -> "v_cvt_pk_u8_f32";
            case "v_accvgpr_mov_b32", "v_accvgpr_read_b32", "v_accvgpr_write_b32" -> "v_mov_b32";
            default -> isAccumulatingDot(mnemonic) ? mnemonic.replace("c_", "_") : mnemonic;
        };
    }

    private static boolean isAccumulatingDot(String mnemonic) {
        return mnemonic.startsWith("v_dot") && mnemonic.contains("c_");
    }

    private boolean accumulates() {
        return mnemonic().contains("mac_") || mnemonic().contains("accum_") || isAccumulatingDot(mnemonic());
    }

    String mnemonic() {
        return operands.mnemonic();
    }

    Instruction instruction() {
        return operands.instruction;
    }

    int modifier(Modifier modifier) {
        return operands.modifier(modifier);
    }

    Mode mode() {
        return mode;
    }

    Stages stages() {
        return stages;
    }

    /** The name of the definition that {@link #build} will apply. */
    String definition() {
        return definition;
    }

    /** Uses another definition. If the opcode is {@code v_pk_} and this name is not, it is applied to each half. */
    Shape definedBy(String name) {
        definition = name;
        return this;
    }

    Shape inputs(Denormals denormals) {
        inputs.denormals = denormals;
        return this;
    }

    Shape outputs(Denormals denormals) {
        outputs.denormals = denormals;
        return this;
    }

    /** Overrules the type of an operand. As B32 or B16, a result is neither scaled, flushed nor clamped. */
    Shape typed(Role role, OperandType type) {
        operands.retype(role, type);
        return this;
    }

    /** Passes the definition one more dword, after the operands. */
    Shape with(LaneSource extra) {
        extras.add(extra);
        return this;
    }

    /** Puts the low bits of the result in a field of the destination, and keeps the rest. */
    Shape intoField(int offset, int width) {
        outputs.intoField(offset, width);
        return this;
    }

    /** An operand's dwords with no modifier but DPP. */
    List<LaneSource> raw(Role role) {
        return inputs.raw(role);
    }

    /** An operand's dwords as the definition would get them. Each call adds its stages again. */
    List<LaneSource> source(Role role) {
        return inputs.whole(role);
    }

    /** The low or high half of a dword, or all of it, as a source of this type with the role's abs and neg. */
    LaneSource element(Role role, OperandType type, boolean highHalf) {
        return inputs.element(role, raw(role).get(0), type, highHalf);
    }

    /** A scalar operand. */
    Operand operand(Role role) {
        return operands.get(role);
    }

    int resultRow() {
        return row(Role.VDST);
    }

    /** The row of an operand that is a vector register. */
    int row(Role role) {
        return Wave.rowOf((Register) operands.get(role));
    }

    /** Takes a result that {@link #stages} computed through the output modifiers to VDST. */
    Operation finish(List<LaneSource> result) {
        outputs.write(result);
        return stages.build();
    }

    Operation build() {
        String name = clamped(definition);
        if (mnemonic().startsWith("v_pk_") && !name.startsWith("v_pk_")) {
            return buildHalves(name);
        }
        List<LaneSource> sources = new ArrayList<>();
        ScalarSource mask = ScalarSource.register(Register.VCC);
        for (Role role : sourceRoles()) {
            if (operands.type(role) == OperandType.LANE_MASK) {
                mask = ScalarSource.of(operands.get(role));
            } else {
                sources.addAll(inputs.whole(role));
            }
        }
        sources.addAll(extras);
        int flags = operands.has(Role.SDST) ? instruction().register(Role.SDST).index() : 0;
        // Later stages still need the old EXEC.
        boolean delayed = flags == Register.EXEC && operands.has(Role.VDST);
        List<LaneSource> result = stages.apply(name, sources, mask, delayed ? DELAYED_FLAGS : flags);
        if (operands.has(Role.VDST)) {
            outputs.write(result);
        }
        if (delayed || mnemonic().startsWith("v_cmpx_")) {
            stages.add(ScalarShapes.movePair(ScalarSource.register(delayed ? DELAYED_FLAGS : flags), Register.EXEC));
        }
        return stages.build();
    }

    private String clamped(String name) {
        boolean saturates = modifier(Modifier.CLAMP) != 0
                && operands.has(Role.VDST)
                && !operands.type(Role.VDST).isFloat();
        return saturates && Definitions.has(name + " clamp") ? name + " clamp" : name;
    }

    private List<Role> sourceRoles() {
        List<Role> roles = new ArrayList<>();
        for (Role role : SOURCES) {
            if (operands.has(role)) {
                roles.add(role);
            }
        }
        if (accumulates()) {
            roles.add(Role.VDST);
        }
        return roles;
    }

    private Operation buildHalves(String name) {
        List<LaneSource> low = new ArrayList<>();
        List<LaneSource> high = new ArrayList<>();
        for (Role role : sourceRoles()) {
            List<LaneSource> halves = inputs.halves(role);
            low.add(halves.get(0));
            high.add(halves.get(1));
        }
        low.addAll(extras);
        high.addAll(extras);
        outputs.writeHalves(
                stages.apply(name, low).get(0), stages.apply(name, high).get(0));
        return stages.build();
    }
}
