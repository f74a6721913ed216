package io.github.cdna4j.flat.internal;

import org.jspecify.annotations.Nullable;

/**
 * What one lane loads or stores.
 *
 * @param bytes 1, 2, 4, 8, 12 or 16
 * @param signed whether a narrow load extends the sign
 * @param d16 whether only half of the register is meant
 * @param high whether that is the high half
 */
public record Element(int bytes, boolean signed, boolean d16, boolean high) {
    public static Element ofBytes(int bytes) {
        return new Element(bytes, false, false, false);
    }

    /** The element that the end of a mnemonic names, such as {@code sbyte_d16_hi} or {@code b128}, or null. */
    public static @Nullable Element named(String name) {
        boolean high = name.endsWith("_d16_hi");
        boolean d16 = high || name.endsWith("_d16");
        String type = d16 ? name.substring(0, name.lastIndexOf("_d16")) : name;
        return switch (type) {
            case "byte", "ubyte", "b8", "u8" -> new Element(1, false, d16, high);
            case "sbyte", "i8" -> new Element(1, true, d16, high);
            case "short", "ushort", "b16", "u16" -> new Element(2, false, d16, high);
            case "sshort", "i16" -> new Element(2, true, d16, high);
            case "dword", "b32", "addtid_b32" -> ofBytes(4);
            case "dwordx2", "b64" -> ofBytes(8);
            case "dwordx3", "b96" -> ofBytes(12);
            case "dwordx4", "b128" -> ofBytes(16);
            default -> null;
        };
    }

    /** How many registers the element takes. */
    public int dwords() {
        return (bytes + 3) / Integer.BYTES;
    }
}
