package io.github.cdna4j.core.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.RegisterFile;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A wavefront as operations see it: its registers are bare arrays. */
public final class Wave extends WaveAccess {
    /** How many VGPRs there are, and how many AGPRs. */
    public static final int VECTOR_REGISTERS = 256;

    /** The row of a0. */
    public static final int FIRST_AGPR = VECTOR_REGISTERS;

    /** The first of the rows in which an instruction keeps its intermediate values. */
    public static final int FIRST_TEMPORARY = 2 * VECTOR_REGISTERS;

    public static final int TEMPORARY_ROWS = 32;

    /** Two scalar slots that always hold zero. Below them, a slot is the register with that operand number. */
    public static final int ZERO = 128;

    /** The scalar slot that holds SCC, as 0 or 1. The slot above holds zero. */
    public static final int SCC = 130;

    /** Like {@link #SCC}, but up to date only in an instruction that names the operand. */
    static final int VCCZ = 132;

    static final int EXECZ = 134;

    /** The first of four scalar slots in which an instruction keeps its intermediate values. */
    public static final int TEMPORARY_SCALAR = 136;

    public static final int SCALAR_SLOTS = 140;

    /** VGPRs, AGPRs and temporaries. A row exists from when {@link #provide} covers it.  */
    public final int[][] rows = new int[FIRST_TEMPORARY + TEMPORARY_ROWS][];

    public final int[] scalars = new int[SCALAR_SLOTS];
    public final Group group;
    public final Workspace workspace;
    public final Scratch scratch;
    public long pc;
    public int mode;
    public WaveStatus status = WaveStatus.ENDED;

    /** Instructions executed, as of the end of the last block. The clock of {@code s_memtime}. */
    public long retired;

    /** Set by an operation that ends its block, to give other waves a turn. */
    public boolean yielding;

    public @Nullable Fault fault;

    /** The interpreter's note of the code prepared for the current MODE. */
    @Nullable
    PreparedCode code;

    private final int index;
    private int vgprCount;
    private int agprCount;

    Wave(Group group, int index, Workspace workspace, int scratchBytes) {
        this.group = group;
        this.index = index;
        this.workspace = workspace;
        this.scratch = new Scratch(scratchBytes);
        System.arraycopy(workspace.temporaries, 0, rows, FIRST_TEMPORARY, TEMPORARY_ROWS);
    }

    /** The place in {@link #rows} of a VGPR or an AGPR. */
    public static int rowOf(Register register) {
        return register.file() == RegisterFile.AGPR ? FIRST_AGPR + register.index() : register.index();
    }

    /** Makes the wave new: every register and all of scratch read as zero. */
    public void reset(long entry, int initialMode, long exec) {
        Arrays.fill(scalars, 0);
        setExec(exec);
        restart(entry, initialMode);
    }

    /** Like {@link #reset}, but with the scalar slots and the v0 that a dispatcher has made once. */
    public void enter(long entry, int initialMode, int[] initialScalars, int[] workItemIds) {
        System.arraycopy(initialScalars, 0, scalars, 0, SCALAR_SLOTS);
        restart(entry, initialMode);
        System.arraycopy(workItemIds, 0, providedRow(0), 0, LANES);
    }

    private void restart(long entry, int initialMode) {
        clearRegisters(initialMode);
        scratch.reset();
        pc = entry;
        status = WaveStatus.RUNNING;
        retired = 0;
    }

    /** Makes every vector register read as zero, sets MODE, and forgets any fault. */
    public void clearRegisters(int newMode) {
        vgprCount = 0;
        agprCount = 0;
        mode = newMode;
        fault = null;
    }

    /** Makes sure that so many VGPRs and AGPRs exist. A short kernel thus pays only for the registers it names. */
    public void provide(int vgprs, int agprs) {
        if (vgprs > vgprCount) {
            zeroRows(vgprCount, vgprs);
            vgprCount = vgprs;
        }
        if (agprs > agprCount) {
            zeroRows(FIRST_AGPR + agprCount, FIRST_AGPR + agprs);
            agprCount = agprs;
        }
    }

    private void zeroRows(int from, int to) {
        for (int row = from; row < to; row++) {
            if (rows[row] == null) {
                rows[row] = new int[LANES];
            } else {
                Arrays.fill(rows[row], 0);
            }
        }
    }

    /** The row of any VGPR or AGPR, even one that no instruction has named yet. */
    public int[] providedRow(int row) {
        if (row < FIRST_AGPR) {
            provide(row + 1, 0);

        } else {
            provide(0, row - FIRST_AGPR + 1);
        }
        return rows[row];
    }

    public boolean isProvided(int row) {
        return row < FIRST_AGPR ? row < vgprCount : row - FIRST_AGPR < agprCount;
    }

    public void setScalar(int slot, int value) {
        scalars[slot] = value;
    }

    public long scalarPair(int slot) {
        return scalars[slot] & 0xffff_ffffL | (long) scalars[slot + 1] << 32;
    }

    public void setScalarPair(int slot, long value) {
        scalars[slot] = (int) value;
        scalars[slot + 1] = (int) (value >>> 32);
    }

    @Override
    public long exec() {
        return scalarPair(Register.EXEC);
    }

    @Override
    public void setExec(long exec) {
        setScalarPair(Register.EXEC, exec & -1L >>> LANES - group.lanes);
    }

    @Override
    public long vcc() {
        return scalarPair(Register.VCC);
    }

    @Override
    public int m0() {
        return scalars[Register.M0];
    }

    @Override
    public boolean scc() {
        return scalars[SCC] != 0;
    }

    @Override
    public void setScc(boolean scc) {
        scalars[SCC] = scc ? 1 : 0;
    }

    @Override
    public Workgroup workgroup() {
        return group;
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public WaveStatus status() {
        return status;
    }

    @Override
    public Optional<Fault> fault() {
        return Optional.ofNullable(fault);
    }

    @Override
    public long pc() {
        return pc;
    }
}
