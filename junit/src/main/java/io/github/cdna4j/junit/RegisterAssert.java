package io.github.cdna4j.junit;

import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import org.assertj.core.api.AbstractAssert;

/** Assertions on the lanes of a vector register, or of a pair. A failure shows the lanes that differ as a table. */
public final class RegisterAssert extends AbstractAssert<RegisterAssert, Object> {
    /** A copy of a register. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Lanes(String name, NumberType type, long[] values, long exec) {}

    private final Lanes register;
    private final long chosen;
    private final long ulps;

    RegisterAssert(Lanes register, long chosen, long ulps) {
        super(register, RegisterAssert.class);
        this.register = register;
        this.chosen = chosen;
        this.ulps = ulps;
    }

    /** Limits the assertions that follow to the lanes whose bits are set. */
    public RegisterAssert inLanes(long mask) {
        if (Long.numberOfTrailingZeros(mask) >= register.values.length) {
            throw new IllegalArgumentException("the mask 0x" + Long.toHexString(mask) + " has no lane of this wave");
        }
        return new RegisterAssert(register, mask, ulps).as(info.description());
    }

    /** Lets the floating-point assertions that follow be off by so many units in the last place. */
    public RegisterAssert withinUlps(long distance) {
        return new RegisterAssert(register, chosen, Differences.checkedUlps(distance)).as(info.description());
    }

    /** Asserts each lane's bits. A value for one register may be signed or unsigned. */
    public RegisterAssert hasLanes(IntToLongFunction valueOfLane) {
        return compare(register.type, lane -> {
            long value = valueOfLane.applyAsLong(lane);
            if (register.type == NumberType.I32 && value != (int) value && value >>> Integer.SIZE != 0) {
                throw new IllegalArgumentException(
                        "0x" + Long.toHexString(value) + " does not fit in " + register.name + "; use vgprPair");
            }
            return value;
        });
    }

    /** Asserts the bits of the first lanes, as many as there are values. */
    public RegisterAssert startsWith(long... values) {
        if (values.length == 0 || values.length > register.values.length) {
            throw new IllegalArgumentException(
                    "there are " + values.length + " values for " + register.values.length + " lanes");
        }
        inLanes(chosen & -1L >>> -values.length).hasLanes(lane -> values[lane]);
        return this;
    }

    /** Asserts one lane's bits. */
    public RegisterAssert hasLane(int lane, long value) {
        inLanes(1L << Objects.checkIndex(lane, register.values.length)).hasEveryLane(value);
        return this;
    }

    /** Asserts that every lane has the same bits. */
    public RegisterAssert hasEveryLane(long value) {
        return hasLanes(lane -> value);
    }

    /** Asserts each lane as an f32, or as an f64 in a pair. Any NaN matches any other; the zeros differ. */
    public RegisterAssert hasFloatLanes(IntToDoubleFunction valueOfLane) {
        NumberType type = register.type == NumberType.I32 ? NumberType.F32 : NumberType.F64;
        return compare(type, lane -> type.bitsOf(valueOfLane.applyAsDouble(lane)));
    }

    private RegisterAssert compare(NumberType type, IntToLongFunction expected) {
        Differences differences = new Differences("lane", type, ulps);
        for (int lane = 0; lane < register.values.length; lane++) {
            if ((chosen >>> lane & 1) != 0) {
                String note = (register.exec >>> lane & 1) == 0 ? "inactive" : "";
                differences.compare(lane, expected.applyAsLong(lane), register.values[lane], note);
            }
        }
        if (differences.exist()) {
            failWithMessage("%s", differences.describe(register.name));
        }
        return this;
    }
}
