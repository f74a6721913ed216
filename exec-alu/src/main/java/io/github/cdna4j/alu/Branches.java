package io.github.cdna4j.alu;

import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.GangOperation;
import io.github.cdna4j.core.internal.gang.WaveSet;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.internal.DirectBranches;

/** The operations that set the PC. */
final class Branches {
    /** Where MODE keeps the pointer of the fork and join stack. */
    private static final int STACK_POINTER_OFFSET = 29;

    private static final int DWORDS_PER_FRAME = 4;

    private Branches() {}

    /** The address that an instruction's immediate points to. */
    static long target(Site site) {
        return DirectBranches.target(site.instruction(), site.nextPc());
    }

    /** Branches if a scalar pair is zero, or if it is not. */
    static final class Conditional extends BlockEnd {
        private final int slot;
        private final boolean ifZero;
        private final long target;

        Conditional(Site site, int slot, boolean ifZero) {
            this.slot = slot;
            this.ifZero = ifZero;
            this.target = target(site);
        }

        @Override
        public void execute(Wave wave) {
            if (((wave.scalars[slot] | wave.scalars[slot + 1]) == 0) == ifZero) {
                wave.pc = target;
            }
        }

        @Override
        public GangOperation inGang(Gang unused, Instruction instruction) {
            return new GangOperation() {
                @Override
                public void execute(Gang gang) {
                    long zero = gang.scalars.zeroIn(slot);
                    gang.schedule.jump(ifZero ? zero : gang.schedule.active & ~zero, target);
                }
            };
        }
    }

    static final class Call extends BlockEnd {
        private final ScalarSource target;
        private final int returnSlot;

        Call(ScalarSource target, int returnSlot) {
            this.target = target;
            this.returnSlot = returnSlot;
        }

        @Override
        public void execute(Wave wave) {
            long next = wave.pc;
            wave.pc = target.readPair(wave);
            wave.setScalarPair(returnSlot, next);
        }

        @Override
        public GangOperation inGang(Gang unused, Instruction instruction) {
            long[] addresses = new long[Gang.MOST_WAVES];
            return new GangOperation() {
                @Override
                public void execute(Gang gang) {
                    gang.scalars.getPairs(target.index(), addresses);
                    gang.scalars.setPair(returnSlot, gang.schedule.nextPc());
                    for (long rest = gang.schedule.active; rest != 0; ) {
                        long address = addresses[WaveSet.first(rest)];
                        long together = 0;
                        for (int wave = 0; wave < gang.waves.length; wave++) {
                            together |= addresses[wave] == address ? rest & 1L << wave : 0;
                        }
                        gang.schedule.jump(together, address | target.constant());
                        rest ^= together;
                    }
                }
            };
        }
    }

    /** Takes the way with fewer lanes first, and leaves the other on a stack in SGPRs (section 4.6 of the guide). */
    static final class Fork extends BlockEnd {
        private final ScalarSource mask;
        private final ScalarSource target;

        Fork(ScalarSource mask, ScalarSource target) {
            this.mask = mask;
            this.target = target;
        }

        @Override
        public void execute(Wave wave) {
            long taking = mask.readPair(wave) & wave.exec();
            long staying = wave.exec() & ~taking;
            long address = target.readPair(wave);
            if (staying == 0) {
                wave.pc = address;
            } else if (Long.bitCount(staying) < Long.bitCount(taking)) {
                postpone(wave, taking, address);
            } else if (taking != 0) {
                postpone(wave, staying, wave.pc);
                wave.pc = address;
            }
        }

        private static void postpone(Wave wave, long lanes, long pc) {
            int frame = DWORDS_PER_FRAME * (wave.mode >>> STACK_POINTER_OFFSET);
            wave.setScalarPair(frame, lanes);
            wave.setScalarPair(frame + 2, pc);
            wave.mode += 1 << STACK_POINTER_OFFSET;
            wave.setExec(wave.exec() & ~lanes);
        }
    }

    static final class Join extends BlockEnd {
        private final ScalarSource savedPointer;

        Join(ScalarSource savedPointer) {
            this.savedPointer = savedPointer;
        }

        @Override
        public void execute(Wave wave) {
            if (wave.mode >>> STACK_POINTER_OFFSET != savedPointer.read(wave)) {
                wave.mode -= 1 << STACK_POINTER_OFFSET;
                int frame = DWORDS_PER_FRAME * (wave.mode >>> STACK_POINTER_OFFSET);
                wave.setExec(wave.scalarPair(frame));
                wave.pc = wave.scalarPair(frame + 2);
            }
        }
    }
}
