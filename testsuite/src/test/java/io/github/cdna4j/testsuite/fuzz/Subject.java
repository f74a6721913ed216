package io.github.cdna4j.testsuite.fuzz;

import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** A part of the product that takes any bytes. Jazzer and {@link QuickFuzzTest} drive the same ones. */
interface Subject {
    /** Good inputs to start from. */
    List<byte[]> seeds() throws IOException;

    /** Returns true for a result or a fault, and false for the documented refusal. Anything thrown is a finding. */
    boolean accepts(byte[] input) throws IOException;

    /** The target that an input's first byte picks. */
    static Target targetOf(byte[] input) {
        return Target.values()[input.length == 0 ? 0 : Byte.toUnsignedInt(input[0]) % Target.values().length];
    }

    /** What follows the first byte. */
    static byte[] bodyOf(byte[] input) {
        return Arrays.copyOfRange(input, Math.min(1, input.length), input.length);
    }

    static byte[] input(Target target, byte[] body) {
        return ByteBuffer.allocate(1 + body.length)
                .put((byte) target.ordinal())
                .put(body)
                .array();
    }

    static byte[] resource(String name) throws IOException {
        try (InputStream in = Subject.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }
}
