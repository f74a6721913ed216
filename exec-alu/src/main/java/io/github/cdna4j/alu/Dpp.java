package io.github.cdna4j.alu;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.Trap;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangOperation;
import io.github.cdna4j.core.internal.gang.GangSource;
import io.github.cdna4j.core.internal.gang.LaneMask;
import io.github.cdna4j.core.internal.gang.WaveSet;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Role;
import java.util.List;

/**
 * The first stage of a DPP instruction (section 13.3.9 of the guide): fetches SRC0 from other lanes, and works out
 * which lanes the instruction writes. A source lane is missing if the pattern has none, or if EXEC disables it.
 */
final class Dpp extends Operation {
    private static final int MISSING = -1;
    private static final int WRITTEN = Wave.TEMPORARY_SCALAR;

    private final LaneSource[] sources;
    private final int firstRow;
    private final int[] from = new int[LANES];

    /** How far from each lane its source lies, if that is the same for all that have one, and otherwise 0. */
    private final int shift;

    private final long present;
    private final long enabled;
    private final boolean missingIsZero;

    private Dpp(Operands operands, List<LaneSource> sources, int firstRow) {
        this.sources = sources.toArray(new LaneSource[0]);
        this.firstRow = firstRow;
        this.missingIsZero = operands.modifier(Modifier.BOUND_CTRL) != 0;
        long withSource = 0;
        long unmasked = 0;
        for (int lane = 0; lane < LANES; lane++) {
            int source = sourceLane(operands.modifier(Modifier.DPP_CTRL), lane);
            from[lane] = source == MISSING ? lane : source;
            withSource |= (source == MISSING ? 0L : 1L) << lane;
            int row = operands.modifier(Modifier.ROW_MASK) >> (lane / 16);
            int bank = operands.modifier(Modifier.BANK_MASK) >> (lane / 4 % 4);
            unmasked |= (row & bank & 1L) << lane;
        }
        this.present = withSource;
        this.enabled = unmasked;
        this.shift = commonShift(from, withSource);
    }

    private static int commonShift(int[] from, long present) {
        int first = Long.numberOfTrailingZeros(present);
        int shift = from[first] - first;
        for (int lane = first; lane < LANES; lane++) {
            if (((present >>> lane) & 1) != 0 && from[lane] - lane != shift) {
                return 0;
            }
        }
        return shift;
    }

    /** Adds the stage, restricts the later ones to the lanes that are written, and returns the new SRC0. */
    static List<LaneSource> gather(Operands operands, Stages stages) {
        List<LaneSource> sources = operands.dwords(Role.SRC0);
        int firstRow = stages.temporaries(sources.size());
        stages.add(new Dpp(operands, sources, firstRow));
        stages.restrictTo(ScalarSource.register(WRITTEN));
        return Stages.rows(firstRow, sources.size());
    }

    private static int sourceLane(int control, int lane) {
        if (control < 0x100) {
            return (lane & ~3) | ((control >> 2 * (lane & 3)) & 3);
        }
        int row = lane & ~15;
        int column = lane & 15;
        int count = control & 15;
        if (control >> 4 == 0x15) {
            return row + count;
        }
        if (control < 0x130 && count != 0) {
            return switch (control >> 4) {
                case 0x10 -> column + count < 16 ? lane + count : MISSING;
                case 0x11 -> column >= count ? lane - count : MISSING;
                default -> row + ((column - count) & 15);
            };
        }
        return switch (control) {
            case 0x130 -> lane < LANES - 1 ? lane + 1 : MISSING;
            case 0x134 -> (lane + 1) % LANES;
            case 0x138 -> lane > 0 ? lane - 1 : MISSING;
            case 0x13c -> (lane + LANES - 1) % LANES;
            case 0x140 -> lane ^ 15;
            case 0x141 -> lane ^ 7;
            case 0x142 -> lane >= 16 ? row - 1 : MISSING;
            case 0x143 -> lane >= 32 ? 31 : MISSING;
            default -> throw Trap.illegal("the DPP control 0x" + Integer.toHexString(control) + " is reserved");
        };
    }

    @Override
    public void execute(Wave wave) {
        long exec = wave.exec();
        for (int dword = 0; dword < sources.length; dword++) {
            fetch(sources[dword].lanes(wave), wave.rows[firstRow + dword], 0, exec);
        }
        wave.setScalarPair(WRITTEN, written(exec));
    }

    @Override
    public GangOperation inGang(Gang owner, Instruction instruction) {
        GangSource[] inputs = new GangSource[sources.length];
        for (int dword = 0; dword < sources.length; dword++) {
            inputs[dword] = new GangSource(owner, sources[dword]);
        }
        long[] written = new long[owner.waves.length];
        return new GangOperation() {
            @Override
            public void execute(Gang gang) {
                LaneMask exec = gang.masks.exec();
                for (int dword = 0; dword < inputs.length; dword++) {
                    int[] in = inputs[dword].read(exec);
                    int[] out = gang.spares.take();
                    for (long rest = exec.any; rest != 0; rest &= rest - 1) {
                        int wave = WaveSet.first(rest);
                        fetch(in, out, wave * LANES, exec.lanes[wave]);
                        written[wave] = written(exec.lanes[wave]);
                    }
                    inputs[dword].release();
                    gang.row(firstRow + dword).write(out, exec);
                }
                gang.scalars.setFlags(WRITTEN, written, exec);
            }
        };
    }

    private long written(long exec) {
        return exec & enabled & (missingIsZero ? -1 : found(exec));
    }

    /** The lanes whose source is not missing. */
    private long found(long exec) {
        return exec == -1 ? present : present & withActiveSource(exec);
    }

    /** Fetches for the wave whose lanes begin at a place in the arrays. */
    private void fetch(int[] in, int[] out, int first, long exec) {
        if (shift != 0) {
            System.arraycopy(in, first + Math.max(shift, 0), out, first + Math.max(-shift, 0), LANES - Math.abs(shift));
        } else {
            for (int lane = 0; lane < LANES; lane++) {
                out[first + lane] = in[first + from[lane]];
            }
        }
        for (long zeroed = missingIsZero ? exec & ~found(exec) : 0; zeroed != 0; zeroed &= zeroed - 1) {
            out[first + Long.numberOfTrailingZeros(zeroed)] = 0;
        }
    }

    private long withActiveSource(long exec) {
        if (shift != 0) {
            return shift > 0 ? exec >>> shift : exec << -shift;
        }
        long lanes = 0;
        for (int lane = 0; lane < LANES; lane++) {
            lanes |= ((exec >>> from[lane]) & 1) << lane;
        }
        return lanes;
    }
}
