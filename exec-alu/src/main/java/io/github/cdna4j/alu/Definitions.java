package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Wave;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the classes that the build derived from {@link Defines}. Each is loaded when it is first asked for. */
final class Definitions {
    static final LaneBinding UNBOUND = new LaneBinding(
            List.of(), LaneBinding.NO_MASK, Wave.FIRST_TEMPORARY, 0, LaneBinding.ALL_LANES, new Mode(Mode.DEFAULT));

    private static final String PREFIX = Definitions.class.getPackageName() + ".Derived$";
    private static final Map<String, Optional<Operation>> PROTOTYPES = new ConcurrentHashMap<>();

    private Definitions() {}

    static boolean has(String name) {
        return prototype(name).isPresent();
    }

    /** An unbound function whose name must exist. */
    static LaneFunction lanes(String name) {
        return (LaneFunction) require(name);
    }

    /** An unbound function whose name must exist. */
    static ScalarFunction scalar(String name) {
        return (ScalarFunction) require(name);
    }

    private static Operation require(String name) {
        Optional<Operation> prototype = prototype(name);
        if (prototype.isEmpty()) {
            throw new IllegalArgumentException("nothing defines " + name);
        }
        return prototype.get();
    }

    private static Optional<Operation> prototype(String name) {
        Optional<Operation> prototype = PROTOTYPES.get(name);
        if (prototype == null) {
            prototype = load(name);
            PROTOTYPES.put(name, prototype);
        }
        return prototype;
    }

    private static Optional<Operation> load(String name) {
        try {
            Class<?> derived = Class.forName(PREFIX + name.replace(' ', '$'));
            return Optional.of((Operation) derived.getDeclaredConstructor().newInstance());
        } catch (ClassNotFoundException undefined) {
            return Optional.empty();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the class derived for " + name + " is broken", e);
        }
    }
}
