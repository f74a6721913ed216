package io.github.cdna4j.junit;

import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import org.assertj.core.api.AbstractAssert;

/**
 * Assertions on a buffer, the LDS or scratch. The values must fill a whole buffer, unless {@link #at} says where they
 * start. In floating-point values any NaN matches any other, and the zeros differ. A failure shows the elements that
 * differ as a table.
 */
public final class MemoryAssert extends AbstractAssert<MemoryAssert, Object> {
    interface Reader {
        byte[] read(long offset, int length);
    }

    record Memory(String name, long size, boolean mustBeFilled, Reader reader) {}

    private final Memory memory;
    private final long start;
    private final long ulps;

    MemoryAssert(Memory memory, long start, long ulps) {
        super(memory, MemoryAssert.class);
        this.memory = memory;
        this.start = start;
        this.ulps = ulps;
    }

    /** Makes the assertions that follow start at a byte offset, and end where their values do. */
    public MemoryAssert at(long offset) {
        return new MemoryAssert(new Memory(memory.name, memory.size, false, memory.reader), offset, ulps)
                .as(info.description());
    }

    /** Lets the floating-point assertions that follow be off by so many units in the last place. */
    public MemoryAssert withinUlps(long distance) {
        return new MemoryAssert(memory, start, Differences.checkedUlps(distance)).as(info.description());
    }

    /** Asserts bytes. */
    public MemoryAssert hasBytes(byte... values) {
        return compare(NumberType.I8, values.length, i -> values[i]);
    }

    /** Asserts 16-bit integers. */
    public MemoryAssert hasShorts(short... values) {
        return compare(NumberType.I16, values.length, i -> values[i]);
    }

    /** Asserts dwords. */
    public MemoryAssert hasInts(int... values) {
        return hasInts(values.length, i -> values[i]);
    }

    /** Asserts so many dwords, by their index. */
    public MemoryAssert hasInts(int count, IntUnaryOperator valueAt) {
        return compare(NumberType.I32, count, valueAt::applyAsInt);
    }

    /** Asserts 64-bit integers. */
    public MemoryAssert hasLongs(long... values) {
        return compare(NumberType.I64, values.length, i -> values[i]);
    }

    /** Asserts f16 values. Each that is given is first rounded to the nearest. */
    public MemoryAssert hasHalves(float... values) {
        return compareFloats(NumberType.F16, values.length, i -> values[i]);
    }

    /** Asserts bf16 values. Each that is given is first rounded to the nearest. */
    public MemoryAssert hasBfloat16s(float... values) {
        return compareFloats(NumberType.BF16, values.length, i -> values[i]);
    }

    /** Asserts f32 values. */
    public MemoryAssert hasFloats(float... values) {
        return hasFloats(values.length, i -> values[i]);
    }

    /** Asserts so many f32 values, by their index. Each that is given is first rounded to the nearest. */
    public MemoryAssert hasFloats(int count, IntToDoubleFunction valueAt) {
        return compareFloats(NumberType.F32, count, valueAt);
    }

    /** Asserts f64 values. */
    public MemoryAssert hasDoubles(double... values) {
        return compareFloats(NumberType.F64, values.length, i -> values[i]);
    }

    private MemoryAssert compareFloats(NumberType type, int count, IntToDoubleFunction expected) {
        return compare(type, count, i -> type.bitsOf(expected.applyAsDouble(i)));
    }

    private MemoryAssert compare(NumberType type, int count, IntToLongFunction expected) {
        long length = (long) count * type.bytes;
        if (start < 0 || length > memory.size - start || memory.mustBeFilled && length != memory.size) {
            failWithMessage(
                    "Expected %s values of %s (%s bytes) at offset %s, but %s has %s bytes",
                    count, type, length, start, memory.name, memory.size);
        }
        byte[] bytes = memory.reader.read(start, Math.toIntExact(length));
        Differences differences = new Differences("element", type, ulps);
        for (int i = 0; i < count; i++) {
            differences.compare(i, expected.applyAsLong(i), type.read(bytes, i), "");
        }
        if (differences.exist()) {
            failWithMessage("%s", differences.describe(memory.name + (start == 0 ? "" : " from offset " + start)));
        }
        return this;
    }
}
