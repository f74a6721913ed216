package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.GlobalMemory;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Snapshot;
import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.WorkgroupId;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Target;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A workgroup: its waves, their LDS, and the order in which they run. A dispatcher reuses it for many in turn. */
public final class Group extends GroupAccess {
    /** The most instructions in one turn of a wave, so that a wave which spins lets the others run. */
    static final int TURN = 1 << 14;

    public final Wave[] waves;
    public final Lds lds;
    public final GlobalMemory memory;
    public final Workspace workspace = new Workspace();

    /** The wave size. Only the FLAT family ever meets one other than 64, and there EXEC's high half stays zero. */
    public int lanes = Wavefront.LANES;

    public String kernelName = "";
    public int x;
    public int y;
    public int z;
    public @Nullable Observer observer;

    /** Brings hot code to its vector form. Without one, only code that is warm already runs in that form. */
    public @Nullable Warmer warmer;

    /** Receives the approximate opcodes that are executed. Groups that run in parallel may share a concurrent set. */
    public Set<Opcode> approximations = new HashSet<>();

    private Program program;
    private int turn;
    private @Nullable Fault fault;
    private boolean ended;

    public Group(Program program, GlobalMemory memory, int waveCount, int ldsBytes, int scratchBytesPerLane) {
        this.program = program;
        this.memory = memory;
        this.lds = new Lds(program.target(), ldsBytes);
        this.waves = new Wave[waveCount];
        for (int i = 0; i < waveCount; i++) {
            waves[i] = new Wave(this, i, workspace, scratchBytesPerLane);
        }
    }

    public Program program() {
        return program;
    }

    public void setProgram(Program program) {
        this.program = program;
    }

    /** Begins a workgroup. The caller has reset LDS and the waves, and given them their entry state. */
    public void start() {
        turn = 0;
        fault = null;
        ended = false;
        if (observer != null) {
            observer.workgroupStarted(this);
        }
    }

    /** Goes on with a workgroup whose waves have run elsewhere, from the first that can run. */
    public void resume() {
        start();
        if (!findRunningWave(0)) {
            releaseBarrier();
        }
    }

    /** Whether every wave has ended. */
    public boolean hasEnded() {
        return ended;
    }

    /** The fault that stopped the workgroup. */
    public @Nullable Fault fault() {
        return fault;
    }

    /** The wave whose turn it is: until the workgroup has ended or faulted, one that can run. */
    public Wave currentWave() {
        return waves[turn];
    }

    /**
     * Runs the waves in turn until all have ended, one faults, or the budget is spent.
     *
     * @return how many instructions were executed
     */
    public long run(long budget) {
        long executed = 0;
        while (executed < budget && !ended && fault == null) {
            executed += Interpreter.run(waves[turn], (int) Math.min(TURN, budget - executed));
            passTurn();
        }
        return executed;
    }

    /** Takes note of what the current wave has done, and moves on to the next that can run. */
    public void passTurn() {
        if (waves[turn].status == WaveStatus.FAULTED) {
            fault = waves[turn].fault;
        } else if (!findRunningWave(turn + 1)) {
            releaseBarrier();
        }
    }

    /** Makes it a wave's turn, and forgets any fault or end: the host may have mended the state. */
    void giveTurn(int wave) {
        turn = wave;
        fault = null;
        ended = false;
    }

    Snapshot saveSchedule() {
        int savedTurn = turn;
        Fault savedFault = fault;
        boolean hadEnded = ended;
        return () -> {
            turn = savedTurn;
            fault = savedFault;
            ended = hadEnded;
        };
    }

    private boolean findRunningWave(int first) {
        for (int i = first; i < first + waves.length; i++) {
            int candidate = i < waves.length ? i : i - waves.length;
            if (waves[candidate].status == WaveStatus.RUNNING) {
                turn = candidate;
                return true;
            }
        }
        return false;
    }

    private void releaseBarrier() {
        for (Wave wave : waves) {
            if (wave.status == WaveStatus.AT_BARRIER) {
                wave.status = WaveStatus.RUNNING;
            }
        }
        ended = !findRunningWave(0);
        if (observer != null && ended) {
            observer.workgroupEnded(this);
        } else if (observer != null) {
            observer.barrierReleased(this);
        }
    }

    @Override
    public Target target() {
        return program.target();
    }

    @Override
    public WorkgroupId id() {
        return new WorkgroupId(x, y, z);
    }

    @Override
    public List<Wavefront> waves() {
        return List.of(waves);
    }

    @Override
    public GlobalMemory memory() {
        return memory;
    }
}
