package io.github.cdna4j.alu;

import static io.github.cdna4j.alu.Sample.ones;
import static io.github.cdna4j.alu.Sample.saturate;
import static io.github.cdna4j.core.Wavefront.LANES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.cdna4j.core.internal.Program;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.Target;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Every vector opcode that has a formula: plain, saturating, with op_sel, in place, and under a partial EXEC. */
class VectorOpcodeTest {
    private static final Formulas FORMULAS = new Formulas();
    private static final List<Role> SOURCES = List.of(Role.SRC0, Role.SRC1, Role.SRC2);
    private static final int ROUNDS = 2;
    private static final int APART = 12;
    private static final int FLAGS = 20;
    private static final int MASK = 22;

    private static final Pattern SATURATES = Pattern.compile(
            "v_(pk_)?((add|sub|subrev|addc|subb|subbrev)(_co)?_[iu]\\d+|mul_[iu]32_[iu]24|(?<=pk_)mul_lo_u16|(mad|dot\\dc?|m?sad)_.*)");
    private static final Pattern KEEPS_OTHER_HALF =
            Pattern.compile("v_((mad|min3|med3|max3|bitop3)_[biu]16|(add|sub)_i16|ashr_pk_.*)");

    private final Edges edges = new Edges();

    /** One way to write an opcode. The sources start at v0, v4 and v8. */
    private record Form(Opcode opcode, int destination, boolean usesVcc, boolean clamps, int opSel, int opSelHi) {
        String mnemonic() {
            return opcode.mnemonic();
        }

        boolean isPacked() {
            return mnemonic().startsWith("v_pk_");
        }

        int bits(Role role) {
            if (mnemonic().equals("v_mqsad_u32_u8") && (role == Role.VDST || role == Role.SRC2)) {
                return 128;
            }
            return role == Role.VDST && mnemonic().startsWith("v_ashr_pk") ? 16 : Types.bits(opcode.type(role));
        }

        int dwords(Role role) {
            return Math.max(1, bits(role) / 32);
        }

        String text() {
            List<String> operands = new ArrayList<>();
            for (Role role : List.of(Role.VDST, Role.SDST, Role.SRC0, Role.SRC1, Role.SRC2)) {
                if (opcode.has(role)) {
                    operands.add(operand(role));
                }
            }
            int sources = opcode.has(Role.SRC2) ? 3 : 2;
            int withDestination = opSel & ((1 << sources) - 1) | opSel >> 3 << sources;
            return mnemonic() + " " + String.join(", ", operands)
                    + (mnemonic().contains("bitop3") ? " bitop3:" + Formulas.TRUTH_TABLE : "")
                    + (opSel == 0 ? "" : list("op_sel", withDestination, isPacked() ? sources : sources + 1))
                    + (isPacked() ? list("op_sel_hi", opSelHi, sources) : "")
                    + (clamps ? " clamp" : "");
        }

        private String operand(Role role) {
            if (opcode.type(role) == OperandType.LANE_MASK) {
                int first = role == Role.SDST ? FLAGS : MASK;
                return usesVcc ? "vcc" : "s[" + first + ":" + (first + 1) + "]";
            }
            int first = role == Role.VDST ? destination : 4 * SOURCES.indexOf(role);
            return "v[" + first + ":" + (first + dwords(role) - 1) + "]";
        }

        private static String list(String name, int bits, int count) {
            return " " + name + ":"
                    + IntStream.range(0, count).mapToObj(i -> bits >> i & 1).toList();
        }
    }

    static boolean covers(Opcode opcode) {
        return opcode.mnemonic().startsWith("v_")
                && !opcode.mnemonic().equals("v_pk_mov_b32")
                && FORMULAS.find(unpacked(opcode.mnemonic())).isPresent();
    }

    private static String unpacked(String mnemonic) {
        return mnemonic.replace("v_pk_", "v_");
    }

    @TestFactory
    Stream<DynamicTest> followsItsFormula() {
        return Opcode.all(Target.GFX950).stream()
                .filter(VectorOpcodeTest::covers)
                .flatMap(VectorOpcodeTest::forms)
                .map(form -> dynamicTest(form.text(), () -> check(form)));
    }

