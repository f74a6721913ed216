package io.github.cdna4j.internal.loader;

import io.github.cdna4j.BadInputException;
import java.nio.ByteBuffer;

/**
 * A field of an image that holds an address or a distance.
 *
 * @param type the number of an {@code R_AMDGPU_} relocation
 * @param place the field's offset in the image
 * @param target what it points at, with the addend
 * @param absolute whether the target is an address, and not an offset in the image
 */
record Relocation(int type, long place, long target, boolean absolute) {
    static final int NONE = 0;
    static final int ABS32_LO = 1;
    static final int ABS32_HI = 2;
    static final int ABS64 = 3;
    static final int REL32 = 4;
    static final int REL64 = 5;
    static final int ABS32 = 6;
    static final int GOTPCREL = 7;
    static final int GOTPCREL32_LO = 8;
    static final int GOTPCREL32_HI = 9;
    static final int REL32_LO = 10;
    static final int REL32_HI = 11;
    static final int RELATIVE64 = 13;
    static final int REL16 = 14;

    /** Whether a type points at a symbol's entry in the global offset table, and not at the symbol. */
    static boolean isIndirect(int type) {
        return type == GOTPCREL || type == GOTPCREL32_LO || type == GOTPCREL32_HI;
    }

    /** Fills in the field, for an image at an address. */
    void apply(ByteBuffer image, long base) {
        long address = absolute ? target : base + target;
        long distance = address - (base + place);
        switch (type) {
            case ABS64, RELATIVE64 -> put(image, address, Long.BYTES);
            case ABS32_LO -> put(image, address, Integer.BYTES);
            case ABS32_HI -> put(image, address >>> 32, Integer.BYTES);
            case ABS32 -> putWhole(image, address, address == (int) address || address >>> 32 == 0, Integer.BYTES);
            case REL64 -> put(image, distance, Long.BYTES);
            case REL32_LO, GOTPCREL32_LO -> put(image, distance, Integer.BYTES);
            case REL32_HI, GOTPCREL32_HI -> put(image, distance >>> 32, Integer.BYTES);
            case REL32, GOTPCREL -> putWhole(image, distance, distance == (int) distance, Integer.BYTES);
            case REL16 -> {
                long dwords = (distance - Integer.BYTES) / Integer.BYTES;
                putWhole(image, dwords, dwords == (short) dwords, Short.BYTES);
            }
            default -> throw new BadInputException("it has a relocation of the unknown type " + type);
        }
    }

    private void putWhole(ByteBuffer image, long value, boolean fits, int bytes) {
        if (!fits) {
            throw new BadInputException("the relocation at 0x" + Long.toHexString(place) + " has " + bytes
                    + " bytes, too few for 0x" + Long.toHexString(value));
        }
        put(image, value, bytes);
    }

    private void put(ByteBuffer image, long value, int bytes) {
        if (place < 0 || place > image.limit() - bytes) {
            throw Bytes.damaged("a relocation lies outside its code and data");
        }
        for (int i = 0; i < bytes; i++) {
            image.put((int) place + i, (byte) (value >>> 8 * i));
        }
    }
}
