package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.internal.Apertures;
import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.Pattern;
import io.github.cdna4j.internal.loader.KernelDescriptor;
import io.github.cdna4j.internal.loader.KernelDescriptor.UserSgpr;
import io.github.cdna4j.isa.Operand.Register;

/** The registers with which a launch's waves start (section 3.13 of the guide), worked out once. Immutable. */
final class EntryState {
    /** A workgroup may be the smaller, last one along each of three axes. */
    static final int SHAPES = 1 << Geometry.AXES;

    private static final UserSgpr[] USER_SGPRS = UserSgpr.values();
    private static final int TTMP0 = 108;
    private static final int TTMP_PACKET = TTMP0 + 6;
    private static final int TTMP_WORKGROUP_ID = TTMP0 + 8;
    private static final int TTMP_WAVE_INDEX = TTMP0 + 11;
    private static final int WORK_ITEM_ID_BITS = 10;

    private final long entry;
    private final int mode;

    // The slot of each workgroup id. One that the kernel does not ask for goes only to its TTMP.
    private final int slotX;
    private final int slotY;
    private final int slotZ;

    /** The slots in which the waves of a workgroup may differ. */
    private final int[] ownSlots;

    // The id of the smaller workgroup along each axis; if there is none, an id past the last.
    private final int smallX;
    private final int smallY;
    private final int smallZ;

    /** By shape, then by wave. */
    private final Start[][] starts = new Start[SHAPES][];

    private static final class Start {
        final int[] scalars;
        final int[] workItemIds = new int[Wavefront.LANES];

        Start(int[] scalars) {
            this.scalars = scalars;
        }
    }

    EntryState(Request request, LaunchMemory memory, long dispatchId) {
        KernelDescriptor descriptor = request.kernel.descriptor;
        Geometry grid = request.geometry;
        entry = request.image.allocation().address + request.kernel.info.codeOffset();
        mode = descriptor.mode();
        int slot = descriptor.userSgprCount();
        slotX = descriptor.enablesWorkgroupId(0) ? slot++ : TTMP_WORKGROUP_ID;
        slotY = descriptor.enablesWorkgroupId(1) ? slot++ : TTMP_WORKGROUP_ID + 1;
        slotZ = descriptor.enablesWorkgroupId(2) ? slot++ : TTMP_WORKGROUP_ID + 2;
        ownSlots = new int[] {Register.EXEC, Register.EXEC + 1, TTMP_WAVE_INDEX, slot};
        smallX = (int) grid.fullWorkgroups(0);
        smallY = (int) grid.fullWorkgroups(1);
        smallZ = (int) grid.fullWorkgroups(2);
        int[] scalars = sharedScalars(request, memory, dispatchId);
        for (int shape = 0; shape < SHAPES; shape++) {
            starts[shape] =
                    starts(size(grid, shape, 0), size(grid, shape, 1), size(grid, shape, 2), scalars, descriptor, slot);
        }
    }

    private static int size(Geometry grid, int shape, int axis) {
        return (shape >> axis & 1) != 0 ? grid.remainder(axis) : grid.workgroupSize[axis];
    }

    private static int[] sharedScalars(Request request, LaunchMemory memory, long dispatchId) {
        KernelDescriptor descriptor = request.kernel.descriptor;
        int[] scalars = new int[Wave.SCALAR_SLOTS];
        int slot = 0;
        for (UserSgpr register : USER_SGPRS) {
            if (descriptor.enables(register)) {
                putPair(scalars, slot, userValue(register, request, memory, dispatchId));
                slot += register.dwords;
            }
        }
        for (int i = 0; i < descriptor.preloadedDwords() && slot < descriptor.userSgprCount(); i++) {
            scalars[slot++] = memory.argumentBytes.getInt(Integer.BYTES * (descriptor.firstPreloadedDword() + i));
        }
        // Hardware loads only as many as the descriptor counts, whatever it enables.
        for (int i = descriptor.userSgprCount(); i < slot; i++) {
            scalars[i] = 0;
        }
        putPair(scalars, TTMP_PACKET, memory.packetAddress);
        return scalars;
    }

    private static long userValue(UserSgpr register, Request request, LaunchMemory memory, long dispatchId) {
        return switch (register) {
            // These chips set up scratch themselves, and LLVM refuses to ask for either of these.
            case PRIVATE_SEGMENT_BUFFER, FLAT_SCRATCH_INIT -> Apertures.PRIVATE_BASE;
            case DISPATCH_POINTER -> memory.packetAddress;
            case QUEUE_POINTER -> memory.queueAddress();
            case ARGUMENT_POINTER -> memory.argumentAddress;
            case DISPATCH_ID -> dispatchId;
            case PRIVATE_SEGMENT_SIZE -> request.scratchBytes();
        };
    }

    private static void putPair(int[] scalars, int slot, long value) {
        scalars[slot] = (int) value;
        scalars[slot + 1] = (int) (value >>> 32);
    }

