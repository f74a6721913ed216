package io.github.cdna4j.alu;

import static io.github.cdna4j.alu.Defines.NON_ZERO;

import io.github.cdna4j.alu.Defines.View;

/** Moves, selections, bitwise logic and shifts. */
final class BitLogic {
    private BitLogic() {}

    @Defines({"s_mov_b32", "v_mov_b32"})
    static int move(int a) {
        return a;
    }

    @Defines({"s_mov_b64", "v_mov_b64"})
    static long moveLong(long a) {
        return a;
    }

    @Defines("s_cselect_b32")
    static int choose(int ifSet, int ifClear, boolean scc) {
        return scc ? ifSet : ifClear;
    }

    @Defines("s_cselect_b64")
    static long chooseLong(long ifSet, long ifClear, boolean scc) {
        return scc ? ifSet : ifClear;
    }

    @Defines("v_cndmask_b32")
    static int chooseByMask(int ifClear, int ifSet, boolean bit) {
        return bit ? ifSet : ifClear;
    }

    @Defines("v_not_b32")
    @Defines(value = "s_not_b32", flag = NON_ZERO)
    static int not(int a) {
        return ~a;
    }

    @Defines(value = "s_not_b64", flag = NON_ZERO)
    static long notLong(long a) {
        return ~a;
    }

    @Defines("v_and_b32")
    @Defines(value = "s_and_b32", flag = NON_ZERO)
    static int and(int a, int b) {
        return a & b;
    }

    @Defines(value = "s_and_b64", flag = NON_ZERO)
    static long andLong(long a, long b) {
        return a & b;
    }

    @Defines("v_or_b32")
    @Defines(value = "s_or_b32", flag = NON_ZERO)
    static int or(int a, int b) {
        return a | b;
    }

    @Defines(value = "s_or_b64", flag = NON_ZERO)
    static long orLong(long a, long b) {
        return a | b;
    }

    @Defines("v_xor_b32")
    @Defines(value = "s_xor_b32", flag = NON_ZERO)
    static int xor(int a, int b) {
        return a ^ b;
    }

    @Defines(value = "s_xor_b64", flag = NON_ZERO)
    static long xorLong(long a, long b) {
        return a ^ b;
    }

    @Defines("v_xnor_b32")
    @Defines(value = "s_xnor_b32", flag = NON_ZERO)
    static int xnor(int a, int b) {
        return ~(a ^ b);
    }

    @Defines(value = "s_xnor_b64", flag = NON_ZERO)
    static long xnorLong(long a, long b) {
        return ~(a ^ b);
    }

    @Defines(value = "s_nand_b32", flag = NON_ZERO)
    static int nand(int a, int b) {
        return ~(a & b);
    }

    @Defines(value = "s_nand_b64", flag = NON_ZERO)
    static long nandLong(long a, long b) {
        return ~(a & b);
    }

    @Defines(value = "s_nor_b32", flag = NON_ZERO)
    static int nor(int a, int b) {
        return ~(a | b);
    }

    @Defines(value = "s_nor_b64", flag = NON_ZERO)
    static long norLong(long a, long b) {
        return ~(a | b);
    }

    @Defines(value = "s_andn2_b32", flag = NON_ZERO)
    static int andNot(int a, int b) {
        return a & ~b;
    }

    @Defines(value = "s_andn2_b64", flag = NON_ZERO)
    static long andNotLong(long a, long b) {
        return a & ~b;
    }

    @Defines(value = "s_orn2_b32", flag = NON_ZERO)
    static int orNot(int a, int b) {
        return a | ~b;
    }

    @Defines(value = "s_orn2_b64", flag = NON_ZERO)
    static long orNotLong(long a, long b) {
        return a | ~b;
    }

    @Defines("v_or3_b32")
    static int orThree(int a, int b, int c) {
        return a | b | c;
    }

    @Defines("v_and_or_b32")
    static int andThenOr(int a, int b, int c) {
        return (a & b) | c;
    }

    @Defines("v_lshl_or_b32")
    static int shiftThenOr(int a, int count, int b) {
        return (a << count) | b;
    }

    @Defines("v_bfi_b32")
    static int select(int mask, int ifSet, int ifClear) {
        return ifClear ^ (mask & (ifSet ^ ifClear));
    }

    /** Each bit of the result is the bit of the table whose number has the digits a, b, c. */
    @Defines("v_bitop3_b32")
    @Defines(value = "v_bitop3_b16", as = View.U16)
    static int lookUp(int a, int b, int c, int table) {
        return select(a, lookUpPair(b, c, table >> 4), lookUpPair(b, c, table));
    }

    private static int lookUpPair(int b, int c, int table) {
        return select(b, select(c, spread(table, 3), spread(table, 2)), select(c, spread(table, 1), spread(table, 0)));
    }

    private static int spread(int bits, int position) {
        return (bits << (31 - position)) >> 31;
    }

    @Defines(value = "s_lshl_b32", flag = NON_ZERO)
    static int shiftLeft(int value, int count) {
        return value << count;
    }

    @Defines(value = "s_lshl_b64", flag = NON_ZERO)
    static long shiftLeftLong(long value, int count) {
        return value << count;
    }

    @Defines(value = "v_lshlrev_b16", as = View.U16)
    static int shiftLeftShortReversed(int count, int value) {
        return value << (count & 15);
    }

    @Defines("v_lshlrev_b32")
    static int shiftLeftReversed(int count, int value) {
        return value << count;
    }

    @Defines("v_lshlrev_b64")
    static long shiftLeftLongReversed(int count, long value) {
        return value << count;
    }

    @Defines(value = "s_lshr_b32", flag = NON_ZERO)
    static int shiftRight(int value, int count) {
        return value >>> count;
    }

    @Defines(value = "s_lshr_b64", flag = NON_ZERO)
    static long shiftRightLong(long value, int count) {
        return value >>> count;
    }

    @Defines(value = "v_lshrrev_b16", as = View.U16)
    static int shiftRightShortReversed(int count, int value) {
        return value >>> (count & 15);
    }

    @Defines("v_lshrrev_b32")
    static int shiftRightReversed(int count, int value) {
        return value >>> count;
    }

    @Defines("v_lshrrev_b64")
    static long shiftRightLongReversed(int count, long value) {
        return value >>> count;
    }

    @Defines(value = "s_ashr_i32", flag = NON_ZERO)
    static int shiftRightSigned(int value, int count) {
        return value >> count;
    }

    @Defines(value = "s_ashr_i64", flag = NON_ZERO)
    static long shiftRightSignedLong(long value, int count) {
        return value >> count;
    }

    @Defines(value = "v_ashrrev_i16", as = View.I16)
    static int shiftRightSignedShortReversed(int count, int value) {
        return value >> (count & 15);
    }

    @Defines("v_ashrrev_i32")
    static int shiftRightSignedReversed(int count, int value) {
        return value >> count;
    }

    @Defines("v_ashrrev_i64")
    static long shiftRightSignedLongReversed(int count, long value) {
        return value >> count;
    }

    /** Shifts the high dword in two steps, since Java takes a count of 32 as 0. */
    @Defines("v_alignbit_b32")
    static int alignBits(int high, int low, int count) {
        return ((high << 1) << ~count) | (low >>> count);
    }

    @Defines("v_alignbyte_b32")
    static int alignBytes(int high, int low, int count) {
        return alignBits(high, low, count << 3);
    }

    @Defines("v_prng_b32")
    static int nextRandom(int state) {
        return (state << 1) ^ (state < 0 ? 197 : 0);
    }
}
