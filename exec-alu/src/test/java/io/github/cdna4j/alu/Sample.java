package io.github.cdna4j.alu;

import java.math.BigInteger;
import java.util.List;

/**
 * One lane's sources as unbounded integers, read as the last type in a mnemonic says.
 *
 * @param raw the bits of SRC0, SRC1, SRC2 and the old destination
 * @param bit SCC, or the lane's bit of the mask
 */
record Sample(String mnemonic, List<BigInteger> raw, boolean bit, int lane) {
    static final int OLD = 3;

    static BigInteger of(long value) {
        return BigInteger.valueOf(value);
    }

    static BigInteger of(boolean value) {
        return of(value ? 1 : 0);
    }

    static BigInteger ones(int width) {
        return of(1).shiftLeft(width).subtract(of(1));
    }

    static BigInteger field(BigInteger value, int offset, int width, boolean signed) {
        BigInteger bits = value.shiftRight(offset).and(ones(width));
        return signed && width > 0 && bits.testBit(width - 1) ? bits.subtract(of(1).shiftLeft(width)) : bits;
    }

    static BigInteger saturate(BigInteger value, int width, boolean signed) {
        BigInteger most = ones(signed ? width - 1 : width);
        return value.min(most).max(signed ? most.not() : of(0));
    }

    private String type() {
        return mnemonic.substring(mnemonic.lastIndexOf('_') + 1);
    }

    int width() {
        return Integer.parseInt(type().substring(1));
    }

    boolean signed() {
        return type().startsWith("i");
    }

    BigInteger typed(int source, int width) {
        return field(raw.get(source), 0, width, signed());
    }

    BigInteger a() {
        return typed(0, width());
    }

    BigInteger b() {
        return typed(1, width());
    }

    BigInteger c() {
        return typed(2, width());
    }

    /** An element of a packed source. */
    BigInteger element(int source, int index) {
        return field(raw.get(source), index * width(), width(), signed());
    }

    int bits(int source, int offset, int width) {
        return field(raw.get(source), offset, width, false).intValue();
    }

    /** A source as a shift count or a bit number. */
    int count(int source) {
        return raw.get(source).mod(of(width())).intValue();
    }

    /** The number that the mnemonic has after a prefix, as in {@code s_lshl2_add_u32}. */
    int digitAfter(String prefix) {
        return mnemonic.charAt(mnemonic.indexOf(prefix) + prefix.length()) - '0';
    }

    boolean fits(BigInteger value, int width) {
        return saturate(value, width, signed()).equals(value);
    }
}
