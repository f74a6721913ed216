package io.github.cdna4j.core.internal;

/** Bounds checks whose messages name what was asked for and what there is. */
final class Ranges {
    private Ranges() {}

    static int checkIndex(String prefix, int index, int count) {
        if (index < 0 || index >= count) {
            throw new IndexOutOfBoundsException(
                    "there is no " + prefix + index + ", only " + prefix + "0 to " + prefix + (count - 1));
        }
        return index;
    }

    static void checkBytes(String memory, int offset, int length, int size) {
        if (offset < 0 || length < 0 || length > size - offset) {
            throw new IndexOutOfBoundsException(
                    length + " bytes at offset " + offset + " do not fit in " + memory + " of " + size + " bytes");
        }
    }
}
