package io.github.cdna4j.generator;

import io.github.cdna4j.generator.Node.Lanes;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** The constant vectors of one loop, as static fields. C2 has far less to inline for a field than for a broadcast. */
final class VectorConstants {
    private record Constant(Type type, Consumer<GeneratorAdapter> create) {}

    private final Type owner;
    private final Map<String, Constant> byName = new TreeMap<>();

    VectorConstants(Type owner) {
        this.owner = owner;
    }

    void push(GeneratorAdapter code, Lanes lanes, long bits) {
        push(
                code,
                lanes + "_" + Long.toHexString(bits),
                lanes,
                init -> new VectorCalls(init).pushConstant(lanes, bits));
    }

    /** The vector whose lane n holds bit n. */
    void pushLaneBits(GeneratorAdapter code) {
        push(code, "LANE_BITS", Lanes.INT, init -> {
            VectorCalls calls = new VectorCalls(init);
            calls.pushSpecies(Lanes.INT);
            init.getStatic(Names.LANE_TIER, "LANE_BITS", Names.ROW);
            init.push(0);
            calls.load();
        });
    }

    private void push(GeneratorAdapter code, String name, Lanes lanes, Consumer<GeneratorAdapter> create) {
        byName.putIfAbsent(name, new Constant(VectorCalls.typeOf(lanes), create));
        code.getStatic(owner, name, VectorCalls.typeOf(lanes));
    }

    /** Adds the fields that have been pushed, and the class's initialiser, which also does other work. */
    void defineIn(DerivedClass derived, Consumer<GeneratorAdapter> otherWork) {
        byName.forEach((name, constant) -> derived.defineConstant(name, constant.type()));
        derived.define(Opcodes.ACC_STATIC, Names.method("<clinit>", Type.VOID_TYPE), code -> {
            otherWork.accept(code);
            byName.forEach((name, constant) -> {
                constant.create().accept(code);
                code.putStatic(owner, name, constant.type());
            });
        });
    }
}
