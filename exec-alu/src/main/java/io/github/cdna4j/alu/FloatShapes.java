package io.github.cdna4j.alu;

import static io.github.cdna4j.alu.Denormals.KEEP;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Rounding;
import io.github.cdna4j.core.internal.Support;
import io.github.cdna4j.core.internal.number.Half;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Operand.Constant;
import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where floating-point opcodes and conversions depart from the ordinary {@link Shape}. An opcode that fits that shape
 * needs only its {@link Defines definition}, and no mention here.
 */
final class FloatShapes {
    private static final int LARGEST_INLINE_INTEGER = 64;
    private static final int ONE_OVER_TWO_PI_AS_HALF = 0x3118;
    private static final int ONE_OVER_TWO_PI = 0x3e22_f983;

    private FloatShapes() {}

    /** How a vector opcode is modelled. Null means exactly if it has a definition, and otherwise not at all. */
    static @Nullable Support support(Opcode opcode) {
        String mnemonic = opcode.mnemonic();
        return switch (Shape.definitionOf(mnemonic)) {
            case "v_rcp_f16", "v_rsq_f16", "v_sqrt_f16", "v_exp_f16", "v_log_f16", "v_sin_f16", "v_cos_f16" ->
                Support.approximate("within 1 ulp of the true value");
            case "v_rcp_f32", "v_rcp_iflag_f32", "v_rsq_f32", "v_sqrt_f32", "v_exp_f32", "v_log_f32" ->
                Support.approximate("within 1 ulp of the true value, as hardware is");
            case "v_sin_f32", "v_cos_f32", "v_exp_legacy_f32", "v_log_legacy_f32" ->
                Support.approximate("within 1 ulp of the true value; the guides give hardware no bound");
            case "v_rcp_f64", "v_rsq_f64", "v_sqrt_f64" ->
                Support.approximate("within 2 ulp of the true value; hardware is within 2^29 ulp");
            case "v_dot2_f32_f16", "v_dot2_f32_bf16" ->
                Support.approximate("two fused multiply-adds; how hardware rounds the sum is not published");
            case "v_fma_mix_f32", "v_fma_mixlo_f16", "v_fma_mixhi_f16" -> Support.EXACT;
            default -> ConvertMinifloats.covers(mnemonic) ? Support.EXACT : null;
        };
    }

    /** Binds an instruction, or returns null, with the shape untouched, to have it built as it is. */
    static @Nullable Operation prepare(Shape shape) {
        return switch (shape.definition()) {
            case "v_cmp_class_f16", "v_cmp_class_f32", "v_cmp_class_f64", "v_div_fmas_f32", "v_div_fmas_f64" ->
                shape.inputs(KEEP).build();
            case "v_cvt_f32_bf16", "v_dot2_f32_f16", "v_dot2_f32_bf16" -> keepingDenormals(shape);
            case "v_cvt_sr_f16_f32", "v_cvt_sr_bf16_f32" ->
                shape.typed(Role.VDST, OperandType.B16).build();
            case "v_fma_mix_f32" -> shape.finish(List.of(mixedFma(shape)));
            case "v_fma_mixlo_f16" -> mixedFmaToHalf(shape, 0);
            case "v_fma_mixhi_f16" -> mixedFmaToHalf(shape, Short.SIZE);
            default ->
                ConvertMinifloats.covers(shape.mnemonic())
                        ? new ConvertMinifloats(shape).build()
                        : withFewerPasses(shape);
        };
    }

    /** Hand-written kernels mostly flush floats. These opcodes need no passes of their own for that. */
    private static @Nullable Operation withFewerPasses(Shape shape) {
        Mode mode = shape.mode();
        return switch (shape.definition()) {
            case "v_add_f32", "v_sub_f32", "v_subrev_f32", "v_mul_f32", "v_fma_f32", "v_max_f32", "v_max3_f32" ->
                mode.flushesSingleInputs() && mode.flushesSingleOutputs()
                        ? keepingDenormals(shape.definedBy(shape.definition() + " flush"))
                        : null;
            case "v_rcp_f32", "v_rcp_iflag_f32", "v_rsq_f32", "v_sqrt_f32", "v_exp_f32", "v_log_f32" ->
                keepingDenormals(shape);
            case "v_cvt_f32_f16", "v_cvt_f32_i32", "v_cvt_f32_u32" ->
                shape.outputs(KEEP).build();
            case "v_cvt_i32_f32", "v_cvt_u32_f32", "v_cvt_pk_f16_f32", "v_cvt_pkrtz_f16_f32" ->
                shape.inputs(KEEP).build();
            case "v_cvt_f16_f32" ->
                mode.doubleAndHalfRounding() == Rounding.NEAREST_EVEN
                        ? shape.inputs(KEEP).build()
                        : null;
            default -> null;
        };
    }

    private static Operation keepingDenormals(Shape shape) {
        return shape.inputs(KEEP).outputs(KEEP).build();
    }

    /** Rounds to a float and then to a half, as the guides have it. LLVM relies on that when it selects these. */
    private static Operation mixedFmaToHalf(Shape shape, int offset) {
        LaneSource half = shape.stages().apply("v_cvt_f16_f32", mixedFma(shape));
        return shape.intoField(offset, Short.SIZE).finish(List.of(half));
    }

    private static LaneSource mixedFma(Shape shape) {
        return shape.stages().apply("v_fma_f32", mixedSource(shape, 0), mixedSource(shape, 1), mixedSource(shape, 2));
    }

    /** Here op_sel_hi says that a source is a half, and op_sel which one. */
    private static LaneSource mixedSource(Shape shape, int index) {
        Role role = Operands.BY_BIT.get(index);
        if (hasBit(shape, Modifier.OP_SEL_HI, index)) {
            LaneSource half = shape.element(role, OperandType.F16, hasBit(shape, Modifier.OP_SEL, index));
            return shape.stages().apply("v_cvt_f32_f16", half);
        }
        if (shape.operand(role) instanceof Constant constant && (int) constant.bits() > LARGEST_INLINE_INTEGER) {
            // The decoder takes an inline float for a half.
            int half = (int) constant.bits();
            int bits = half == ONE_OVER_TWO_PI_AS_HALF ? ONE_OVER_TWO_PI : Half.toFloatBits(half);
            int absolute = hasBit(shape, Modifier.ABS, index) ? bits & Integer.MAX_VALUE : bits;
            return LaneSource.constant(hasBit(shape, Modifier.NEG, index) ? absolute ^ Integer.MIN_VALUE : absolute);
        }
        return shape.element(role, OperandType.F32, false);
    }

    private static boolean hasBit(Shape shape, Modifier modifier, int index) {
        return (shape.modifier(modifier) >> index & 1) != 0;
    }
}
