package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.StepResult;
import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.Target;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;

/** The half of a {@link Wave} that faces the host, with the checks that operations do without. It has no state. */
public abstract sealed class WaveAccess implements Wavefront permits Wave {
    private Wave wave() {
        return (Wave) this;
    }

    @Override
    public int lanes() {
        return wave().group.lanes;
    }

    @Override
    public Optional<Site> nextInstruction() {
        try {
            return Optional.of(wave().group.program().decode(pc()));
        } catch (Trap notAnInstruction) {
            return Optional.empty();
        }
    }

    @Override
    public StepResult step() {
        return wave().group.stepper().step(wave(), null);
    }

    @Override
    public StepResult runFor(long budget) {
        return wave().group.stepper().run(wave(), budget);
    }

    @Override
    public StepResult execute(Instruction instruction) {
        Target target = workgroup().target();
        if (instruction.opcode().target() != target) {
            throw new IllegalArgumentException("this " + instruction.opcode().mnemonic() + " is for "
                    + instruction.opcode().target() + ", but the wave is of " + target);
        }
        return wave().group.stepper().step(wave(), instruction);
    }

    @Override
    public void setPc(long pc) {
        wave().pc = pc;
        if (status() != WaveStatus.AT_BARRIER) {
            wave().status = WaveStatus.RUNNING;
            wave().fault = null;
        }
    }

    @Override
    public void setVcc(long vcc) {
        wave().setScalarPair(Register.VCC, vcc);
    }

    @Override
    public void setM0(int m0) {
        wave().scalars[Register.M0] = m0;
    }

    @Override
    public int mode() {
        return wave().mode;
    }

    @Override
    public void setMode(int mode) {
        wave().mode = mode;
    }

    @Override
    public int sgpr(int register) {
        return wave().scalars[sgprs(register, 1)];
    }

    @Override
    public void setSgpr(int register, int value) {
        wave().scalars[sgprs(register, 1)] = value;
    }

    @Override
    public long sgprPair(int register) {
        return wave().scalarPair(sgprs(register, 2));
    }

    @Override
    public void setSgprPair(int register, long value) {
        wave().setScalarPair(sgprs(register, 2), value);
    }

    private int sgprs(int first, int count) {
        int existing = switch (workgroup().target()) {
            case GFX700 -> 104;
            case GFX802, GFX900, GFX942, GFX950 -> 102;
            case GFX1100, GFX1200 -> 106;
        };
        Ranges.checkIndex("s", first, existing);
        Ranges.checkIndex("s", first + count - 1, existing);
        return first;
    }

    @Override
    public int[] vgpr(int register) {
        return Arrays.copyOf(vgprRow(register), lanes());
    }

    @Override
    public int vgpr(int register, int lane) {
        return vgprRow(register)[checked(lane)];
    }

    @Override
    public void setVgpr(int register, int lane, int value) {
        vgprRow(register)[checked(lane)] = value;
    }

    @Override
    public void setVgpr(int register, IntUnaryOperator valueOfLane) {
        fill(vgprRow(register), valueOfLane);
    }

    @Override
    public long vgprPair(int register, int lane) {
        return Integer.toUnsignedLong(vgpr(register, lane)) | (long) vgpr(register + 1, lane) << 32;
    }

    @Override
    public void setVgprPair(int register, IntToLongFunction valueOfLane) {
        int[] low = vgprRow(register);
        int[] high = vgprRow(register + 1);
        for (int lane = 0; lane < lanes(); lane++) {
            long value = valueOfLane.applyAsLong(lane);
            low[lane] = (int) value;
            high[lane] = (int) (value >>> 32);
        }
    }

    @Override
    public int[] agpr(int register) {
        return agprRow(register).clone();
    }

    @Override
    public int agpr(int register, int lane) {
        return agprRow(register)[checked(lane)];
    }

    @Override
    public void setAgpr(int register, int lane, int value) {
        agprRow(register)[checked(lane)] = value;
    }

    @Override
    public void setAgpr(int register, IntUnaryOperator valueOfLane) {
        fill(agprRow(register), valueOfLane);
    }

    private int[] vgprRow(int register) {
        return wave().providedRow(Ranges.checkIndex("v", register, Wave.VECTOR_REGISTERS));
    }

    private int[] agprRow(int register) {
        if (!workgroup().target().isCdna()) {
            throw new IndexOutOfBoundsException(workgroup().target() + " has no AGPRs");
        }
        return wave().providedRow(Wave.FIRST_AGPR + Ranges.checkIndex("a", register, Wave.VECTOR_REGISTERS));
    }

    private int checked(int lane) {
        return Ranges.checkIndex("lane ", lane, lanes());
    }

    private void fill(int[] row, IntUnaryOperator valueOfLane) {
        for (int lane = 0; lane < lanes(); lane++) {
            row[lane] = valueOfLane.applyAsInt(lane);
        }
    }

    @Override
    public int scratchBytes() {
        return wave().scratch.bytesPerLane();
    }

    @Override
    public byte[] readScratch(int lane, int offset, int length) {
        return scratch(lane, offset, length).read(offset, length);
    }

    @Override
    public void writeScratch(int lane, int offset, byte[] bytes) {
        scratch(lane, offset, bytes.length).write(offset, bytes);
    }

    private ByteView scratch(int lane, int offset, int length) {
        Ranges.checkBytes("a lane's scratch", offset, length, scratchBytes());
        return new ByteView(wave().scratch.words((offset + length + 3) / Integer.BYTES), checked(lane), LANES);
    }

    @Override
    public String toString() {
        return "wave " + index() + " of workgroup " + workgroup().id() + " at 0x" + Long.toHexString(pc());
    }
}
