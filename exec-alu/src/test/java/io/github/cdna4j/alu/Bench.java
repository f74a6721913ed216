package io.github.cdna4j.alu;

import static io.github.cdna4j.core.Wavefront.LANES;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.PagedMemory;
import io.github.cdna4j.core.internal.Program;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.decoder.Assembler;
import io.github.cdna4j.isa.Target;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntUnaryOperator;

/** One wave that runs assembly texts, and keeps its registers from one to the next. */
final class Bench {
    static final long BASE = 0x1_0000_1000L;

    /** An EXEC with a whole row on, a whole row off, and both end lanes on. */
    static final long SOME = 0xa5c3_ffff_0000_7e19L;

    private static final int BUDGET = 10_000;
    private static final int LDS_BYTES = 2560;

    final Wave wave;

    private final Target target;

    Bench() {
        this(Target.GFX950);
    }

    Bench(Target target) {
        this.target = target;
        this.wave = new Group(assemble(""), new PagedMemory(), 1, LDS_BYTES, 0).waves[0];
        wave.reset(BASE, Mode.DEFAULT, -1);
    }

    static boolean isSet(long mask, int lane) {
        return (mask >>> lane & 1) != 0;
    }

    Program assemble(String text) {
        return Program.of(
                target, BASE, Assembler.of(target).assemble(text + "\ns_endpgm").bytes());
    }

    /** Runs a text to its end, or to a fault. */
    void attempt(Program program) {
        wave.group.setProgram(program);
        wave.pc = BASE;
        wave.status = WaveStatus.RUNNING;
        wave.fault = null;
        wave.group.start();
        wave.group.run(BUDGET);
    }

    void run(Program program) {
        attempt(program);
        assertThat(wave.fault()).isEmpty();
        assertThat(wave.status).isEqualTo(WaveStatus.ENDED);
    }

    void run(String text) {
        run(assemble(text));
    }

    /** Fills a VGPR with seeded bits, and returns them. */
    int[] scramble(int register) {
        Random random = new Random(register * 0x9e37_79b9_7f4a_7c15L);
        wave.setVgpr(register, lane -> random.nextInt());
        return wave.vgpr(register);
    }

    /** Runs a text under the wave's EXEC, and checks a VGPR: the value in active lanes, and no change in the others. */
    void expect(String text, int register, IntUnaryOperator value) {
        int[] old = wave.vgpr(register);
        long exec = wave.exec();
        run(text);
        int[] expected = new int[LANES];
        Arrays.setAll(expected, lane -> isSet(exec, lane) ? value.applyAsInt(lane) : old[lane]);
        assertThat(wave.vgpr(register)).as(text).isEqualTo(expected);
    }
}
