package io.github.cdna4j.core;

import io.github.cdna4j.isa.Instruction;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;

/**
 * One wavefront: its state, and the means to advance it. A register, lane or range that does not exist raises
 * {@link IndexOutOfBoundsException}. Not thread-safe, and not for users to implement.
 */
public interface Wavefront {
    /** The most lanes that a register holds. */
    int LANES = 64;

    /** The workgroup that the wave belongs to. */
    Workgroup workgroup();

    /** The wave's index in its workgroup. */
    int index();

    /** The wave size: 64, or 32 where that was asked for. */
    int lanes();

    /** What the wave is doing. */
    WaveStatus status();

    /** Why the wave stopped, if its status is {@link WaveStatus#FAULTED}. */
    Optional<Fault> fault();

    /** The instruction at the PC, if there is one. */
    Optional<Site> nextInstruction();

    /** Executes one instruction, unless the wave has ended or waits at a barrier. After a fault, tries again. */
    StepResult step();

    /**
     * Runs this wave alone until it cannot go on, meets a breakpoint or a watchpoint, has executed {@code budget}
     * instructions, or the thread is interrupted.
     */
    StepResult runFor(long budget);

    /**
     * Like {@link #step()}, but executes the given instruction as if it lay at the PC.
     *
     * @throws IllegalArgumentException if the instruction is another target's
     */
    StepResult execute(Instruction instruction);

    /** The address of the next instruction. */
    long pc();

    /** Moves the wave to another instruction. A wave that had ended or faulted can run again. */
    void setPc(long pc);

    /** The mask of active lanes. */
    long exec();

    /** Sets the mask of active lanes. Bits beyond the wave size are dropped. */
    void setExec(long exec);

    /** The vector condition code. */
    long vcc();

    /** Sets the vector condition code. */
    void setVcc(long vcc);

    /** The scalar condition code. */
    boolean scc();

    /** Sets the scalar condition code. */
    void setScc(boolean scc);

    /** The M0 register. */
    int m0();

    /** Sets the M0 register. */
    void setM0(int m0);

    /** The MODE register. */
    int mode();

    /** Sets the MODE register. */
    void setMode(int mode);

    /** An SGPR. */
    int sgpr(int register);

    /** Sets an SGPR. */
    void setSgpr(int register, int value);

    /** An SGPR and the next as one value, low dword first. */
    long sgprPair(int register);

    /** Sets an SGPR and the next, low dword first. */
    void setSgprPair(int register, long value);

    /** A copy of a VGPR, by lane. */
    int[] vgpr(int register);

    /** One lane of a VGPR. */
    int vgpr(int register, int lane);

    /** Sets one lane of a VGPR. */
    void setVgpr(int register, int lane, int value);

    /** Sets every lane of a VGPR, active or not. */
    void setVgpr(int register, IntUnaryOperator valueOfLane);

    /** One lane of a VGPR and the next as one value, low dword first. */
    long vgprPair(int register, int lane);

    /** Sets every lane of a VGPR and the next, low dword first. */
    void setVgprPair(int register, IntToLongFunction valueOfLane);

    /** A copy of an AGPR, by lane. */
    int[] agpr(int register);

    /** One lane of an AGPR. */
    int agpr(int register, int lane);

    /** Sets one lane of an AGPR. */
    void setAgpr(int register, int lane, int value);

    /** Sets every lane of an AGPR, active or not. */
    void setAgpr(int register, IntUnaryOperator valueOfLane);

    /** How much private memory each lane has. */
    int scratchBytes();

    /** Copies bytes out of a lane's private memory. */
    byte[] readScratch(int lane, int offset, int length);

    /** Copies bytes into a lane's private memory. */
    void writeScratch(int lane, int offset, byte[] bytes);
}
