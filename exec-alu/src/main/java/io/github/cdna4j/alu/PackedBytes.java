package io.github.cdna4j.alu;

/** Opcodes that treat a dword as bytes or halves: permutation, averages and sums of absolute differences. */
final class PackedBytes {
    private PackedBytes() {}

    private static int byteAt(int value, int index) {
        return (value >>> 8 * index) & 0xff;
    }

    @Defines("v_perm_b32")
    static int permute(int high, int low, int selectors) {
        return pick(high, low, byteAt(selectors, 0)) | (pick(high, low, byteAt(selectors, 1)) << 8) | (pick(high, low, byteAt(selectors, 2)) << 16) | (pick(high, low, byteAt(selectors, 3)) << 24);
    }

    /** 0 to 7 pick a byte, 8 to 11 spread the sign of a half, 12 is zero and the rest are ones. */
    private static int pick(int high, int low, int selector) {
        if (selector >= 12) {
 return selector == 12 ? 0 : 0xff;
}
 if (selector >= 8) {
 int word = selector >= 10 ? high : low;
 return (((selector & 1) == 0 ? word << 16 : word) >> 31) & 0xff;
}
 return byteAt(selector >= 4 ? high : low, selector & 3);
    }

    /** No byte carries into the next, since each average fits in its byte. */
    @Defines("v_lerp_u8")
    static int average(int a, int b, int roundUp) {
        return (a & b) + (((a ^ b) >>> 1) & 0x7f7f_7f7f) + ((a ^ b) & roundUp & 0x0101_0101);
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
        return maskedDistance(a, b, 0) + maskedDistance(a, b, 1) + maskedDistance(a, b, 2) + maskedDistance(a, b, 3) + c;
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
