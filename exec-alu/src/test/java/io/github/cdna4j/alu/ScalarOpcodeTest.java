package io.github.cdna4j.alu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.cdna4j.core.internal.Program;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.Target;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Every scalar opcode that has a formula. */
class ScalarOpcodeTest {
    private static final Formulas FORMULAS = new Formulas();
    private static final int ROUNDS = 300;
    private static final int[] IMMEDIATES = {0, 1, 0x7fff, 0x8000, 0xffff};

    static boolean covers(Opcode opcode) {
        return opcode.mnemonic().startsWith("s_")
                && FORMULAS.find(opcode.mnemonic()).isPresent();
    }

    @TestFactory
    Stream<DynamicTest> followsItsFormula() {
        return Opcode.all(Target.GFX950).stream()
                .filter(ScalarOpcodeTest::covers)
                .map(opcode -> dynamicTest(opcode.mnemonic(), () -> check(opcode)));
    }

    private static void check(Opcode opcode) {
        Bench bench = new Bench();
        Edges edges = new Edges();
        for (int immediate : IMMEDIATES) {
            Program program = bench.assemble(text(opcode, immediate));
            for (int round = 0; round < ROUNDS / IMMEDIATES.length; round++) {
                for (int register = 0; register < 6; register++) {
                    bench.wave.setSgpr(register, edges.next());
                }
                bench.wave.setScc(round % 2 == 0);
                bench.wave.setExec(edges.nextLong());
                if (round % 7 == 0) {
                    bench.wave.setSgprPair(4, bench.wave.sgprPair(2));
                }
                checkRound(opcode, bench, program, immediate);
            }
        }
    }

    /** The destination is s[0:1] and the sources s[2:3] and s[4:5]; SOPK's one register is s0. */
    private static String text(Opcode opcode, int immediate) {
        if (opcode.format() == Format.SOPK) {
            return opcode.mnemonic() + " s0, " + immediate;
        }
        List<Role> roles = List.of(Role.SDST, Role.SRC0, Role.SRC1);
        List<String> operands = new ArrayList<>();
        for (int i = 0; i < roles.size(); i++) {
            if (opcode.has(roles.get(i))) {
                int last = 2 * i + Types.bits(opcode.type(roles.get(i))) / 64;
                operands.add("s[" + 2 * i + ":" + last + "]");
            }
        }
        return opcode.mnemonic() + " " + String.join(", ", operands);
    }

    private static void checkRound(Opcode opcode, Bench bench, Program program, int immediate) {
        Wave wave = bench.wave;
        String mnemonic = opcode.mnemonic();
        boolean writesExec = mnemonic.endsWith("exec_b64");
        long old = wave.sgprPair(0);
        long exec = wave.exec();
        long a = wave.sgprPair(2);
        long b = writesExec ? exec : wave.sgprPair(4);
        if (opcode.format() == Format.SOPK) {
            a = old;
            b = mnemonic.endsWith("_i32") ? (short) immediate : immediate;
        }
        Sample sample = new Sample(
                mnemonic, Stream.of(a, b, 0L, old).map(BigInteger::valueOf).toList(), wave.scc(), 0);
        Formulas.Formula formula = FORMULAS.find(mnemonic).orElseThrow();
        BigInteger value = formula.value().apply(sample);

        bench.run(program);

        long expected = old;
        if (opcode.has(Role.SDST)) {
            long written = Types.bits(opcode.type(Role.SDST)) == 64 ? -1 : 0xffff_ffffL;
            expected = mnemonic.contains("saveexec") ? exec : old & ~written | value.longValue() & written;
        }
        assertThat(List.<Object>of(wave.sgprPair(0), wave.scc(), wave.exec()))
                .as("SDST, SCC and EXEC for %s", sample)
                .containsExactly(expected, formula.flag().test(sample, value), writesExec ? value.longValue() : exec);
    }
}
