package io.github.cdna4j.core.internal.gang;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.Workspace;
import io.github.cdna4j.isa.Instruction;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The waves of a few workgroups, run in step: an instruction is dispatched once, and its loop runs over the lanes of them
 * all. For a kernel without data races this gives what running them one by one gives. At an instruction through which
 * order shows, one that faults, or one that has no form for a gang, it stalls, and must be {@linkplain #disband
 * disbanded}.
 */
public final class Gang {
    /** A set of waves is a long. */
    public static final int MOST_WAVES = Long.SIZE;

    public static final int MOST_LANES = MOST_WAVES * LANES;

    /** They own the LDS. Their waves own the scratch, and take the registers for an operation that runs wave by wave. */
    public final Group[] groups;

    public final Wave[] waves;
    public final int wavesPerGroup;
    public final int mode;
    public final Schedule schedule;
    public final ScalarFile scalars;
    public final Masks masks;
    public final Spares spares;
    public final Patterns patterns;
    public final Workspace workspace = new Workspace();

    private final GangCode code;
    private final @Nullable Row[] rows = new Row[Wave.FIRST_TEMPORARY + Wave.TEMPORARY_ROWS];

    /** The numbers of the VGPRs and AGPRs that exist. */
    private int[] registers = {};

    /**
     * A gang of groups that are alike, and have no observer.
     *
     * @param showsOrder tells the instructions whose results depend on the order of waves
     */
    public Gang(Group[] groups, int mode, Predicate<Instruction> showsOrder) {
        this.groups = groups;
        this.mode = mode;
        this.wavesPerGroup = groups[0].waves.length;
        this.waves = new Wave[groups.length * wavesPerGroup];
        for (int i = 0; i < groups.length; i++) {
            replace(i, groups[i]);
        }
        this.schedule = new Schedule(waves.length);
        this.scalars = new ScalarFile(waves.length, schedule);
        this.masks = new Masks(waves.length, schedule, scalars);
        this.spares = new Spares(lanes());
        this.patterns = new Patterns(lanes());
        this.code = new GangCode(this, groups[0].program(), showsOrder);
    }

    /** Puts a group in the place of one that goes on alone. */
    public void replace(int index, Group group) {
        groups[index] = group;
        System.arraycopy(group.waves, 0, waves, index * wavesPerGroup, wavesPerGroup);
    }

    /** The waves of the workgroup that a wave belongs to. */
    public long workgroupOf(int wave) {
        int first = wave - waves[wave].index();
        return WaveSet.range(first, first + wavesPerGroup);
    }

    /** The length of a row. */
    public int lanes() {
        return waves.length * LANES;
    }

    /** For the instruction that is being bound. */
    public Liveness liveness(Instruction instruction) {
        return new Liveness(groups[0].program(), schedule.pc + instruction.size());
    }

    /** A row, numbered as in {@link Wave#rows}. Ask when binding: it is made on first use, and stays the same object. */
    public Row row(int number) {
        Row row = rows[number];
        if (row == null) {
            row = new Row(waves, schedule, spares, number >= Wave.FIRST_TEMPORARY);
            rows[number] = row;
            if (number < Wave.FIRST_TEMPORARY) {
                registers = Arrays.copyOf(registers, registers.length + 1);
                registers[registers.length - 1] = number;
            }
        }
        return row;
    }

    /**
     * Begins workgroups in the first groups, with all LDS and scratch zero. The caller then writes the scalars in which
     * their waves differ.
     *
     * @param workItemIds the pattern of v0, whose base is zero
     */
    public void start(int groupCount, long entry, int[] sharedScalars, Pattern workItemIds) {
        schedule.start(WaveSet.range(0, groupCount * wavesPerGroup), entry);
        scalars.reset(sharedScalars);
        for (int number : registers) {
            row(number).reset(0, Pattern.UNIFORM);
        }
        row(0).reset(0, workItemIds);
        for (int i = 0; i < groupCount && groups[0].lds.words.length != 0; i++) {
            groups[i].lds.reset();
        }
        for (int i = 0; i < groupCount * wavesPerGroup && waves[0].scratch.bytesPerLane() != 0; i++) {
            waves[i].scratch.reset();
        }
    }

    /** The instructions that the waves have executed since {@link #start}. */
    public long executed() {
        return schedule.executed();
    }

    public boolean hasEnded() {
        return schedule.live == 0;
    }

    public boolean isStalled() {
        return schedule.isStalled;
    }

    /** Dispatches so many instructions, unless the gang ends or stalls first. */
    public void run(int steps) {
        schedule.beginSlice();
        for (int i = 0; i < steps && canRun(); i++) {
            step();
        }
    }

    /** Runs until the same waves are at the same instruction as now, for at most so many. Returns whether they are. */
    public boolean runOneLap(int steps) {
        long pc = schedule.pc;
        long active = schedule.active;
        for (int i = 0; i < steps && canRun(); i++) {
            step();
            if (schedule.pc == pc && schedule.active == active) {
                return true;
            }
        }
        return false;
    }

    private boolean canRun() {
        return schedule.live != 0 && !schedule.isStalled;
    }

    private void step() {
        GangCode.Bound instruction = code.at(schedule.pc);
        schedule.begin(instruction.nextPc);
        for (GangOperation part : instruction.parts) {
            part.execute(this);
        }
        if (instruction.approximation != null) {
            groups[0].approximations.add(instruction.approximation);
        }
        schedule.finish();
    }

    /** The lowest active wave, holding a copy of its registers. */
    public Wave firstActiveWave() {
        int first = WaveSet.first(schedule.active);
        export(1L << first);
        return waves[first];
    }

    /** Leaves each wave's state in its {@link Wave}, so that its group can go on alone. */
    public void disband() {
        schedule.parkAll();
        export(schedule.live);
        for (int i = 0; i < waves.length; i++) {
            boolean atBarrier = (schedule.atBarrier >>> i & 1) != 0;
            waves[i].pc = schedule.pcs[i];
            waves[i].retired = schedule.retired[i];
            waves[i].status = (schedule.live >>> i & 1) == 0
                    ? WaveStatus.ENDED
                    : atBarrier ? WaveStatus.AT_BARRIER : WaveStatus.RUNNING;
        }
        for (Group group : groups) {
            group.resume();
        }
    }

    private void export(long some) {
        for (long rest = some; rest != 0; rest &= rest - 1) {
            Wave wave = waves[WaveSet.first(rest)];
            wave.clearRegisters(mode);
            scalars.export(WaveSet.first(rest), wave.scalars);
        }
        LaneMask mask = masks.allLanesOf(some);
        for (int number : registers) {
            int[] lanes = row(number).read(mask);
            for (long rest = some; rest != 0; rest &= rest - 1) {
                int wave = WaveSet.first(rest);
                System.arraycopy(lanes, wave * LANES, waves[wave].providedRow(number), 0, LANES);
            }
        }
    }

    /**
     * Copies scalar slots to the {@link Wave} of the lowest of some waves. Returns it, and the next ones up to the first
     * that differs from it in any of these slots.
     */
    public long expose(int[] slots, long candidates) {
        int first = WaveSet.first(candidates);
        long alike = candidates;
        for (int slot : slots) {
            alike = scalars.alike(slot, alike);
            waves[first].scalars[slot] = scalars.get(slot, first);
        }
        return alike;
    }
}
