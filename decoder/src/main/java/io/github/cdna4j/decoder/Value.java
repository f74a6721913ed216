package io.github.cdna4j.decoder;

import org.jspecify.annotations.Nullable;

/**
 * The value of an expression.
 *
 * @param addresses how many labels it adds, less those that it subtracts: 0 for a plain number, 1 for an address
 * @param late whether it rests on something defined further down. Such a value never decides an instruction's size.
 * @param high whether it asks for the high half of a distance, with {@code @rel32@hi}
 * @param missing a symbol in it that has no value, at least not yet
 */
record Value(
        long number,
        int addresses,
        boolean late,
        boolean high,
        @Nullable String missing) {
    static Value of(long number) {
        return new Value(number, 0, false, false, null);
    }

    static Value address(int offset) {
        return new Value(offset, 1, false, false, null);
    }

    static Value unknown(String symbol) {
        return new Value(0, 0, true, false, symbol);
    }

    Value asLate() {
        return new Value(number, addresses, true, high, missing);
    }

    /** The result of an operation on this value and another. */
    Value with(Value other, long result, int resultAddresses) {
        if (missing != null || other.missing != null) {
            return missing != null ? this : other;
        }
        return new Value(result, resultAddresses, late || other.late, high || other.high, null);
    }
}
