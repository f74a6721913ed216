package io.github.cdna4j.core.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import java.lang.reflect.Constructor;
import org.jspecify.annotations.Nullable;

/**
 * Chooses between a routine's plain form and its Vector API form. Vector code is very slow until C2 has compiled it,
 * so the plain form runs until the routine is hot and a {@link Warmer} has measured the other to be faster.
 *
 * <p>Each routine keeps one in a static field. It mirrors the state of the JIT, which is the JVM's, and never changes
 * a result.
 */
public abstract class VectorTier {
    /** Whether the JVM has the incubator module. Without it, no class that names the Vector API may be loaded. */
    public static final boolean AVAILABLE =
            ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();

    private final int hotAfter;

    // Racy by design: a lost count or a late flag only delays the change.
    private boolean ready;
    private int countdown;

    /** A routine that is worth warming once its plain form has run so many times. */
    protected VectorTier(int hotAfter) {
        this.hotAfter = hotAfter;
        this.countdown = AVAILABLE ? hotAfter : 0;
    }

    /**
     * Makes the class that stands beside another, with "Vector" before its name. It is loaded by name, since it is compiled
     * later and the JVM may lack its module.
     */
    public static <T> T twinOf(Class<T> plain) {
        String name = plain.getPackageName() + ".Vector" + plain.getSimpleName();
        try {
            Constructor<? extends T> constructor = Class.forName(name, true, plain.getClassLoader())
                    .asSubclass(plain)
                    .getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name + " is missing", e);
        }
    }

    /** Whether to run the vector form this time. Counts towards the routine's heat. */
    public final boolean isReady(Wave wave) {
        return isReady(wave, LANES);
    }

    /** The same for a run over so many lanes, which may be those of many waves. */
    public final boolean isReady(Wave wave, int lanes) {
        if (ready) {
            return true;
        }
        if (countdown > 0) {
            countdown -= Math.max(1, lanes / LANES);
            if (countdown <= 0) {
                request(wave.group.warmer);
            }
        }
        return false;
    }

    private void request(@Nullable Warmer warmer) {
        if (warmer == null || !warmer.accept(this)) {
            postpone();
        }
    }

    /**
     * Runs one form of the routine once, on data of its own. Over 16 consecutive rounds it should take every branch
     * that real use will, or the compiled code is thrown away when real use begins. One thread calls this at a time.
     */
    protected abstract void rehearse(boolean vector, int round);

    /**
     * Calls the vector form with nothing to do, if that can be done. The JIT counts the call all the same, and the Vector
     * API's slow fallbacks do not get hot and take the compiler's time. The price is a profile in which loops seldom
     * run: about 5% for a lane loop, but 20% for the nested ones of a matrix. Returns whether it could.
     */
    protected boolean knock() {
        return false;
    }

    /** Makes the vector form the one that runs. Public for the tests that compare the forms. */
    public final void setReady(boolean isReady) {
        ready = isReady;
    }

    final void postpone() {
        countdown = hotAfter;
    }
}
