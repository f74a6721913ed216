package io.github.cdna4j.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Each lowering gives what the JVM gives, or throws. */
class LoweringsTest {
    private static final int SAMPLES = 20_000;

    private final SplittableRandom random = new SplittableRandom(1);

    private long anyLong() {
        return random.nextLong() >> random.nextInt(Long.SIZE) << random.nextInt(Long.SIZE) / 2;
    }

    @Test
    void longArithmetic() {
        for (int i = 0; i < SAMPLES; i++) {
            long a = anyLong();
            long b = anyLong();
            int count = random.nextInt();
            assertThat(new long[] {
                        Lowerings.ladd(a, b),
                        Lowerings.lsub(a, b),
                        Lowerings.lneg(a),
                        Lowerings.lshl(a, count),
                        Lowerings.lshr(a, count),
                        Lowerings.lushr(a, count)
                    })
                    .isEqualTo(new long[] {a + b, a - b, -a, a << count, a >> count, a >>> count});
        }
    }

    @Test
    void conversions() {
        Supplier<Long> longs = this::anyLong;
        Supplier<Double> doubles = () -> random.nextBoolean()
                ? Math.scalb((double) anyLong(), random.nextInt(-70, 1))
                : Math.scalb(random.nextGaussian(), random.nextInt(-160, 140));
        Supplier<Float> floats = () -> doubles.get().floatValue();

        agree(floats, Lowerings::f2i, Float::intValue);
        agree(floats, Lowerings::f2l, Float::longValue);
        agree(floats, Lowerings::f2d, Float::doubleValue);
        agree(longs, Lowerings::l2f, Long::floatValue);
        agree(longs, Lowerings::l2d, Long::doubleValue);
        agree(random::nextInt, Lowerings::i2d, Integer::doubleValue);
        agree(doubles, Lowerings::d2i, Double::intValue);
        agree(doubles, Lowerings::d2f, Double::floatValue);
        agree(doubles, Lowerings::rint, Math::rint);
        agree(doubles, Lowerings::floor, Math::floor);
        agree(doubles, Lowerings::ceil, Math::ceil);
    }

    private static <T> void agree(Supplier<T> inputs, Function<T, Object> lowered, Function<T, Object> real) {
        int declined = 0;
        for (int i = 0; i < SAMPLES; i++) {
            T input = inputs.get();
            try {
                assertThat(lowered.apply(input)).as("of %s", input).isEqualTo(real.apply(input));
            } catch (ArithmeticException leftToThePlainLoop) {
                declined++;
            }
        }
        assertThat(declined).isLessThan(SAMPLES * 9 / 10);
    }
}
