package io.github.cdna4j.alu;

import static io.github.cdna4j.core.Wavefront.LANES;
import static io.github.cdna4j.core.internal.LaneSource.constant;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Support;
import io.github.cdna4j.core.internal.Trap;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where integer, bit and cross-lane opcodes depart from the ordinary {@link Shape}. */
final class IntegerShapes {
    private IntegerShapes() {}

    /** The support of the opcodes that have no definition of their own name. */
    static @Nullable Support support(String mnemonic) {
        return switch (mnemonic) {
            case "v_nop",
                    "v_clrexcp",
                    "v_readlane_b32",
                    "v_readfirstlane_b32",
                    "v_writelane_b32",
                    "v_swap_b32",
                    "v_permlane16_swap_b32",
                    "v_permlane32_swap_b32",
                    "v_pk_mov_b32",
                    "v_qsad_pk_u16_u8",
                    "v_mqsad_pk_u16_u8",
                    "v_mqsad_u32_u8" -> Support.EXACT;
            case "v_screen_partition_4se_b32" ->
                Support.unsupported("it is for primitive shaders, and the CDNA guides do not define it");
            default -> null;
        };
    }

    static Operation prepare(Shape shape) {
        return switch (shape.mnemonic()) {
            case "v_nop", "v_clrexcp" -> Operation.NONE;
            case "v_readlane_b32" -> new CrossLane.ReadLane(shape);
            case "v_readfirstlane_b32" -> new CrossLane.ReadFirstLane(shape);
            case "v_writelane_b32" -> new CrossLane.WriteLane(shape);
            case "v_permlane16_swap_b32" -> new CrossLane.SwapRows(shape, 16);
            case "v_permlane32_swap_b32" -> new CrossLane.SwapRows(shape, 32);
            case "v_swap_b32" -> swap(shape);
            case "v_pk_mov_b32" -> packedMove(shape);
            case "v_mbcnt_lo_u32_b32" -> shape.with(lanesBelow(0)).build();
            case "v_mbcnt_hi_u32_b32" -> shape.with(lanesBelow(1)).build();
            case "v_bitop3_b16", "v_bitop3_b32" ->
                shape.with(constant(shape.modifier(Modifier.BITOP3))).build();
            case "v_ashr_pk_i8_i32", "v_ashr_pk_u8_i32" ->
                shape.typed(Role.VDST, OperandType.B16).build();
            case "v_qsad_pk_u16_u8" -> packedQuadSums(shape, "v_sad_u8");
            case "v_mqsad_pk_u16_u8" -> packedQuadSums(shape, "v_msad_u8");
            case "v_mqsad_u32_u8" -> shape.finish(quadSums(shape, "v_msad_u8", shape.raw(Role.SRC2)));
            default -> shape.build();
        };
    }

    private static Operation swap(Shape shape) {
        Stages stages = shape.stages();
        LaneSource old = stages.copy(shape.raw(Role.VDST).get(0));
        stages.store(shape.resultRow(), shape.raw(Role.SRC0));
        stages.store(shape.row(Role.SRC0), List.of(old));
        return stages.build();
    }

    private static Operation packedMove(Shape shape) {
        if ((shape.modifier(Modifier.NEG) | shape.modifier(Modifier.NEG_HI) | shape.modifier(Modifier.CLAMP)) != 0) {
            throw Trap.unsupported("the guides do not define neg_lo, neg_hi or clamp for v_pk_mov_b32");
        }
        int select = shape.modifier(Modifier.OP_SEL);
        return shape.finish(List.of(
                shape.raw(Role.SRC0).get(select & 1), shape.raw(Role.SRC1).get(select >> 1 & 1)));
    }

    /** One dword of each lane's mask of the lanes below it. */
    private static LaneSource lanesBelow(int dword) {
        int[] masks = new int[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            masks[lane] = (int) (((1L << lane) - 1) >>> Integer.SIZE * dword);
        }
        return constant(masks);
    }

    /** Sums of absolute differences between SRC1 and the dwords that start at the first four bytes of SRC0. */
    private static List<LaneSource> quadSums(Shape shape, String sum, List<LaneSource> addends) {
        Stages stages = shape.stages();
        String name = shape.modifier(Modifier.CLAMP) != 0 ? sum + " clamp" : sum;
        List<LaneSource> bytes = shape.raw(Role.SRC0);
        List<LaneSource> sums = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            LaneSource window = stages.apply("v_alignbyte_b32", bytes.get(1), bytes.get(0), constant(i));
            sums.add(stages.apply(name, window, shape.raw(Role.SRC1).get(0), addends.get(i)));
        }
        return sums;
    }

    private static Operation packedQuadSums(Shape shape, String sum) {
        Stages stages = shape.stages();
        List<LaneSource> addends = new ArrayList<>();
        for (LaneSource pair : shape.raw(Role.SRC2)) {
            addends.add(stages.apply("v_and_b32", constant(0xffff), pair));
            addends.add(stages.apply("v_lshrrev_b32", constant(16), pair));
        }
        List<LaneSource> sums = quadSums(shape, sum, addends);
        String pack = shape.modifier(Modifier.CLAMP) != 0 ? "v_cvt_pk_u16_u32" : "pack";
        return shape.finish(
                List.of(stages.apply(pack, sums.get(0), sums.get(1)), stages.apply(pack, sums.get(2), sums.get(3))));
    }
}
