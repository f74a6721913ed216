package io.github.cdna4j.core;

import io.github.cdna4j.isa.Target;
import java.util.List;

/**
 * Wavefronts that share LDS and barriers. A wave or a range that does not exist raises
 * {@link IndexOutOfBoundsException}. Not thread-safe, and not for users to implement.
 */
public interface Workgroup {
    /** Begins a workgroup that runs bare instructions, with no code object and no device. */
    static WorkgroupBuilder builder(Target target) {
        return new WorkgroupBuilder(target);
    }

    /** The GPU that is emulated. */
    Target target();

    /** The workgroup's place in its grid. */
    WorkgroupId id();

    /** The waves, by index. */
    List<Wavefront> waves();

    /** One wave. */
    Wavefront wave(int index);

    /** The global memory that the waves reach. */
    GlobalMemory memory();

    /** The declared size of the LDS. */
    int ldsBytes();

    /** Copies bytes out of the LDS. */
    byte[] readLds(int offset, int length);

    /** The little-endian dword at a byte offset of the LDS. */
    int ldsDword(int offset);

    /** Copies bytes into the LDS. */
    void writeLds(int offset, byte[] bytes);

    /** The address at which a {@link Site#codeOffset()} of 0 lies. */
    long codeAddress();

    /**
     * The address of a label in the text that was given to {@link #load(String)} or to the builder.
     *
     * @throws IllegalArgumentException if there is no such label
     */
    long addressOf(String label);

    /**
     * Replaces the code, and sends every wave to its start. A wave ends when it runs past the last instruction.
     * Registers and memory keep their values; breakpoints are removed; observers see a new workgroup start.
     *
     * @throws IllegalArgumentException if the length is not a multiple of 4
     */
    void load(byte[] code);

    /**
     * Like {@link #load(byte[])}, from text in LLVM's syntax.
     *
     * @throws io.github.cdna4j.decoder.AssemblyException if the text has a mistake
     */
    void load(String assembly);

    /** Executes one instruction. The waves that can run take turns. After a fault, tries the instruction again. */
    StepResult step();

    /**
     * Runs until every wave has ended, or one faults or meets a breakpoint or a watchpoint, or the waves together have
     * executed {@code budget} instructions, or the thread is interrupted.
     */
    StepResult runFor(long budget);

    /** Stops each wave before it executes the instruction at an address. The next step or run executes it. */
    void addBreakpoint(long pc);

    /** Removes a breakpoint, if there is one. */
    void removeBreakpoint(long pc);

    /** Stops a wave after an instruction that touches the watched range. */
    void addWatchpoint(Watchpoint watchpoint);

    /** Removes a watchpoint, if there is one. */
    void removeWatchpoint(Watchpoint watchpoint);

    /** Adds an observer. One that comes late is first told {@link Observer#workgroupStarted}. */
    void addObserver(Observer observer);

    /** Removes an observer, if it is there. */
    void removeObserver(Observer observer);

    /** Saves the code, the waves, their scratch, the LDS, and what {@link GlobalMemory#save()} saves. */
    Snapshot save();
}
