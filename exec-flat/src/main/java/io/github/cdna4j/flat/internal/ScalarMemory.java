package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Support;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.Target;
import org.jspecify.annotations.Nullable;

/** Binds the instructions of format SMEM. */
final class ScalarMemory {
    private static final Support CLOCK = Support.approximate("counts the wave's instructions, not time");

    private ScalarMemory() {}

    static @Nullable Support support(Opcode opcode) {
        String name = opcode.canonicalName();
        if (readsClock(name)) {
            return CLOCK;
        }
        boolean defined = name.contains("_atomic_")
                ? atomicOf(name) != null
                : name.contains("_load_") || name.contains("_store_") || controlsCache(name);
        return defined ? Support.EXACT : null;
    }

    static Operation prepare(Instruction instruction, Mode mode) {
        String name = instruction.canonicalName();
        if (name.contains("_load_")) {
            return new ScalarLoad(instruction);
        }
        if (name.contains("_store_")) {
            Element element = Element.ofBytes(instruction.register(Role.DATA0).count() * Integer.BYTES);
            return new ScalarWrite(instruction, Store.of(element, Temporaries.DATA));
        }
        if (readsClock(name)) {
            return new Clock(instruction.register(Role.SDST).index());
        }
        Atomic atomic = atomicOf(name);
        if (atomic == null) {
            return Operation.NONE;
        }
        Target target = instruction.opcode().target();
        return new ScalarWrite(
                instruction, Update.of(atomic, Atomic.bytesOf(name), Temporaries.DATA, Temporaries.DATA, mode, target));
    }

    private static @Nullable Atomic atomicOf(String name) {
        return name.contains("_atomic_") ? Atomic.named(VectorMemory.after("_atomic_", name)) : null;
    }

    private static boolean readsClock(String name) {
        return name.equals("s_memtime") || name.equals("s_memrealtime");
    }

    private static boolean controlsCache(String name) {
        return name.startsWith("s_dcache_") || name.startsWith("s_atc_probe");
    }

    /** Time is the count of the wave's own instructions, so that it is the same in every run. */
    private static final class Clock extends Operation {
        private final int slot;

        Clock(int slot) {
            this.slot = slot;
        }

        @Override
        public void execute(Wave wave) {
            wave.setScalarPair(slot, wave.retired);
        }

        @Override
        public boolean startsBlock() {
            return true;
        }
    }
}
