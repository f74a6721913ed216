package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.Finding;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.Observers;
import io.github.cdna4j.core.internal.PagedMemory;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.internal.check.Checkers;
import io.github.cdna4j.isa.Opcode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One run of a launch: what all of its threads share. */
public final class Job {
    /** The compute units of an MI300X, each of which has 8 waves and 512 vector registers in each of 4 SIMDs. */
    private static final int COMPUTE_UNITS = 304;

    private static final int VISITS_PER_WAVE = 16;
    private static final int MOST_VISITS = 1 << 16;

    final Request request;
    final Geometry grid;
    final EntryState entry;
    final int ldsBytes;
    final int scratchBytes;
    final LaunchMemory memory;

    /** Null if every workgroup runs by itself. */
    final @Nullable GangPlan gangs;

    /** The probe's window that last showed waiting. It changes only in a run that has one thread in any case. */
    int firstWindow = Resident.LEAST_WINDOW;

    private final Engine engine;
    private final @Nullable Checkers checkers;
    private final @Nullable Observer userObserver;
    private final Set<Opcode> approximations = ConcurrentHashMap.newKeySet();

    Job(Engine engine, Request request, LaunchMemory memory, long dispatchId, boolean checking, boolean isStepped) {
        request.check();
        memory.write(request, dispatchId);
        this.engine = engine;
        this.request = request;
        this.memory = memory;
        this.grid = request.geometry;
        this.entry = new EntryState(request, memory, dispatchId);
        this.ldsBytes = (int) request.ldsBytes();
        this.scratchBytes = (int) request.scratchBytes();
        this.userObserver = Observers.of(request.observers);
        boolean isWatched = isStepped || userObserver != null || !(engine.allocations.memory instanceof PagedMemory);
        GangPlan plan = isWatched ? null : GangPlan.of(request, entry.waveCount(0));
        this.checkers = checking && (plan == null || !isProvedClean(request, entry)) ? checkersFor(request) : null;
        this.gangs = checkers == null ? plan : null;
    }

    /** The effort is in proportion to the launch, so that a failure costs little. */
    private static boolean isProvedClean(Request request, EntryState entry) {
        long budget = Math.min(MOST_VISITS, VISITS_PER_WAVE * request.geometry.workgroupCount * entry.waveCount(0));
        return checkersFor(request).cannotFindAny(request.image.program(), entry.address(), budget);
    }

    private static Checkers checkersFor(Request request) {
        return request.kernel.metadata.isCompiled()
                ? Checkers.forCompiledCode(request.kernel.scan(request.target()).blockStarts())
                : new Checkers();
    }

    public long workgroupCount() {
        return grid.workgroupCount;
    }

    /** A workgroup of its own in its entry state, for the host to step. */
    public Workgroup workgroup(long index) {
        int x = grid.x(index);
        int y = grid.y(index);
        int z = grid.z(index);
        int shape = entry.shapeOf(x, y, z);
        Group group = equip(newGroup(shape));
        entry.enter(group, shape, x, y, z);
        return group;
    }

    public void freeMemory() {
        memory.free();
    }

    Group newGroup(int shape) {
        return new Group(
                request.image.program(), engine.allocations.memory, entry.waveCount(shape), ldsBytes, scratchBytes);
    }

    /** Whether a group from another launch has the right size for a shape of this one. */
    boolean fits(Group group, int shape) {
        return group.waves.length == entry.waveCount(shape)
                && group.lds.declaredBytes() == ldsBytes
                && group.waves[0].scratch.bytesPerLane() == scratchBytes;
    }

    /** Whether a gang from another launch has this one's code, and the right size. */
    boolean fits(Gang gang, int size) {
        return gang.groups.length == size
                && gang.mode == entry.mode()
                && gang.groups[0].program() == request.image.program()
                && fits(gang.groups[0], 0);
    }

    Gang newGang(int size) {
        Group[] groups = new Group[size];
        for (int i = 0; i < size; i++) {
            groups[i] = newGroup(0);
        }
        return new Gang(groups, entry.mode(), Order.SHOWS);
    }

    Group equip(Group group) {
        group.setProgram(request.image.program());
        group.kernelName = request.kernel.info.name();
        group.warmer = engine.warmer;
        group.approximations = approximations;
        group.observer = checkers == null ? userObserver : together(userObserver, checkers.newObserver());
        return group;
    }

    static @Nullable Observer together(@Nullable Observer first, Observer second) {
        return first == null ? second : Observers.of(List.of(first, second));
    }

    boolean isObserved() {
        return userObserver != null;
    }

    boolean showsOrder() {
        return request.kernel.scan(request.target()).showsOrder();
    }

    /** As many workgroups as hardware holds at once, so that a kernel which makes progress there does so here. */
    int mostResidents() {
        int waves = (grid.workItemsPerWorkgroup() + 63) / 64;
        int wavesPerUnit = 4 * Math.min(8, 512 / request.kernel.descriptor.vectorRegisters());
        int perUnit = Math.min(wavesPerUnit / waves, request.target().maxLdsBytes() / Math.max(1, ldsBytes));
        return COMPUTE_UNITS * Math.max(1, perUnit);
    }

    List<Opcode> approximateOpcodes() {
        if (approximations.isEmpty()) {
            return List.of();
        }
        Map<String, Opcode> sorted = new TreeMap<>();
        for (Opcode opcode : approximations) {
            sorted.put(opcode.mnemonic(), opcode);
        }
        return List.copyOf(sorted.values());
    }

    public List<Finding> findings() {
        return checkers == null ? List.of() : checkers.findings();
    }
}
