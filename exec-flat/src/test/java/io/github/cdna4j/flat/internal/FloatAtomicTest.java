package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.flat.model.Bench;
import io.github.cdna4j.flat.model.Place;
import io.github.cdna4j.isa.Target;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** NaNs, zeros, denormals and rounding, with values worked out from section 9.2 of the guide. */
class FloatAtomicTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            # target, space, MODE, atomic, memory, data, result
            GFX942,  GLOBAL, 000, add_f32,     00000001, 00000001, 00000002
            GFX942,  LDS,    0f0, add_f32,     00000001, 00000001, 00000002
            GFX942,  LDS,    0e0, add_f32,     00800000, 00000001, 00800000
            GFX942,  LDS,    0d0, add_f32,     80800001, 00800000, 80000000
            GFX1100, GLOBAL, 0f0, add_f32,     00000001, 00000001, 00000000
            GFX1200, LDS,    000, add_f32,     00000001, 00000001, 00000002
            GFX942,  GLOBAL, 0f1, add_f32,     3f800000, 33800000, 3f800000
            GFX942,  GLOBAL, 0f0, add_f32,     7f800001, 7fc00002, 7fc00001
            GFX942,  GLOBAL, 0f0, add_f32,     7f800000, ff800003, ffc00003
            GFX942,  GLOBAL, 0f0, add_f32,     7f800000, ff800000, ffc00000
            GFX942,  GLOBAL, 0f0, add_f32,     80000000, 00000000, 00000000
            GFX942,  LDS,    000, add_f64,     0000000000000001, 0000000000000001, 0000000000000002
            GFX942,  GLOBAL, 0f0, pk_add_f16,  7bff0001, 7bff0001, 7c000002
            GFX942,  LDS,    030, pk_add_f16,  7c010001, 3c000001, 7e010000
            GFX942,  GLOBAL, 0f0, pk_add_bf16, 3f813f80, 3b803b80, 3f823f80
            GFX942,  GLOBAL, 0f0, min_f64,     0000000000000000, 8000000000000000, 8000000000000000
            GFX942,  GLOBAL, 0f0, max_f64,     8000000000000000, 0000000000000000, 0000000000000000
            GFX942,  GLOBAL, 0f0, max_f64,     7ff8000000000000, fff0000000000000, fff0000000000000
            GFX942,  GLOBAL, 0f0, min_f64,     3ff0000000000000, 7ff8000000000000, 3ff0000000000000
            GFX942,  GLOBAL, 0f0, min_f64,     3ff0000000000000, 7ff0000000000001, 7ff8000000000001
            GFX942,  GLOBAL, 000, max_f64,     0000000000000001, 0000000000000002, 0000000000000002
            GFX942,  LDS,    000, max_f64,     0000000000000001, 0000000000000002, 0000000000000001
            GFX1200, GLOBAL, 0f0, min_num_f32, 3f800000, 7f800001, 3f800000
            GFX1200, GLOBAL, 0f0, max_num_f32, 7f800001, 3f800000, 3f800000
            GFX1200, GLOBAL, 0f0, max_num_f32, 7fc00002, 7f800001, 7fc00001
            """)
    void specialValues(
            Target target, MemoryAccess.Space space, String mode, String name, String old, String data, String result) {
        Bench bench = new Bench(target);
        int bytes = old.length() / 2;
        Place place = new Place(space, 8);
        bench.wave.mode = Integer.parseInt(mode, 16);
        bench.wave.setExec(1);
        bench.aim(Bench.ADDRESS, 2, lane -> bench.flatAddress(place));
        bench.aim(Bench.DATA, 2, lane -> Long.parseUnsignedLong(data, 16));
        bench.poke(place, bytes, Long.parseUnsignedLong(old, 16));
        bench.write(place, 0, bytes, Long.parseUnsignedLong(result, 16));
        bench.run("flat_atomic_" + name + " v[2:3], " + Bench.registers("v", Bench.DATA, bytes));
    }
}
