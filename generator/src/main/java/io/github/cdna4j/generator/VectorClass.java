package io.github.cdna4j.generator;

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
        DerivedClass derived = new DerivedClass(
                Type.getObjectType(adapter.definition().vectorClassName()), Type.getType(Object.class));
        derived.defineApart(new LoopArguments(adapter).loop(),
                code -> new VectorLoop(adapter, program, code).emit());
        return derived.bytes();
    }
}
