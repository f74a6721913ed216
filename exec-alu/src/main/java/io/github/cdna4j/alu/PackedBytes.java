package io.github.cdna4j.alu;

/** Opcodes that treat a dword as bytes or halves: permutation, averages and sums of absolute differences. */
final class PackedBytes {
    private static final int EACH_BYTE = 0x0101_0101;

    private PackedBytes() {}

    private static int byteAt(int value, int index) {
        return (value >>> (index << 3)) & 0xff;
    }

    /** The selectors 0 to 7 pick a byte, 8 to 11 spread the sign of a half, 12 gives zero and the rest give ones. */
    @Defines("v_perm_b32")
    static int permute(int high, int low, int selectors) {
        int signs = bytesAtLeast(selectors, 8);
        int indexes = BitLogic.select(signs, (selectors << 1) | EACH_BYTE, selectors);
        int picked = pick(high, low, indexes)
                | (pick(high, low, indexes >> 8) << 8)
                | (pick(high, low, indexes >> 16) << 16)
                | (pick(high, low, indexes >> 24) << 24);
        return (BitLogic.select(signs, spreadSigns(picked), picked) & ~bytesAtLeast(selectors, 12))
                | bytesAtLeast(selectors, 13);
    }

    private static int pick(int high, int low, int index) {
        return byteAt((index & 4) == 0 ? low : high, index);
    }

    /** Ones in each byte that reaches a bound of at most 128. */
    private static int bytesAtLeast(int bytes, int bound) {
        return spreadSigns(((bytes & 0x7f7f_7f7f) + (0x80 - bound) * EACH_BYTE) | bytes);
    }

    private static int spreadSigns(int bytes) {
        int signs = (bytes >>> 7) & EACH_BYTE;
        return (signs << 8) - signs;
    }

    /** No byte carries into the next, since each average fits in its byte. */
    @Defines("v_lerp_u8")
    static int average(int a, int b, int roundUp) {
        return (a & b) + (((a ^ b) >>> 1) & 0x7f7f_7f7f) + ((a ^ b) & roundUp & EACH_BYTE);
    }

    private static int distance(int a, int b, int index) {
        return Math.abs(byteAt(a, index) - byteAt(b, index));
    }

    @Defines("v_sad_u8")
    static int byteDistances(int a, int b, int c) {
        return distance(a, b, 0) + distance(a, b, 1) + distance(a, b, 2) + distance(a, b, 3) + c;
    }

    @Defines("v_sad_u8 clamp")
    static int byteDistancesSaturating(int a, int b, int c) {
        return IntegerSums.addSaturating(byteDistances(a, b, 0), c);
    }

    @Defines("v_sad_hi_u8")
    static int highByteDistances(int a, int b, int c) {
        return (byteDistances(a, b, 0) << 16) + c;
    }

    @Defines("v_sad_hi_u8 clamp")
    static int highByteDistancesSaturating(int a, int b, int c) {
        return IntegerSums.addSaturating(highByteDistances(a, b, 0), c);
    }

    private static int maskedDistance(int a, int reference, int index) {
        return byteAt(reference, index) == 0 ? 0 : distance(a, reference, index);
    }

    @Defines("v_msad_u8")
    static int maskedByteDistances(int a, int b, int c) {
        return maskedDistance(a, b, 0)
                + maskedDistance(a, b, 1)
                + maskedDistance(a, b, 2)
                + maskedDistance(a, b, 3)
                + c;
    }

    @Defines("v_msad_u8 clamp")
    static int maskedByteDistancesSaturating(int a, int b, int c) {
        return IntegerSums.addSaturating(maskedByteDistances(a, b, 0), c);
    }

    @Defines("v_sad_u16")
    static int halfDistances(int a, int b, int c) {
        return Math.abs((a & 0xffff) - (b & 0xffff)) + Math.abs((a >>> 16) - (b >>> 16)) + c;
    }

    @Defines("v_sad_u16 clamp")
    static int halfDistancesSaturating(int a, int b, int c) {
        return IntegerSums.addSaturating(halfDistances(a, b, 0), c);
    }

    @Defines("v_sad_u32")
    static int dwordDistance(int a, int b, int c) {
        return (IntegerCompares.below(a, b) ? b - a : a - b) + c;
    }

    @Defines("v_sad_u32 clamp")
    static int dwordDistanceSaturating(int a, int b, int c) {
        return IntegerSums.addSaturating(dwordDistance(a, b, 0), c);
    }
}
