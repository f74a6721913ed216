package io.github.cdna4j.generator;

import static org.objectweb.asm.Type.INT_TYPE;

import org.objectweb.asm.Label;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Emits counted loops. */
final class Loops {
    private Loops() {}

    static void count(GeneratorAdapter code, int counter, Runnable pushStart, Runnable pushEnd, Runnable body) {
        count(code, counter, pushStart, pushEnd, () -> code.push(1), body);
    }

    static void count(
            GeneratorAdapter code,
            int counter,
            Runnable pushStart,
            Runnable pushEnd,
            Runnable pushStep,
            Runnable body) {
        Label done = code.newLabel();
        pushStart.run();
        code.storeLocal(counter);
        Label next = code.mark();
        code.loadLocal(counter);
        pushEnd.run();
        code.ifICmp(GeneratorAdapter.GE, done);
        body.run();
        code.loadLocal(counter);
        pushStep.run();
        code.math(GeneratorAdapter.ADD, INT_TYPE);
        code.storeLocal(counter);
        code.goTo(next);
        code.mark(done);
    }

    /** Pushes the place in a gang's row at which a wave begins. */
    static void pushFirstLane(GeneratorAdapter code, Runnable pushWave) {
        pushWave.run();
        code.push(Names.LANES);
        code.math(GeneratorAdapter.MUL, INT_TYPE);
    }
}
