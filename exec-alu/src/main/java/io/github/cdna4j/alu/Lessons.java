package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Pattern;
import io.github.cdna4j.core.internal.Wave;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link LaneFunction} on known rows. The first time, it runs the lane loop and draws a {@link Lesson}. While that
 * applies, it runs the definition for lane 0 alone. Threads race to replace a lesson, and any that they read is true.
 */
final class Lessons {
    /** Each wave of a workgroup has a lesson of its own, since its work-item ids differ. */
    private static final int WAVES = 16;

    /** After so many, the function is taken to see new values all the time, and seldom tries again. */
    private static final int FREE_LESSONS = 4 * WAVES;

    private final @Nullable Lesson[] byWave = new Lesson[WAVES];
    private int drawn;

    /** Returns false, having changed nothing, if the lane loop must run. */
    boolean execute(LaneFunction function, Wave wave) {
        Lesson lesson = byWave[wave.index() & WAVES - 1];
        int a = function.source0.base(wave);
        int b = function.source1.base(wave);
        int c = function.source2.base(wave);
        int d = function.source3.base(wave);
        int e = function.source4.base(wave);
        long mask = function.takesMask ? function.mask.readPair(wave) : 0;
        if (lesson == null
                || lesson.mask() != mask
                || !lesson.source0().matches(function.source0.pattern(wave), a)
                || !lesson.source1().matches(function.source1.pattern(wave), b)
                || function.sourceCount > 2 && !lesson.source2().matches(function.source2.pattern(wave), c)
                || function.sourceCount > 3 && !lesson.source3().matches(function.source3.pattern(wave), d)
                || function.sourceCount > 4 && !lesson.source4().matches(function.source4.pattern(wave), e)) {
            return (drawn < FREE_LESSONS || wave.workspace.isRareTurn()) && learn(function, wave, mask);
        }
        long value = function.valueOf(a, b, c, d, e, mask);
        boolean flag = function.flagOf(a, b, c, d, e, mask);
        if (function.needsOrder && !keepsOrder(function, lesson, a, b, c, d, e, value, flag)) {
            return false;
        }
        if (function.resultDwords > 0) {
            wave.known.set(function.resultRow, (int) value, lesson.low());
        }
        if (function.resultDwords > 1) {
            wave.known.set(function.resultRow + 1, (int) (value >>> 32), lesson.high());
        }
        if (function.hasFlag) {
            wave.setScalarPair(function.flagSlot, lesson.flags() != 0 ? lesson.flags() : flag ? -1L : 0);
        }
        return true;
    }

    /** Whether the premises of a wide or monotone lesson hold for these bases. */
    private static boolean keepsOrder(
            LaneFunction function, Lesson lesson, int a, int b, int c, int d, int e, long value, boolean flag) {
        if (lesson.linearity() != Linearity.WIDE && lesson.linearity() != Linearity.MONOTONE) {
            return true;
        }
        Pattern p = lesson.source0().pattern();
        Pattern q = lesson.source1().pattern();
        Pattern r = lesson.source2().pattern();
        Pattern s = lesson.source3().pattern();
        if (!p.keepsOrderFrom(a)
                || !q.keepsOrderFrom(b)
                || function.sourceCount > 2 && !(r.keepsOrderFrom(c) && s.keepsOrderFrom(d))
                || function.sourceCount > 4 && !lesson.source4().pattern().keepsOrderFrom(e)) {
            return false;
        }
        if (lesson.linearity() == Linearity.WIDE) {
            return lesson.low().keepsOrderFrom((int) value);
        }
        if (function.hasFlag) {
            return flag == function.flagOf(a + p.least, b + q.least, c + r.least, d + s.least, e, 0)
                    && flag == function.flagOf(a + p.most, b + q.most, c + r.most, d + s.most, e, 0);
        }
        return value == function.valueOf(a + p.least, b + q.least, c, d, e, 0)
                && value == function.valueOf(a + p.most, b + q.most, c, d, e, 0);
    }

    private boolean learn(LaneFunction function, Wave wave, long mask) {
        LaneSource[] sources = {function.source0, function.source1, function.source2, function.source3, function.source4
        };
        Pattern[] patterns = new Pattern[Lesson.MOST_SOURCES];
        int[] bases = new int[Lesson.MOST_SOURCES];
        for (int i = 0; i < Lesson.MOST_SOURCES; i++) {
            patterns[i] = sources[i].pattern(wave);
            bases[i] = sources[i].base(wave);
        }
        wave.known.settle(function.reads());
        function.execute(wave);

        Pattern[] results = {Pattern.UNIFORM, Pattern.UNIFORM};
        for (int dword = 0; dword < function.resultDwords; dword++) {
            int[] row = wave.rows[function.resultRow + dword];
            results[dword] = wave.group.program().patterns().of(row);
            wave.known.set(function.resultRow + dword, row[0], results[dword]);
        }
        long flags = function.hasFlag ? wave.scalarPair(function.flagSlot) : 0;
        // The high dword of a wide result stays uniform only if its low dword does not wrap.
        boolean wraps = function.resultDwords > 0 && !results[0].keepsOrderFrom(wave.known.base(function.resultRow));
        String name = wraps && function.needsOrder ? "" : function.name();
        byWave[wave.index() & WAVES - 1] = Lesson.draw(name, patterns, bases, mask, results[0], results[1], flags);
        drawn++;
        return true;
    }
}
