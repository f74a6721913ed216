package io.github.cdna4j.alu;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Defines definition} applied to the lanes of many waves. The build generates a template for each name, of
 * which a hidden copy is made for each choice of uniform sources. In a copy the JIT keeps those in registers.
 */
abstract class WideLoop {

    /**
     * Runs over a range of waves. A vector loop notes the lanes that need the plain one in {@link Batch#redone}, or returns
     * false if it has done none.
     */
    abstract boolean run(Batch batch, int fromWave, int toWave);

    /** For a plain loop: the sources that must be uniform for C2 to vectorise it, or -1 if it never does. */
    int shiftCounts() {
        return -1;
    }

    /**
     * For a plain loop whose result is a float: runs over all lanes of some waves without the NaN rule, which takes less
     * than half the time. Returns false if the loop has no such form.
     */
    boolean runDrafts(Batch batch, int fromWave, int toWave) {
        return false;
    }

    /**
     * Makes a loop, or returns null if the definition has no such form.
     *
     * @param uniform a bit for each source dword that is the same in all lanes
     */
    static @Nullable WideLoop copy(LaneFunction function, boolean vector, int uniform) {
        String name = function.getClass().getSimpleName() + (vector ? "$$WideVector" : "$$Wide") + ".template";
        try (InputStream template = WideLoop.class.getResourceAsStream(name)) {
            return template == null
                    ? null
                    : (WideLoop) MethodHandles.lookup()
                            .defineHiddenClassWithClassData(template.readAllBytes(), uniform, true)
                            .lookupClass()
                            .getDeclaredConstructor()
                            .newInstance();
        } catch (IOException | ReflectiveOperationException e) {
            throw new LinkageError("cannot copy " + name, e);
        }
    }

    /** Called by a copy as it is initialised. */
    static int uniformSourcesOf(MethodHandles.Lookup copy) throws IllegalAccessException {
        return MethodHandles.classData(copy, "_", Integer.class);
    }
}
