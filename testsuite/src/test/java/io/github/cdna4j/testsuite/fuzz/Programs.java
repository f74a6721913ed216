package io.github.cdna4j.testsuite.fuzz;

import io.github.cdna4j.decoder.Encoder;
import io.github.cdna4j.isa.Target;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Any code on two waves in a random state. An input is a target, the state's seed, and the code. */
final class Programs implements Subject {
    private static final int SEED_INSTRUCTIONS = 12;
    private static final int TURNS = 12;
    private static final int BUDGET = 40;

    @Override
    public List<byte[]> seeds() {
        RandomGenerator random = new SplittableRandom(Effort.SEED);
        List<byte[]> seeds = new ArrayList<>();
        for (Target target : Target.values()) {
            RandomInstructions instructions = new RandomInstructions(target, random);
            for (int i = 0; i < (target.isCdna() ? 100 : 5) * Effort.FACTOR; i++) {
                ByteArrayOutputStream body = new ByteArrayOutputStream();
                body.writeBytes(ByteBuffer.allocate(Long.BYTES)
                        .putLong(random.nextLong())
                        .array());
                for (int j = 0; j < SEED_INSTRUCTIONS; j++) {
                    body.writeBytes(Encoder.encode(instructions.any()));
                }
                seeds.add(Subject.input(target, body.toByteArray()));
            }
        }
        return seeds;
    }

    @Override
    public boolean accepts(byte[] input) throws IOException {
        Target target = Subject.targetOf(input);
        byte[] body = Subject.bodyOf(input);
        if (body.length < Long.BYTES) {
            return false;
        }
        byte[] code = Arrays.copyOfRange(body, Long.BYTES, body.length & -Integer.BYTES);
        Twins twins = new Twins(target, 2, ByteBuffer.wrap(body).getLong());
        twins.load(code, Decoding.instructionsIn(target, code));
        for (int turn = 0; turn < TURNS; turn++) {
            twins.run(turn % 2, BUDGET).fault().ifPresent(twins::skip);
        }
        twins.assertAgree();
        twins.writeReports();
        return true;
    }
}
