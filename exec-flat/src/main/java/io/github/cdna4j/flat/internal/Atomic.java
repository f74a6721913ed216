package io.github.cdna4j.flat.internal;

import org.jspecify.annotations.Nullable;

/**
 * Every atomic, whatever memory it works on. Values of 32 bits are passed sign-extended, which keeps both their signed
 * and their unsigned order, so one definition serves both widths.
 */
public enum Atomic {
    SWAP,
    ADD,
    SUB,
    REVERSE_SUB,
    SIGNED_MIN,
    SIGNED_MAX,
    UNSIGNED_MIN,
    UNSIGNED_MAX,
    AND,
    OR,
    XOR,
    INCREMENT,
    DECREMENT,
    /** Stores the data if memory equals the second operand. */
    COMPARE_SWAP,
    MASK_OR,
    WRAP,
    CLAMPED_SUB,
    CONDITIONAL_SUB,
    CONDITIONAL_EXCHANGE,
    ORDERED_ADD,
    FLOAT_ADD,
    PACKED_HALF_ADD,
    PACKED_BF16_ADD,
    FLOAT_MIN,
    FLOAT_MAX,
    FLOAT_MIN_NUMBER,
    FLOAT_MAX_NUMBER,
    FLOAT_COMPARE_SWAP;

    /** The atomic that follows {@code _atomic_} in a flat, global, buffer or scalar mnemonic, or null. */
    static @Nullable Atomic named(String name) {
        return switch (name.endsWith("_x2") ? name.substring(0, name.length() - "_x2".length()) : name) {
            case "swap" -> SWAP;
            case "add" -> ADD;
            case "sub" -> SUB;
            case "smin" -> SIGNED_MIN;
            case "smax" -> SIGNED_MAX;
            case "umin" -> UNSIGNED_MIN;
            case "umax" -> UNSIGNED_MAX;
            case "and" -> AND;
            case "or" -> OR;
            case "xor" -> XOR;
            case "inc" -> INCREMENT;
            case "dec" -> DECREMENT;
            case "cmpswap" -> COMPARE_SWAP;
            case "csub_u32", "sub_clamp_u32" -> CLAMPED_SUB;
            case "cond_sub_u32" -> CONDITIONAL_SUB;
            case "ordered_add_b64" -> ORDERED_ADD;
            case "add_f32", "add_f64" -> FLOAT_ADD;
            case "pk_add_f16" -> PACKED_HALF_ADD;
            case "pk_add_bf16" -> PACKED_BF16_ADD;
            case "fmin", "min_f32", "min_f64" -> FLOAT_MIN;
            case "fmax", "max_f32", "max_f64" -> FLOAT_MAX;
            case "min_num_f32" -> FLOAT_MIN_NUMBER;
            case "max_num_f32" -> FLOAT_MAX_NUMBER;
            case "fcmpswap", "cmpswap_f32" -> FLOAT_COMPARE_SWAP;
            default -> null;
        };
    }

    /** The width of the atomic whose mnemonic ends so. */
    public static int bytesOf(String name) {
        return name.endsWith("_x2") || name.endsWith("64") ? Long.BYTES : Integer.BYTES;
    }

    public boolean compares() {
        return this == COMPARE_SWAP || this == FLOAT_COMPARE_SWAP;
    }

    /** The new value in memory. */
    long apply(long memory, long data, long second, int bytes, AtomicDenormals denormals) {
        return switch (this) {
            case SWAP -> data;
            case ADD -> memory + data;
            case SUB -> memory - data;
            case REVERSE_SUB -> data - memory;
            case SIGNED_MIN -> Math.min(memory, data);
            case SIGNED_MAX -> Math.max(memory, data);
            case UNSIGNED_MIN -> below(memory, data) ? memory : data;
            case UNSIGNED_MAX -> below(memory, data) ? data : memory;
            case AND -> memory & data;
            case OR -> memory | data;
            case XOR -> memory ^ data;
            case INCREMENT -> below(memory, data) ? memory + 1 : 0;
            case DECREMENT -> memory == 0 || below(data, memory) ? data : memory - 1;
            case COMPARE_SWAP -> memory == second ? data : memory;
            default -> applyIntricate(memory, data, second, bytes, denormals);
        };
    }

    /** Kept apart, so that the JIT finds {@link #apply} small enough to inline. */
    private long applyIntricate(long memory, long data, long second, int bytes, AtomicDenormals denormals) {
        FloatFormat format = bytes == Long.BYTES ? FloatFormat.DOUBLE : FloatFormat.SINGLE;
        return switch (this) {
            case MASK_OR -> memory & ~data | second;
            case WRAP -> below(memory, data) ? memory + second : memory - data;
            case CLAMPED_SUB -> below(memory, data) ? 0 : memory - data;
            case CONDITIONAL_SUB -> below(memory, data) ? memory : memory - data;
            case CONDITIONAL_EXCHANGE ->
                pair(exchangeIfMarked(memory, data), exchangeIfMarked(memory >> 32, data >> 32));
            case ORDERED_ADD -> (int) memory == (int) data ? pair(memory + 1, (memory >> 32) + (data >> 32)) : memory;
            case FLOAT_ADD -> format.add(memory, data, denormals);
            case PACKED_HALF_ADD -> FloatFormat.HALF.addPacked(memory, data, denormals);
            case PACKED_BF16_ADD -> FloatFormat.BF16.addPacked(memory, data, denormals);
            case FLOAT_MIN, FLOAT_MAX -> format.extreme(memory, data, this == FLOAT_MAX, denormals);
            case FLOAT_MIN_NUMBER, FLOAT_MAX_NUMBER -> format.extremeNumber(memory, data, this == FLOAT_MAX_NUMBER);
            case FLOAT_COMPARE_SWAP -> format.compareSwap(memory, data, second, denormals);
            default -> throw new AssertionError(this);
        };
    }

    private static boolean below(long a, long b) {
        return Long.compareUnsigned(a, b) < 0;
    }

    private static long exchangeIfMarked(long memory, long data) {
        return (int) data < 0 ? data & Integer.MAX_VALUE : memory;
    }

    static long pair(long low, long high) {
        return low & 0xffff_ffffL | high << 32;
    }
}
