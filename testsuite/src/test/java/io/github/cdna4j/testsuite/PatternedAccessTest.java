package io.github.cdna4j.testsuite;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.Buffer;
import io.github.cdna4j.CodeObject;
import io.github.cdna4j.Device;
import io.github.cdna4j.Grid;
import io.github.cdna4j.isa.Target;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Copies whose addresses follow the work-item id, as a gang's shortcuts need, against a copy of plain bytes. */
class PatternedAccessTest {
    private static final int WORKGROUPS = 64;
    private static final int ITEMS = 128;
    private static final int BYTES = 1 << 21;

    /**
     * Item i lies at {@code start + (i >> rowShift) * pitch + ((i ^ swizzle) % 2^rowShift) * stride}. Only the items
     * below {@code count} are copied.
     */
    private record Layout(int start, int rowShift, int pitch, int swizzle, int stride, int count) {
        static Layout any(int bytes, SplittableRandom random) {
            int rowShift = random.nextInt(3, 14);
            int stride = random.nextInt(4) == 0 ? bytes + random.nextInt(1, 5) : bytes;
            int room = (BYTES * 3 / 4 >> 13 - rowShift) - (stride << rowShift);
            int gap = random.nextInt(room) & (random.nextInt(4) == 0 ? -1 : -4);
            int start = (1 << 17) - random.nextInt(4096) & (random.nextBoolean() ? -1 : -4);
            int swizzle = random.nextInt(3) == 0 ? random.nextInt(16) : 0;
            int count = WORKGROUPS * ITEMS - random.nextInt(2) * random.nextInt(700);
            return new Layout(start, rowShift, (stride << rowShift) + gap, swizzle, stride, count);
        }

        int place(int item) {
            return start + (item >> rowShift) * pitch + ((item ^ swizzle) & (1 << rowShift) - 1) * stride;
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1, ubyte, byte, u8, b8, v4",
        "2, ushort, short, u16, b16, v4",
        "4, dword, dword, b32, b32, v4",
        "8, dwordx2, dwordx2, b64, b64, v[4:5]",
        "12, dwordx3, dwordx3, b96, b96, v[4:6]",
        "16, dwordx4, dwordx4, b128, b128, v[4:7]"
    })
    void aCopyThroughLdsMovesItsElementsAndNothingElse(
            int bytes, String load, String store, String read, String write, String data) {
        SplittableRandom random = new SplittableRandom(bytes);
        byte[] source = new byte[BYTES];
        byte[] background = new byte[BYTES];
        random.nextBytes(source);
        random.nextBytes(background);
        for (int round = 0; round < 40; round++) {
            Layout layout = Layout.any(bytes, random);
            int inLds = random.nextInt(8);
            String moves = """
                    global_load_%1$s %5$s, v2, s[4:5]
                    ds_write_%4$s v3, %5$s offset:%6$d
                    v_mov_b32 v4, 0
                    ds_read_%3$s %5$s, v3 offset:%6$d
                    global_store_%2$s v2, %5$s, s[6:7]
                    """.formatted(load, store, read, write, data, inLds);
            byte[] expected = background.clone();
            for (int item = 0; item < layout.count; item++) {
                System.arraycopy(source, layout.place(item), expected, layout.place(item), bytes);
            }

            assertThat(Arrays.mismatch(run(layout, moves, source, background), expected))
                    .as("%s, from byte %d of LDS", layout, inLds)
                    .isEqualTo(-1);
        }
    }

    private static byte[] run(Layout layout, String moves, byte[] source, byte[] background) {
        String text = """
                s_load_dwordx4 s[4:7], s[0:1], 0
                s_mov_b32 s8, %d
                v_lshl_add_u32 v1, s2, 7, v0
                v_cmpx_gt_u32 vcc, %d, v1
                v_lshrrev_b32 v2, %d, v1
                v_mul_lo_u32 v2, v2, s8
                v_xor_b32 v1, %d, v1
                v_and_b32 v1, %d, v1
                v_mad_u32_u24 v2, v1, %d, v2
                v_add_u32 v2, %d, v2
                v_mul_u32_u24 v3, %d, v0
                %s
                s_endpgm
                """.formatted(
                        layout.pitch,
                        layout.count,
                        layout.rowShift,
                        layout.swizzle,
                        (1 << layout.rowShift) - 1,
                        layout.stride,
                        layout.start,
                        layout.stride,
                        moves);
        try (Device gpu = Device.builder(Target.GFX942).build()) {
            Buffer destination = gpu.upload(background);
            gpu.load(CodeObject.assemble(Target.GFX942, text))
                    .onlyKernel()
                    .launch(Grid.workgroups(WORKGROUPS).ofSize(ITEMS))
                    .arguments(gpu.upload(source), destination)
                    .run();
            return destination.toBytes();
        }
    }
}
