package io.github.cdna4j.generator;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes the class that holds a definition's vector loop. It stands apart so that it is loaded only when it can run. */
final class VectorClass {
    private final Adapter adapter;
    private final LaneProgram program;

    VectorClass(Adapter adapter, LaneProgram program) {
        this.adapter = adapter;
        this.program = program;
    }

    byte[] bytes() {
        Type self = Type.getObjectType(adapter.definition().vectorClassName());
        DerivedClass derived = new DerivedClass(self, Type.getType(Object.class));
        VectorConstants constants = new VectorConstants(self);
        derived.defineApart(
                Opcodes.ACC_STATIC,
                new LoopArguments(adapter).loop(),
                code -> new VectorLoop(adapter, program, constants, code).emit());
        constants.defineIn(derived, code -> {});
        return derived.bytes();
    }
}
