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
        int perLaneShift = Integer.numberOfTrailingZeros(perLane);
        for (int lane = 0; lane < LANES; lane++) {
            long pending = 0;
            int pendingBits = 0;
            int row = result;
            for (int index = lane % COLUMNS; index < perLane * COLUMNS; index += COLUMNS) {
                pending |= element(rows, (lane & -COLUMNS) + (index >> perLaneShift), index & perLane - 1) << pendingBits;
                pendingBits += elementBits;
                if (pendingBits >= Integer.SIZE) {
                    rows[row++][lane] = (int) pending;
                    pending >>>= Integer.SIZE;
                    pendingBits -= Integer.SIZE;
                }
            }
        }
    }

    /** One of the elements that a lane has fetched. One of six bits may span two dwords. */
    private long element(int[][] rows, int lane, int index) {
        int start = index * elementBits;
        int row = Temporaries.DATA + (start >> 5);
        long bits = Integer.toUnsignedLong(rows[row][lane]) | (long) rows[row + 1][lane] << Integer.SIZE;
        return bits >>> (start & 31) & (1 << elementBits) - 1;
    }

    @Override
    public void announce(Wave wave, long lanes, Site site, Observer observer) {
        fetch.announce(wave, lanes, site, observer);
    }
}
