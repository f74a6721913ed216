package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangSource;
import io.github.cdna4j.core.internal.gang.LaneMask;
import io.github.cdna4j.core.internal.gang.Pattern;
import io.github.cdna4j.core.internal.gang.WaveSet;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link GangFunction} on sources whose patterns are known. The first time, it runs the lane loop and draws a
 * {@link Lesson}. While one applies, it runs the definition for the first lane alone.
 */
final class Lessons {
    /** Enough for the gangs at a grid's edges, and for a loop that swaps two buffers. */
    private static final int KEPT = 4;

    /** How many hits repay the drawing of a lesson. */
    private static final int PRICE = 32;

    /** After this many misses even a function that never gains tries again. */
    private static final int LONGEST_PAUSE = 1 << 14;

    private final GangFunction owner;
    private final LaneFunction function;
    private final GangSource[] sources;
    private final int[] bases;
    private final int[] moved;
    private final @Nullable Lesson[] lessons = new Lesson[KEPT];
    private int drawn;

    /** Hits that have not been spent on lessons. */
    private int savings = 2 * PRICE;

    private int pause = PRICE;
    private int misses;

    Lessons(GangFunction owner) {
        this.owner = owner;
        this.function = owner.function;
        this.sources = owner.sources;
        this.bases = new int[sources.length];
        this.moved = new int[sources.length];
    }

    /**
     * Returns false, having changed no register, if the lane loop must run.
     *
     * @param uniform a bit for each source that is the same in all lanes
     */
    boolean execute(Gang gang, LaneMask active, int uniform) {
        long mask = owner.takesMask ? uniformMask(active) : 0;
        if (mask != 0 && mask != -1L) {
            return false;
        }
        if (uniform == (1 << sources.length) - 1) {
            return apply(gang, Lesson.UNIFORM, active, mask);
        }
        for (int age = 1; age <= KEPT; age++) {
            Lesson lesson = lessons[drawn - age & KEPT - 1];
            if (lesson != null && lesson.matches(sources, mask, active) && apply(gang, lesson, active, mask)) {
                savings = Math.min(savings + 1, KEPT * PRICE);
                return true;
            }
        }
        return mayLearn()
                && (lessons[drawn & KEPT - 1] != null || gang.patterns.reserve())
                && learn(gang, active, uniform, mask);
    }

    /** The mask operand as 0 or -1 if it is the same in all active lanes, or else 1. */
    private long uniformMask(LaneMask active) {
        long set = 0;
        long clear = 0;
        for (int wave = 0; wave < active.lanes.length; wave++) {
            set |= active.lanes[wave] & owner.batch.masks[wave];
            clear |= active.lanes[wave] & ~owner.batch.masks[wave];
        }
        return set == 0 ? 0 : clear == 0 ? -1L : 1;
    }

    private boolean apply(Gang gang, Lesson lesson, LaneMask active, long mask) {
        for (int i = 0; i < bases.length; i++) {
            bases[i] = sources[i].base;
        }
        long value = function.valueOf(bases, mask);
        boolean flag = owner.hasFlag && function.flagOf(bases, mask);
        if (!lesson.holds(lesson.linearity, bases, (int) value)
                || lesson.linearity == Linearity.MONOTONE && !extremesAgree(lesson, value)) {
            return false;
        }
        write(gang, lesson, active, value, flag);
        return true;
    }

    private void write(Gang gang, Lesson lesson, LaneMask active, long value, boolean flag) {
        if (owner.results.length > 0) {
            owner.results[0].write((int) value, lesson.low, active);
        }
        if (owner.results.length > 1) {
            owner.results[1].write((int) (value >>> 32), lesson.high, active);
        }
        if (lesson.flags != null) {
            gang.scalars.setFlags(function.flagSlot, lesson.flags, active);
        } else {
            owner.setFlags(gang, flag ? -1L : 0, active);
        }
    }

    private boolean extremesAgree(Lesson lesson, long value) {
        for (int end = 0; end < 2; end++) {
            for (int i = 0; i < moved.length; i++) {
                moved[i] = bases[i] + (end == 0 ? lesson.patterns[i].least : lesson.patterns[i].most);
            }
            if (function.valueOf(moved, 0) != value) {
                return false;
            }
        }
        return true;
    }

    /** A function that sees new values all the time tries ever more seldom. */
    private boolean mayLearn() {
        if (savings >= PRICE) {
            savings -= PRICE;
            return true;
        }
        if (++misses < pause) {
            return false;
        }
        misses = 0;
        pause = Math.min(4 * pause, LONGEST_PAUSE);
        return true;
    }

    /** Runs the loop on every lane of the patterns, active or not, so that the lesson holds under any EXEC. */
    private boolean learn(Gang gang, LaneMask active, int uniform, long mask) {
        Batch batch = owner.batch;
        Pattern[] patterns = new Pattern[sources.length];
        for (int i = 0; i < sources.length; i++) {
            patterns[i] = sources[i].learn(active);
            bases[i] = sources[i].base;
            batch.values[i] = bases[i];
            if ((uniform >> i & 1) == 0) {
                batch.rows[i] = gang.spares.take();
                patterns[i].fill(batch.rows[i], bases[i], 0, gang.lanes());
            }
        }
        long[] everyLane = new long[gang.waves.length];
        Arrays.fill(everyLane, -1L);
        Arrays.fill(batch.masks, mask);
        owner.loop(gang, uniform, everyLane, WaveSet.range(0, gang.waves.length));

        Pattern[] results = {Pattern.UNIFORM, Pattern.UNIFORM};
        for (int i = 0; i < sources.length + owner.results.length; i++) {
            if (i >= sources.length) {
                results[i - sources.length] = gang.patterns.of(batch.rows[i]);
            }
            if ((uniform >> i & 1) == 0) {
                gang.spares.give(batch.rows[i]);
            }
        }
        long value = function.valueOf(bases, mask);
        long[] flags = owner.hasFlag ? Arrays.copyOf(batch.flags, gang.waves.length) : new long[1];
        Lesson lesson = new Lesson(function.name(), patterns, bases, mask, results, (int) value, flags);
        lessons[drawn++ & KEPT - 1] = lesson;
        write(gang, lesson, active, value, (flags[0] & 1) != 0);
        return true;
    }
}
