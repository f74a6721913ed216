package io.github.cdna4j.cli;

import io.github.cdna4j.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What the bytes of a buffer hold, as far as a .npy file needs to know.
 *
 * @param descriptor NumPy's name for the type of an element
 */
record ArrayShape(String descriptor, int elementBytes, List<Long> axes) {
    /** NumPy's own limit. It also keeps a header within the length that its format can state. */
    private static final int MOST_AXES = 64;

    static ArrayShape ofBytes(long count) {
        return new ArrayShape(ElementType.U8.descriptor(), 1, List.of(count));
    }

    /** Reads a count of bytes, or a text such as {@code f32[64,64]}. */
    static ArrayShape parse(String text) {
        int bracket = text.indexOf('[');
        if (bracket < 0 || !text.endsWith("]")) {
            return ofBytes(Arguments.parseNumber("the size in bytes", text, 0, Long.MAX_VALUE));
        }
        ElementType type = ElementType.named(text.substring(0, bracket));
        if (type == null) {
            throw new BadInputException("there is no element type '" + text.substring(0, bracket) + "'; the types are "
                    + Arrays.toString(ElementType.values()));
        }
        return new ArrayShape(
                type.descriptor(), type.bytes(), parseAxes(text.substring(bracket + 1, text.length() - 1)));
    }

    /** Reads lengths with commas between them, and perhaps one after. */
    static List<Long> parseAxes(String text) {
        List<Long> axes = new ArrayList<>();
        String[] parts = text.split(",", -1);
        for (int i = 0; i < parts.length; i++) {
            if (i < parts.length - 1 || !parts[i].isBlank()) {
                axes.add(Arguments.parseNumber("the length of an axis", parts[i], 0, Long.MAX_VALUE));
            }
        }
        if (axes.size() > MOST_AXES) {
            throw new BadInputException("an array has at most " + MOST_AXES + " axes, not " + axes.size());
        }
        return axes;
    }

    long bytes() {
        long bytes = elementBytes;
        for (long length : axes) {
            if (length != 0 && bytes > Long.MAX_VALUE / length) {
                throw new BadInputException("an array of shape " + axes + " is too large");
            }
            bytes *= length;
        }
        return bytes;
    }
}
