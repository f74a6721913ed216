package io.github.cdna4j.core.internal.gang;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Trap;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.Role;
import java.util.List;

/**
 * Runs a vector operation in a gang by lending its operands to one {@link Wave} after another. The operation reads only
 * those, EXEC and M0, and writes no scalar register.
 */
public final class WaveByWave extends GangOperation {
    private static final List<Role> ALL = List.of(Role.values());

    private final Operation operation;
    private final int[] slots;
    private final int[] inputs;
    private final int[] outputs;

    /** Whether the operation needs its own wave's memories. If not, one wave serves all, and stays in the cache. */
    private final boolean needsOwnWave;

    // The arrays of the inputs and outputs, while the operation runs.
    private final int[][] sources;
    private final int[][] results;

    /** For an operation that may read any operand, and writes VDST. */
    public WaveByWave(Operation operation, Instruction instruction) {
        this(operation, instruction, ALL, List.of(Role.VDST), true);
    }

    /** For an operation that reaches no memory. An operand that it writes, but does not read, it must write whole. */
    public WaveByWave(Operation operation, Instruction instruction, List<Role> read, List<Role> written) {
        this(operation, instruction, read, written, false);
    }

    private WaveByWave(
            Operation operation, Instruction instruction, List<Role> read, List<Role> written, boolean needsOwnWave) {
        this.needsOwnWave = needsOwnWave;
        this.operation = operation;
        this.slots = NamedRegisters.slots(instruction, read, Register.EXEC, Register.EXEC + 1, Register.M0);
        this.inputs = NamedRegisters.rows(instruction, read);
        this.outputs = NamedRegisters.rows(instruction, written);
        this.sources = new int[inputs.length][];
        this.results = new int[outputs.length][];
    }

    @Override
    public void execute(Gang gang) {
        execute(gang, gang.schedule.active);
    }

    /** Runs the operation for some of the active waves, at least one. */
    public void execute(Gang gang, long waves) {
        LaneMask mask = gang.masks.allLanesOf(waves);
        for (int i = 0; i < inputs.length; i++) {
            sources[i] = gang.row(inputs[i]).read(mask);
        }
        for (int i = 0; i < outputs.length; i++) {
            results[i] = gang.row(outputs[i]).update(mask);
        }
        long rest = waves;
        try {
            for (; rest != 0; rest &= rest - 1) {
                executeOne(gang, WaveSet.first(rest));
            }
        } catch (Trap raisedAgainByTheWave) {
            gang.schedule.stall(rest);
        }
    }

    private void executeOne(Gang gang, int index) {
        Wave wave = gang.waves[needsOwnWave ? index : 0];
        for (int slot : slots) {
            wave.scalars[slot] = gang.scalars.get(slot, index);
        }
        for (int i = 0; i < inputs.length; i++) {
            System.arraycopy(sources[i], index * LANES, wave.providedRow(inputs[i]), 0, LANES);
        }
        if (outputs.length != 0) {
            wave.providedRow(outputs[outputs.length - 1]);
        }
        operation.execute(wave);
        for (int i = 0; i < outputs.length; i++) {
            System.arraycopy(wave.rows[outputs[i]], 0, results[i], index * LANES, LANES);
        }
    }
}
