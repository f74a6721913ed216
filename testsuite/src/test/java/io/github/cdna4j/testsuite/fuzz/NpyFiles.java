package io.github.cdna4j.testsuite.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;

/** Any .npy file is refused, or is saved as one that is read back and saved unchanged. */
final class NpyFiles implements Subject {
    private final Sandbox sandbox;

    NpyFiles(Path folder) {
        sandbox = new Sandbox(folder);
    }

    static byte[] array(int version, String type, String shape, int dataBytes) {
        byte[] header = ("{'descr': '" + type + "', 'fortran_order': False, 'shape': (" + shape + "), }\n")
                .getBytes(ISO_8859_1);
        int lengthBytes = version == 1 ? 2 : 4;
        return ByteBuffer.allocate(8 + lengthBytes + header.length + dataBytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("\u0093NUMPY".getBytes(ISO_8859_1))
                .putShort((short) version)
                .putShort((short) header.length)
                .put(8 + lengthBytes, header)
                .array();
    }

    @Override
    public List<byte[]> seeds() {
        return List.of(
                array(1, "<f4", "2, 3", 24),
                array(2, "|u1", "5,", 5),
                array(3, "<c16", "", 16),
                array(1, "|V2", "0, 7, 1", 0));
    }

    @Override
    public boolean accepts(byte[] input) throws IOException {
        sandbox.reset(input);
        if (!copies("x.npy", "y.npy")) {
            return false;
        }
        assertThat(copies("y.npy", "z.npy")).isTrue();
        assertThat(Path.of(sandbox.path("z.npy"))).hasSameBinaryContentAs(Path.of(sandbox.path("y.npy")));
        return true;
    }

    private boolean copies(String from, String to) {
        return sandbox.accepts(List.of(
                "run",
                sandbox.path("idle.s"),
                "--target=gfx942",
                "inout:" + sandbox.path(from) + ":" + sandbox.path(to)));
    }
}
