package io.github.cdna4j;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.Finding.Kind;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.isa.Target;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Random LDS accesses, judged by the checkers and by the definitions applied to every pair of accesses. */
class LdsModelTest {
    private static final int WAVES = 3;
    private static final int LANES = 2;
    private static final int LDS_BYTES = 1000;
    private static final int FIRST_ADDRESS = 30;

    private record Form(String text, boolean reads, boolean writes, int bytes) {}

    private record Touch(int wave, Form form, int address) {
        boolean racesWith(Touch other) {
            boolean bothAtomic = form.reads && form.writes && other.form.reads && other.form.writes;
            return wave != other.wave
                    && (form.writes || other.form.writes)
                    && !bothAtomic
                    && Math.max(address, other.address) < Math.min(end(), other.end());
        }

        int end() {
            return Math.min(address + form.bytes, LDS_BYTES);
        }
    }

    private static final List<Form> FORMS = List.of(
            new Form("ds_read_u8 v10, v%d", true, false, 1),
            new Form("ds_read_b128 v[10:13], v%d", true, false, 16),
            new Form("ds_write_b16 v%d, v20", false, true, 2),
            new Form("ds_write_b96 v%d, v[20:22]", false, true, 12),
            new Form("ds_add_u32 v%d, v20", true, true, 4));

    @Test
    void agreesWithTheDefinitions() {
        Random random = new Random(1);
        Set<Set<Kind>> verdicts = new HashSet<>();
        for (int round = 0; round < 400; round++) {
            verdicts.add(compare(random));
        }
        assertThat(verdicts).as("every mix of the three kinds").hasSize(8);
    }

    private static Set<Kind> compare(Random random) {
        Checker checker = new Checker();
        Workgroup group = new Snippet(Target.GFX942, WAVES, LDS_BYTES).load("", checker.newObserver());
        BitSet written = new BitSet();
        written.set(0, LDS_BYTES - random.nextInt(200));
        group.writeLds(0, new byte[written.length()]);
        Set<Kind> expected = EnumSet.noneOf(Kind.class);
        StringBuilder text = new StringBuilder();
        int register = FIRST_ADDRESS;
        for (int epoch = 0; epoch < 2; epoch++) {
            List<Form> forms =
                    List.of(FORMS.get(random.nextInt(FORMS.size())), FORMS.get(random.nextInt(FORMS.size())));
            List<Touch> touches = new ArrayList<>();
            for (Wavefront wave : group.waves()) {
                for (int i = 0; i < forms.size() * LANES; i++) {
                    Form form = forms.get(i / LANES);
                    int address = random.nextInt(LDS_BYTES + 8) & (form.bytes == Integer.BYTES ? -4 : -1);
                    wave.setVgpr(register + i / LANES, i % LANES, address);
                    judge(new Touch(wave.index(), form, address), touches, written, expected);
                }
            }
            for (Form form : forms) {
                text.append(form.text.formatted(register++)).append('\n');
            }
            text.append("s_barrier\n");
        }
        group.load(text.toString());
        for (Wavefront wave : group.waves()) {
            wave.setExec((1 << LANES) - 1);
            for (int data = 20; data <= 22; data++) {
                wave.setVgpr(data, lane -> 0x01010101 * (wave.index() + 1));
            }
        }
        Snippet.finish(group);
        assertThat(checker.findings().stream().map(Finding::kind).collect(Collectors.toSet()))
                .as(text.toString())
                .isEqualTo(expected);
        return expected;
    }

    private static void judge(Touch touch, List<Touch> earlier, BitSet written, Set<Kind> kinds) {
        if (touch.address + touch.form.bytes > LDS_BYTES) {
            kinds.add(Kind.LDS_OUT_OF_BOUNDS);
        }
        if (touch.form.reads && written.nextClearBit(touch.address) < touch.end()) {
            kinds.add(Kind.UNINITIALIZED_LDS);
        }
        if (earlier.stream().anyMatch(touch::racesWith)) {
            kinds.add(Kind.LDS_RACE);
        }
        if (touch.form.writes) {
            written.set(touch.address, touch.address + touch.form.bytes);
        }
        earlier.add(touch);
    }
}
