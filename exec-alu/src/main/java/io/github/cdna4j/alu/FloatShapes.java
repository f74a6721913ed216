package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Support;
import io.github.cdna4j.isa.Opcode;
import org.jspecify.annotations.Nullable;

/**
 * Where floating-point opcodes and conversions depart from the ordinary {@link Shape}. An opcode that fits that shape
 * needs only its {@link Defines definition}, and no mention here. The integer conversions {@code v_cvt_pk_i16_i32},
 * {@code v_cvt_pk_u16_u32} and {@code v_sat_pk_u8_i16} belong with the integer opcodes.
 */
final class FloatShapes {
    private FloatShapes() {}

    /**
     * How a vector opcode is modelled. Null means exactly, if {@link Shape#definitionOf} names a definition, and
     * otherwise not at all. So approximate opcodes are listed here, and those with no definition of their own name.
     */
    static @Nullable Support support(Opcode opcode) {
        return null;
    }

    /**
     * Binds an instruction, or returns null, with the shape untouched, to have it built as it is. For example:
     *
     * <pre>{@code
     * case "v_cmp_class_f32" -> shape.inputs(Denormals.KEEP).build();
     * case "v_cvt_f32_fp8" -> shape.definedBy("v_cvt_f32_fp8 fnuz").build();
     * case "v_cvt_sr_fp8_f32" -> shape.intoField(8 * (shape.modifier(Modifier.OP_SEL) >> 2), 8).build();
     * case "v_pack_b32_f16" -> shape.finish(List.of(shape.stages()
     *         .apply("pack", shape.source(Role.SRC0).get(0), shape.source(Role.SRC1).get(0))));
     * }</pre>
     *
     * <p>Any other {@link Operation} will do too. It should take its registers from {@link Shape#raw} and {@link
     * Shape#resultRow}, which apply GPR indexing.
     */
    static @Nullable Operation prepare(Shape shape) {
        return null;
    }
}
