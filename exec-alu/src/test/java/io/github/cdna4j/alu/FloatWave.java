package io.github.cdna4j.alu;

import static io.github.cdna4j.core.Wavefront.LANES;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.PagedMemory;
import io.github.cdna4j.core.internal.Program;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.decoder.Assembler;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Target;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;

/** One wave that runs a text of assembly again and again, on new values in its registers. */
final class FloatWave {
    private static final long BASE = 0x1000;

    private final Group group;
    private final Wave wave;
    private final int mode;

    FloatWave(Target target, int mode, String text) {
        byte[] code = Assembler.of(target).assemble(text + "\ns_endpgm").bytes();
        this.group = new Group(Program.of(target, BASE, code), new PagedMemory(), 1, 0, 0);
        this.wave = group.waves[0];
        this.mode = mode;
        reset();
    }

    /** The opcodes that have a float operand or result, but for the matrix ones. */
    static Stream<Opcode> floatOpcodes() {
        return Stream.of(Target.GFX942, Target.GFX950)
                .flatMap(target -> Opcode.all(target).stream())
                .filter(opcode -> opcode.mnemonic().matches("v_(?!s?mfma).*_(b?f16|f32|f64|[fb][fp][468])(_.*)?"));
    }

    static String registers(int first, int count) {
        return count == 1 ? "v" + first : "v[" + first + ":" + (first + count - 1) + "]";
    }

    FloatWave reset() {
        wave.reset(BASE, mode, -1L);
        return this;
    }

    /** Sets a register and the next. */
    FloatWave setPair(int register, IntToLongFunction valueOfLane) {
        wave.setVgprPair(register, valueOfLane);
        return this;
    }

    Wave wave() {
        return wave;
    }

    Wave run() {
        group.start();
        group.run(1000);
        assertThat(group.fault()).isNull();
        assertThat(group.hasEnded()).isTrue();
        return wave;
    }

    /** Puts each lane's operands in v[0:1], v[2:3] and so on, and returns what is then in the pair {@code result}. */
    long[] map(int result, long[]... operands) {
        long[] results = new long[operands[0].length];
        for (int first = 0; first < results.length; first += LANES) {
            int from = first;
            reset();
            for (int i = 0; i < operands.length; i++) {
                long[] values = operands[i];
                setPair(2 * i, lane -> values[Math.min(from + lane, values.length - 1)]);
            }
            run();
            for (int i = first; i < Math.min(first + LANES, results.length); i++) {
                results[i] = wave.vgprPair(result, i - first);
            }
        }
        return results;
    }
}
