package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.Liveness;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.Role;

/** Compilers use the 64-bit multiply-adds for 32 bits too, and never read their flags. A gang computes what is read. */
final class Narrowing {
    private Narrowing() {}

    /** The function, or a cheaper one that gives all that the program will read of it. */
    static LaneFunction of(LaneFunction function, LaneBinding binding, Gang gang, Instruction instruction) {
        String name = function.name();
        if (!name.equals("v_mad_u64_u32") && !name.equals("v_mad_i64_i32")) {
            return function;
        }
        Liveness liveness = gang.liveness(instruction);
        Register flags = instruction.register(Role.SDST);
        Register value = instruction.register(Role.VDST);
        if (!liveness.isDead(flags, 0) || !liveness.isDead(flags, 1)) {
            return function;
        }
        if (binding.resultRow() != Wave.rowOf(value) || !liveness.isDead(value, 1)) {
            return Definitions.lanes(name + " flagless").bind(binding);
        }
        return Definitions.lanes("v_mad_u64_u32 low")
                .bind(new LaneBinding(
                        binding.sources().subList(0, 3),
                        binding.mask(),
                        binding.resultRow(),
                        binding.flagSlot(),
                        binding.active(),
                        binding.mode()));
    }
}