    private static Start[] starts(
            int sizeX, int sizeY, int sizeZ, int[] shared, KernelDescriptor descriptor, int infoSlot) {
        int workItems = sizeX * sizeY * sizeZ;
        Start[] starts = new Start[(workItems + Wavefront.LANES - 1) / Wavefront.LANES];
        for (int wave = 0; wave < starts.length; wave++) {
            int[] scalars = shared.clone();
            int lanes = Math.min(Wavefront.LANES, workItems - wave * Wavefront.LANES);
            putPair(scalars, Register.EXEC, -1L >>> Wavefront.LANES - lanes);
            scalars[TTMP_WAVE_INDEX] = wave;
            if (descriptor.enablesWorkgroupInfo()) {
                scalars[infoSlot] = (wave == 0 ? 1 << 31 : 0) | wave << 20 | starts.length;
            }
            starts[wave] = new Start(scalars);
        }
        int enabledIds = (1 << WORK_ITEM_ID_BITS * descriptor.workItemAxes()) - 1;
        for (int z = 0, item = 0; item < workItems; z++) {
            for (int y = 0; y < sizeY; y++) {
                for (int x = 0; x < sizeX; x++, item++) {
                    starts[item / Wavefront.LANES].workItemIds[item % Wavefront.LANES] =
                            (x | y << WORK_ITEM_ID_BITS | z << 2 * WORK_ITEM_ID_BITS) & enabledIds;
                }
            }
        }
        return starts;
    }

    int shapeOf(int x, int y, int z) {
        return (x == smallX ? 1 : 0) | (y == smallY ? 2 : 0) | (z == smallZ ? 4 : 0);
    }

    int waveCount(int shape) {
        return starts[shape].length;
    }

    /** Begins a workgroup, in a group with as many waves as its shape has. */
    void enter(Group group, int shape, int x, int y, int z) {
        Start[] waves = starts[shape];
        for (int i = 0; i < waves.length; i++) {
            Wave wave = group.waves[i];
            wave.enter(entry, mode, waves[i].scalars, waves[i].workItemIds);
            int[] scalars = wave.scalars;
            scalars[slotX] = x;
            scalars[slotY] = y;
            scalars[slotZ] = z;
            scalars[TTMP_WORKGROUP_ID] = x;
            scalars[TTMP_WORKGROUP_ID + 1] = y;
            scalars[TTMP_WORKGROUP_ID + 2] = z;
        }
        group.lds.reset();
        group.x = x;
        group.y = y;
        group.z = z;
        group.start();
    }

    long address() {
        return entry;
    }

    int mode() {
        return mode;
    }

    /** The pattern of v0 in a gang. */
    Pattern workItemIdsIn(Gang gang) {
        int[] ids = new int[gang.lanes()];
        for (int i = 0; i < gang.waves.length; i++) {
            System.arraycopy(
                    starts[0][i % gang.wavesPerGroup].workItemIds, 0, ids, i * Wavefront.LANES, Wavefront.LANES);
        }
        return gang.patterns.of(ids);
    }

    /** For each of the slots in which waves may differ, its value in each wave of a gang. */
    int[][] ownValuesIn(Gang gang) {
        int[][] values = new int[ownSlots.length][gang.waves.length];
        for (int i = 0; i < ownSlots.length; i++) {
            for (int wave = 0; wave < gang.waves.length; wave++) {
                values[i][wave] = starts[0][wave % gang.wavesPerGroup].scalars[ownSlots[i]];
            }
        }
        return values;
    }

    /** Begins consecutive workgroups of full size, all in one plane. */
    void enter(Gang gang, Pattern workItemIds, int[][] ownValues, Geometry grid, long first, int count) {
        Start[] waves = starts[0];
        gang.start(count, entry, waves[0].scalars, workItemIds);
        for (int i = 0; i < ownSlots.length; i++) {
            if (waves[0].scalars[ownSlots[i]] != waves[waves.length - 1].scalars[ownSlots[i]]) {
                System.arraycopy(ownValues[i], 0, gang.scalars.toWrite(ownSlots[i]), 0, gang.waves.length);
            }
        }
        int[] xs = gang.scalars.toWrite(TTMP_WORKGROUP_ID);
        int[] ys = gang.scalars.toWrite(TTMP_WORKGROUP_ID + 1);
        for (int wave = 0, inGroup = 0, x = grid.x(first), y = grid.y(first); wave < xs.length; wave++) {
            xs[wave] = x;
            ys[wave] = y;
            if (++inGroup == waves.length) {
                inGroup = 0;
                x = x + 1 == (int) grid.workgroups[0] ? 0 : x + 1;
                y += x == 0 ? 1 : 0;
            }
        }
        System.arraycopy(xs, 0, gang.scalars.toWrite(slotX), 0, xs.length);
        System.arraycopy(ys, 0, gang.scalars.toWrite(slotY), 0, ys.length);
        gang.scalars.set(TTMP_WORKGROUP_ID + 2, grid.z(first));
        gang.scalars.set(slotZ, grid.z(first));
    }
}
