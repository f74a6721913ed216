package io.github.cdna4j.junit;

import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.StepResult;
import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.isa.Instruction;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;

/** A wavefront that stands for another. */
abstract class ForwardingWavefront implements Wavefront {
    abstract Wavefront delegate();

    @Override
    public Workgroup workgroup() {
        return delegate().workgroup();
    }

    @Override
    public int index() {
        return delegate().index();
    }

    @Override
    public int lanes() {
        return delegate().lanes();
    }

    @Override
    public WaveStatus status() {
        return delegate().status();
    }

    @Override
    public Optional<Fault> fault() {
        return delegate().fault();
    }

    @Override
    public Optional<Site> nextInstruction() {
        return delegate().nextInstruction();
    }

    @Override
    public StepResult step() {
        return delegate().step();
    }

    @Override
    public StepResult runFor(long budget) {
        return delegate().runFor(budget);
    }

    @Override
    public StepResult execute(Instruction instruction) {
        return delegate().execute(instruction);
    }

    @Override
    public long pc() {
        return delegate().pc();
    }

    @Override
    public void setPc(long pc) {
        delegate().setPc(pc);
    }

    @Override
    public long exec() {
        return delegate().exec();
    }

    @Override
    public void setExec(long exec) {
        delegate().setExec(exec);
    }

    @Override
    public long vcc() {
        return delegate().vcc();
    }

    @Override
    public void setVcc(long vcc) {
        delegate().setVcc(vcc);
    }

    @Override
    public boolean scc() {
        return delegate().scc();
    }

    @Override
    public void setScc(boolean scc) {
        delegate().setScc(scc);
    }

    @Override
    public int m0() {
        return delegate().m0();
    }

    @Override
    public void setM0(int m0) {
        delegate().setM0(m0);
    }

    @Override
    public int mode() {
        return delegate().mode();
    }

    @Override
    public void setMode(int mode) {
        delegate().setMode(mode);
    }

    @Override
    public int sgpr(int register) {
        return delegate().sgpr(register);
    }

    @Override
    public void setSgpr(int register, int value) {
        delegate().setSgpr(register, value);
    }

    @Override
    public long sgprPair(int register) {
        return delegate().sgprPair(register);
    }

    @Override
    public void setSgprPair(int register, long value) {
        delegate().setSgprPair(register, value);
    }

    @Override
    public int[] vgpr(int register) {
        return delegate().vgpr(register);
    }

    @Override
    public int vgpr(int register, int lane) {
        return delegate().vgpr(register, lane);
    }

    @Override
    public void setVgpr(int register, int lane, int value) {
        delegate().setVgpr(register, lane, value);
    }

    @Override
    public void setVgpr(int register, IntUnaryOperator valueOfLane) {
        delegate().setVgpr(register, valueOfLane);
    }

    @Override
    public long vgprPair(int register, int lane) {
        return delegate().vgprPair(register, lane);
    }

    @Override
    public void setVgprPair(int register, IntToLongFunction valueOfLane) {
        delegate().setVgprPair(register, valueOfLane);
    }

    @Override
    public int[] agpr(int register) {
        return delegate().agpr(register);
    }

    @Override
    public int agpr(int register, int lane) {
        return delegate().agpr(register, lane);
    }

    @Override
    public void setAgpr(int register, int lane, int value) {
        delegate().setAgpr(register, lane, value);
    }

    @Override
    public void setAgpr(int register, IntUnaryOperator valueOfLane) {
        delegate().setAgpr(register, valueOfLane);
    }

    @Override
    public int scratchBytes() {
        return delegate().scratchBytes();
    }

    @Override
    public byte[] readScratch(int lane, int offset, int length) {
        return delegate().readScratch(lane, offset, length);
    }

    @Override
    public void writeScratch(int lane, int offset, byte[] bytes) {
        delegate().writeScratch(lane, offset, bytes);
    }

    @Override
    public String toString() {
        return delegate().toString();
    }
}
