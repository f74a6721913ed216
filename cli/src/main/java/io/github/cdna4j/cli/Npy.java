package io.github.cdna4j.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.cdna4j.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The header of NumPy's .npy format, after which the elements follow as raw bytes. */
final class Npy {
    static final String EXTENSION = ".npy";

    private static final byte[] MAGIC = "\u0093NUMPY".getBytes(ISO_8859_1);
    private static final int LONGEST_HEADER = 0xffff;
    private static final int ALIGNMENT = 64;

    private Npy() {}

    /** Reads up to the first element. */
    static ArrayShape readHeader(InputStream in) throws IOException {
        if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)) {
            throw new BadInputException("it is named .npy, but is no NumPy array file");
        }
        int version = read(in, 2).get();
        if (version < 1 || version > 3) {
            throw new BadInputException("its .npy format version is " + version + ", not 1, 2 or 3");
        }
        int length = version == 1 ? read(in, 2).getChar() : read(in, 4).getInt();
        if (length < 0 || length > LONGEST_HEADER) {
            throw new BadInputException("its .npy header is longer than " + LONGEST_HEADER + " bytes");
        }
        String header = ISO_8859_1.decode(read(in, length)).toString();
        if (field(header, "fortran_order", "(True|False)").equals("True")) {
            throw new BadInputException("the array is in Fortran order; save numpy.ascontiguousarray(a) instead");
        }
        String descriptor = field(header, "descr", "['\"]?([^'\"]*)");
        if (!descriptor.matches("[<>|=][biufcV][0-9]{1,6}")) {
            String type = descriptor.startsWith("[") ? "structured" : "of type '" + descriptor + "'";
            throw new BadInputException("the array's elements are " + type + ", not plain numbers");
        }
        int elementBytes = Integer.parseInt(descriptor.substring(2));
        if (descriptor.startsWith(">") && elementBytes > 1) {
            throw new BadInputException(
                    "the array is big-endian; save a.astype('<" + descriptor.substring(1) + "') instead");
        }
        return new ArrayShape(descriptor, elementBytes, ArrayShape.parseAxes(field(header, "shape", "\\(([^)]*)\\)")));
    }

    private static ByteBuffer read(InputStream in, int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw new BadInputException("it ends inside its .npy header");
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static String field(String header, String key, String value) {
        Matcher matcher =
                Pattern.compile("['\"]" + key + "['\"]\\s*:\\s*" + value).matcher(header);
        if (!matcher.find()) {
            throw new BadInputException("its .npy header has no valid '" + key + "'");
        }
        return matcher.group(1);
    }

    /** A header of format version 1. */
    static byte[] header(ArrayShape shape) {
        StringJoiner axes = new StringJoiner(", ", "(", shape.axes().size() == 1 ? ",)" : ")");
        for (long length : shape.axes()) {
            axes.add(Long.toString(length));
        }
        String fields = "{'descr': '" + shape.descriptor() + "', 'fortran_order': False, 'shape': " + axes + ", }";
        int before = MAGIC.length + 4;
        String padded = fields + " ".repeat(Math.floorMod(-(before + fields.length() + 1), ALIGNMENT)) + "\n";
        return ByteBuffer.allocate(before + padded.length())
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(MAGIC)
                .putShort((short) 1)
                .putShort((short) padded.length())
                .put(padded.getBytes(ISO_8859_1))
                .array();
    }
}
