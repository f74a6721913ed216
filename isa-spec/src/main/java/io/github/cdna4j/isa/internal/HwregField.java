package io.github.cdna4j.isa.internal;

/**
 * The bits of a hardware register that the immediate of {@code s_getreg} or {@code s_setreg} selects.
 *
 * @param id the register
 * @param offset the lowest bit
 * @param width how many bits, from 1 to 32
 */
public record HwregField(int id, int offset, int width) {
    public static HwregField decode(int immediate) {
        return new HwregField(immediate & 63, immediate >> 6 & 31, (immediate >> 11 & 31) + 1);
    }

    public int encode() {
        return id | offset << 6 | width - 1 << 11;
    }
}