    private static Stream<Form> forms(Opcode opcode) {
        String mnemonic = opcode.mnemonic();
        List<Form> forms = new ArrayList<>();
        forms.add(new Form(opcode, APART, false, false, 0, 7));
        // The assembler keeps the sliding sums' results apart from their sources.
        if (!mnemonic.contains("qsad")) {
            forms.add(new Form(opcode, 0, true, false, 0, 7));
        }
        if (SATURATES.matcher(mnemonic).matches()) {
            forms.add(new Form(opcode, APART, false, true, 0, 7));
        }
        if (mnemonic.startsWith("v_pk_")) {
            forms.add(new Form(opcode, 0, false, false, 0b101, 0b010));
            forms.add(new Form(opcode, 4, false, false, 0b010, 0b110));
        } else if (KEEPS_OTHER_HALF.matcher(mnemonic).matches() && !mnemonic.startsWith("v_ashr_pk")) {
            forms.add(new Form(opcode, 0, false, false, 0b1001, 0));
            forms.add(new Form(opcode, APART, false, false, 0b0110, 0));
        } else if (mnemonic.matches("v_mad_[iu]32_[iu]16")) {
            forms.add(new Form(opcode, APART, false, false, 0b0010, 0));
        } else if (mnemonic.startsWith("v_ashr_pk")) {
            forms.add(new Form(opcode, APART, false, false, 0b1000, 0));
        }
        return forms.stream();
    }

    private void check(Form form) {
        Bench bench = new Bench();
        Wave wave = bench.wave;
        Program program = bench.assemble(form.text());
        for (int round = 0; round < ROUNDS; round++) {
            for (int register = 0; register < APART + 4; register++) {
                int twin = register - 4;
                wave.setVgpr(register, lane -> twin >= 0 && lane % 9 == 0 ? wave.vgpr(twin, lane) : edges.next());
                wave.setVgpr(register, 1, 0);
                wave.setVgpr(register, 2, -1);
            }
            long mask = 0x5a3c_96e1_0ff0_a569L;
            wave.setVcc(mask);
            wave.setSgprPair(MASK, mask);
            wave.setSgprPair(FLAGS, -1);
            wave.setExec(round == 0 ? -1 : Bench.SOME);
            checkRound(form, bench, program, mask);
        }
    }

    private static void checkRound(Form form, Bench bench, Program program, long mask) {
        Wave wave = bench.wave;
        long exec = wave.exec();
        Formulas.Formula formula = FORMULAS.find(unpacked(form.mnemonic())).orElseThrow();
        List<BigInteger> expected = new ArrayList<>();
        long flags = 0;
        for (int lane = 0; lane < LANES; lane++) {
            BigInteger old = read(wave, form.destination, lane);
            Sample sample = sample(form, wave, lane, form.opSel, Bench.isSet(mask, lane));
            BigInteger value = formula.value().apply(sample);
            boolean active = Bench.isSet(exec, lane);
            flags |= (active && formula.flag().test(sample, value) ? 1L : 0L) << lane;
            if (form.isPacked()) {
                List<BigInteger> halves =
                        List.of(value, formula.value().apply(sample(form, wave, lane, form.opSelHi, false)));
                value = Formulas.join(
                        2, 16, i -> form.clamps ? saturate(halves.get(i), 16, sample.signed()) : halves.get(i));
            } else if (form.clamps) {
                value = saturate(value, form.bits(Role.VDST), sample.signed());
            }
            expected.add(active && form.opcode.has(Role.VDST) ? placed(form, value, old) : old);
        }

        bench.run(program);

        for (int lane = 0; lane < LANES; lane++) {
            assertThat(read(wave, form.destination, lane))
                    .as("lane %d of %s", lane, form.mnemonic())
                    .isEqualTo(expected.get(lane));
        }
        if (form.opcode.has(Role.SDST)) {
            assertThat(form.usesVcc ? wave.vcc() : wave.sgprPair(FLAGS)).isEqualTo(flags);
        }
        assertThat(wave.exec()).isEqualTo(form.mnemonic().startsWith("v_cmpx") ? flags : exec);
    }

    private static Sample sample(Form form, Wave wave, int lane, int highHalves, boolean bit) {
        List<BigInteger> raw = new ArrayList<>();
        for (int source = 0; source < SOURCES.size(); source++) {
            raw.add(read(wave, 4 * source, lane).shiftRight(16 * (highHalves >> source & 1)));
        }
        raw.add(read(wave, form.destination, lane));
        return new Sample(form.mnemonic(), raw, bit, lane);
    }

    /** Four registers of a lane, so that a write past the destination shows too. */
    private static BigInteger read(Wave wave, int first, int lane) {
        return Formulas.join(4, 32, i -> BigInteger.valueOf(wave.vgpr(first + i, lane)));
    }

    private static BigInteger placed(Form form, BigInteger value, BigInteger old) {
        int bits = form.bits(Role.VDST);
        int offset = 16 * (form.opSel >> 3);
        int changed = KEEPS_OTHER_HALF.matcher(form.mnemonic()).matches() ? 16 : Math.max(bits, 32);
        return old.andNot(ones(changed).shiftLeft(offset))
                .or(value.and(ones(bits)).shiftLeft(offset));
    }
}
