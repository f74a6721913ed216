package io.github.cdna4j.lds.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.Trap;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.flat.internal.Element;
import io.github.cdna4j.flat.internal.LaneOperation;
import io.github.cdna4j.flat.internal.Load;
import io.github.cdna4j.flat.internal.MemoryOperation;
import io.github.cdna4j.flat.internal.Temporaries;
import io.github.cdna4j.flat.internal.VectorMemory;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Role;

/**
 * The transposing reads of gfx950. What each 16 lanes fetch, laid end to end, is a matrix of 16 columns, and each of
 * those lanes receives one column.
 */
final class TransposedRead extends LaneOperation {
    private static final int COLUMNS = 16;

    private final LaneOperation fetch;
    private final int result;
    private final int dwords;
    private final int elementBits;

    TransposedRead(Instruction instruction) {
        String name = instruction.canonicalName();
        this.result = VectorMemory.row(instruction, Role.VDST);
        this.dwords = instruction.register(Role.VDST).count();
        this.elementBits = Integer.parseInt(name.substring(name.lastIndexOf('b') + 1));
        this.fetch = new MemoryOperation(
                LdsAddressing.byRegister(instruction, instruction.modifier(Modifier.OFFSET)),
                Load.of(Element.ofBytes(dwords * Integer.BYTES), Temporaries.DATA));
    }

    @Override
    public void execute(Wave wave, long lanes) {
        if (lanes != -1L) {
            throw Trap.unsupported("a transposing read is defined only when every lane is active");
        }
        fetch.execute(wave, lanes);
        if (elementBits == Short.SIZE) {
            transposeShorts(wave.rows[Temporaries.DATA], 0, wave.rows[result], wave.rows[result + 1]);
            transposeShorts(wave.rows[Temporaries.DATA + 1], 2, wave.rows[result], wave.rows[result + 1]);
        } else {
            transpose(wave.rows);
        }
    }

    /**
     * A row of the matrix is what four lanes fetch. One of the two fetched dwords holds two of each four columns, from
     * {@code firstColumn}.
     */
    private static void transposeShorts(int[] fetched, int firstColumn, int[] low, int[] high) {
        for (int block = 0; block < LANES / 4; block++) {
            int source = block / 4 * COLUMNS + block % 4;
            int lane = 4 * block + firstColumn;
            low[lane] = fetched[source] & 0xffff | fetched[source + 4] << 16;
            low[lane + 1] = fetched[source] >>> 16 | fetched[source + 4] & 0xffff_0000;
            high[lane] = fetched[source + 8] & 0xffff | fetched[source + 12] << 16;
            high[lane + 1] = fetched[source + 8] >>> 16 | fetched[source + 12] & 0xffff_0000;
        }
    }

    private void transpose(int[][] rows) {
        int perLane = dwords * Integer.SIZE / elementBits;
        int lanesPerRow = COLUMNS / perLane;
        for (int column = 0; column < COLUMNS; column++) {
            // A column lies at the same bit in each lane that holds part of it. With six bits it may span two dwords.
            int start = column % perLane * elementBits;
            int[] low = rows[Temporaries.DATA + start / Integer.SIZE];
            int[] high = rows[Temporaries.DATA + start / Integer.SIZE + 1];
            for (int group = 0; group < LANES; group += COLUMNS) {
                long firstTwo = 0;
                long third = 0;
                for (int source = group + COLUMNS - lanesPerRow + column / perLane;
                        source >= group;
                        source -= lanesPerRow) {
                    long bits = Integer.toUnsignedLong(low[source]) | (long) high[source] << Integer.SIZE;
                    third = third << elementBits | firstTwo >>> -elementBits;
                    firstTwo = firstTwo << elementBits | bits >>> start % Integer.SIZE & (1 << elementBits) - 1;
                }
                rows[result][group + column] = (int) firstTwo;
                rows[result + 1][group + column] = (int) (firstTwo >>> Integer.SIZE);
                if (dwords == 3) {
                    rows[result + 2][group + column] = (int) third;
                }
            }
        }
    }

    @Override
    public void announce(Wave wave, long lanes, Site site, Observer observer) {
        fetch.announce(wave, lanes, site, observer);
    }
}
