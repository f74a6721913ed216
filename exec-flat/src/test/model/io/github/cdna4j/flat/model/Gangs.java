package io.github.cdna4j.flat.model;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.LaneMask;
import io.github.cdna4j.core.internal.gang.Pattern;

/** Takes a wave through the forms that operations have in a gang. */
final class Gangs {
    private Gangs() {}

    /** Runs a wave as a gang of one until that stalls, with its first VGPRs and AGPRs as patterns or as arrays. */
    static void runAlone(Wave wave, int rows, boolean asPatterns) {
        int[] lds = wave.group.lds.words.clone();
        int[] scratch = wave.scratch.words(0).clone();
        Gang gang = new Gang(new Group[] {wave.group}, wave.mode, instruction -> false);
        gang.start(1, wave.pc, wave.scalars, Pattern.UNIFORM);
        System.arraycopy(lds, 0, wave.group.lds.words, 0, lds.length);
        System.arraycopy(scratch, 0, wave.scratch.words(scratch.length / LANES), 0, scratch.length);
        LaneMask all = gang.masks.allLanesOf(1);
        for (int i = 0; i < 2 * rows; i++) {
            int row = i < rows ? i : Wave.FIRST_AGPR + i - rows;
            int[] lanes = wave.providedRow(row).clone();
            if (asPatterns) {
                gang.row(row).write(lanes[0], gang.patterns.of(lanes), all);
            } else {
                gang.row(row).write(lanes, all);
            }
        }
        long retired = wave.retired;
        gang.run(Integer.MAX_VALUE);
        gang.disband();
        wave.retired += retired;
    }
}
