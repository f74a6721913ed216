package io.github.cdna4j.core;

import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Program;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Target;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes a workgroup that runs bare instructions. Its waves start with every lane active, clang's default MODE, and
 * zero in every other register. A value out of range raises {@link IllegalArgumentException}.
 */
public final class WorkgroupBuilder {
    private static final int MOST_WORK_ITEMS = 1024;
    private static final int MOST_SCRATCH_BYTES = 1 << 18;

    private final Target target;
    private final List<Observer> observers = new ArrayList<>();
    private byte[] code = new byte[0];
    private @Nullable String assembly;
    private long codeAddress;
    private int waves = 1;
    private int waveSize = Wavefront.LANES;
    private int ldsBytes;
    private int scratchBytes = 4096;
    private @Nullable GlobalMemory memory;

    WorkgroupBuilder(Target target) {
        this.target = target;
        this.ldsBytes = target.maxLdsBytes();
    }

    /** The machine code. A wave ends when it runs past the last instruction. By default there is none. */
    public WorkgroupBuilder code(byte[] bytes) {
        code = bytes.clone();
        assembly = null;
        return this;
    }

    /** The code, as text in LLVM's syntax. */
    public WorkgroupBuilder code(String text) {
        assembly = text;
        return this;
    }

    /** The PC of the first instruction: 0 by default. The code is not placed in global memory. */
    public WorkgroupBuilder codeAddress(long address) {
        require(address % Integer.BYTES == 0, "the code's address must be a multiple of 4", address);
        codeAddress = address;
        return this;
    }

    /** How many waves: 1 by default, and at most 1,024 work-items' worth. */
    public WorkgroupBuilder waves(int count) {
        require(count > 0, "a workgroup needs at least one wave", count);
        waves = count;
        return this;
    }

    /** How many lanes a wave has: 64 by default, or 32 on a target that {@linkplain Target#hasWave32() has it}. */
    public WorkgroupBuilder waveSize(int lanes) {
        if (lanes != Wavefront.LANES && !(lanes == 32 && target.hasWave32())) {
            throw new IllegalArgumentException(
                    "a wave of " + target + " has " + (target.hasWave32() ? "32 or " : "") + "64 lanes, not " + lanes);
        }
        waveSize = lanes;
        return this;
    }

    /** The size of the LDS: by default all that the target has. */
    public WorkgroupBuilder ldsBytes(int bytes) {
        if (bytes < 0 || bytes > target.maxLdsBytes()) {
            throw new IllegalArgumentException(
                    "a workgroup of " + target + " has 0 to " + target.maxLdsBytes() + " bytes of LDS, not " + bytes);
        }
        ldsBytes = bytes;
        return this;
    }

    /** The size of each lane's private memory: 4 KiB by default, and at most 256 KiB. */
    public WorkgroupBuilder scratchBytes(int bytesPerLane) {
        require(
                bytesPerLane >= 0 && bytesPerLane <= MOST_SCRATCH_BYTES,
                "a lane has 0 to " + MOST_SCRATCH_BYTES + " bytes of scratch",
                bytesPerLane);
        scratchBytes = bytesPerLane;
        return this;
    }

    /** The global memory: by default one in which nothing is mapped. See {@link DeviceMemory#paged()}. */
    public WorkgroupBuilder memory(GlobalMemory global) {
        memory = global;
        return this;
    }

    /** Adds an observer. */
    public WorkgroupBuilder observer(Observer observer) {
        observers.add(observer);
        return this;
    }

    /**
     * Makes a new workgroup.
     *
     * @throws io.github.cdna4j.decoder.AssemblyException if the text of the code has a mistake
     */
    public Workgroup build() {
        require(
                waves <= MOST_WORK_ITEMS / waveSize,
                "a workgroup has at most " + MOST_WORK_ITEMS + " work-items",
                (long) waves * waveSize);
        Program empty = new Program(target, codeAddress, new int[0]);
        Group group = new Group(empty, memory != null ? memory : DeviceMemory.paged(), waves, ldsBytes, scratchBytes);
        group.lanes = waveSize;
        for (Wave wave : group.waves) {
            wave.reset(codeAddress, Mode.DEFAULT, -1);
        }
        if (assembly != null) {
            group.load(assembly);
        } else {
            group.load(code);
        }
        for (Observer observer : observers) {
            group.addObserver(observer);
        }
        return group;
    }

    private static void require(boolean holds, String rule, long value) {
        if (!holds) {
            throw new IllegalArgumentException(rule + ", not " + value);
        }
    }
}
