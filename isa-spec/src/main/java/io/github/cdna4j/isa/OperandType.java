package io.github.cdna4j.isa;

/** Decides how constants and modifiers read. A matrix or other wide operand has the type of its elements. */
public enum OperandType {
    /** 16 bits, or an unsigned 16-bit integer. */
    B16,
    /** A signed 16-bit integer. */
    I16,
    /** A half-precision float. */
    F16,
    /** A bfloat16. */
    BF16,
    /** 32 bits, or a 32-bit integer; also any number of untyped dwords. */
    B32,
    /** A single-precision float. */
    F32,
    /** 64 bits, or an unsigned 64-bit integer. */
    B64,
    /** A signed 64-bit integer. */
    I64,
    /** A double-precision float. */
    F64,
    /** Two 16-bit integers. */
    PACKED_B16,
    /** Two half-precision floats. */
    PACKED_F16,
    /** Two bfloat16s. */
    PACKED_BF16,
    /** Two dwords in a register pair. */
    PACKED_B32,
    /** Two single-precision floats in a register pair. */
    PACKED_F32,
    /** One bit for each lane. */
    LANE_MASK;

    /** Whether the elements are floating-point numbers. */
    public boolean isFloat() {
        return this == F16
                || this == BF16
                || this == F32
                || this == F64
                || this == PACKED_F16
                || this == PACKED_BF16
                || this == PACKED_F32;
    }

    /** Whether one value has 64 bits. A packed pair of dwords is two values. */
    public boolean is64Bit() {
        return this == B64 || this == I64 || this == F64 || this == LANE_MASK;
    }
}
