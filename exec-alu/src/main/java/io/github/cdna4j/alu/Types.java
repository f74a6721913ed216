package io.github.cdna4j.alu;

import io.github.cdna4j.isa.OperandType;

/** What the shapes need to know of an {@link OperandType}. */
final class Types {
    private Types() {}

    /** The type of each half of a packed type. Any other type is its own element. */
    static OperandType element(OperandType type) {
        return switch (type) {
            case PACKED_B16 -> OperandType.B16;
            case PACKED_F16 -> OperandType.F16;
            case PACKED_BF16 -> OperandType.BF16;
            case PACKED_B32 -> OperandType.B32;
            case PACKED_F32 -> OperandType.F32;
            default -> type;
        };
    }

    static int bits(OperandType type) {
        return switch (type) {
            case B16, I16, F16, BF16 -> 16;
            case B32, F32, PACKED_B16, PACKED_F16, PACKED_BF16 -> 32;
            case B64, I64, F64, PACKED_B32, PACKED_F32, LANE_MASK -> 64;
        };
    }

    static boolean isPacked(OperandType type) {
        return element(type) != type;
    }
}
