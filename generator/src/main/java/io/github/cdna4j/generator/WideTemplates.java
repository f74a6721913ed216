package io.github.cdna4j.generator;

import static io.github.cdna4j.generator.Names.method;
import static org.objectweb.asm.Type.BOOLEAN_TYPE;
import static org.objectweb.asm.Type.INT_TYPE;
import static org.objectweb.asm.Type.LONG_TYPE;
import static org.objectweb.asm.Type.VOID_TYPE;

import java.lang.invoke.MethodHandles;
import java.util.Optional;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * Writes the WideLoops of a definition, which run over the waves of a gang. Each is a template: a copy of it learns from
 * its class data which sources are uniform.
 */
final class WideTemplates {
    private static final Method RUN = method("run", BOOLEAN_TYPE, Names.BATCH, INT_TYPE, INT_TYPE);
    private static final Type LOOKUP = Type.getType(MethodHandles.Lookup.class);

    private final Adapter adapter;
    private final Optional<LaneProgram> lifted;

    WideTemplates(Adapter adapter, Optional<LaneProgram> lifted) {
        this.adapter = adapter;
        this.lifted = lifted;
    }

    byte[] plain() {
        Type self = Type.getObjectType(adapter.definition().templateName(false));
        DerivedClass derived = begin(self);
        boolean hasLongs = adapter.parameters().contains(LONG_TYPE);
        int counts = lifted.map(program -> program.shiftCounts().orElse(-1)).orElse(-1);
        boolean vectorisesItself = counts >= 0 && !hasLongs;
        derived.defineApart(0, RUN, code -> {
            PlainLoop loop = new PlainLoop(adapter, code, LoopOperands.ofBatch(adapter, code, self));
            if (vectorisesItself) {
                loop.emitForAllLanes();
            } else {
                loop.emitForWaves();
            }
            code.push(true);
        });

        if (vectorisesItself) {
            derived.define(0, method("shiftCounts", INT_TYPE), code -> code.push(counts));
        }
        if (adapter.hasDraft() && lifted.filter(LaneProgram::choosesNoResult).isPresent()) {
            defineDrafts(derived, self);
        }
        derived.define(Opcodes.ACC_STATIC, method("<clinit>", VOID_TYPE), code -> readClassData(code, self));
        return derived.bytes();
    }

    private void defineDrafts(DerivedClass derived, Type self) {
        derived.define(Opcodes.ACC_STATIC, adapter.draft(), adapter::emitDraft);
        derived.defineApart(0, new Method("runDrafts", RUN.getDescriptor()), code -> {
            new PlainLoop(adapter, code, LoopOperands.ofBatch(adapter, code, self)).emitDrafts(self);
            code.push(true);
        });
    }

    byte[] vector(LaneProgram program) {
        Type self = Type.getObjectType(adapter.definition().templateName(true));
        DerivedClass derived = begin(self);
        VectorConstants constants = new VectorConstants(self);
        derived.defineApart(0, RUN, code -> {
            LoopOperands operands = LoopOperands.ofBatch(adapter, code, self);
            declineOtherRoundings(code, operands);
            new WideVectorLoop(program, code, operands, constants).emit();
            code.push(true);
        });
        constants.defineIn(derived, code -> readClassData(code, self));
        return derived.bytes();
    }

    /** A vector loop knows only rounding to nearest. */
    private void declineOtherRoundings(GeneratorAdapter code, LoopOperands operands) {
        if (adapter.parameters().contains(Names.ROUNDING)) {
            Label nearest = code.newLabel();
            operands.pushSetting(Names.ROUNDING);
            code.getStatic(Names.ROUNDING, Names.NEAREST_EVEN, Names.ROUNDING);
            code.ifCmp(Names.ROUNDING, GeneratorAdapter.EQ, nearest);
            code.push(false);
            code.returnValue();
            code.mark(nearest);
        }
    }

    private static DerivedClass begin(Type self) {
        DerivedClass derived = new DerivedClass(self, Names.WIDE_LOOP);
        derived.defineConstant(LoopOperands.UNIFORM, INT_TYPE);
        Method constructor = method("<init>", VOID_TYPE);
        derived.define(0, constructor, code -> {
            code.loadThis();
            code.invokeConstructor(Names.WIDE_LOOP, constructor);
        });
        return derived;
    }

    private static void readClassData(GeneratorAdapter code, Type self) {
        code.invokeStatic(Type.getType(MethodHandles.class), method("lookup", LOOKUP));
        code.invokeStatic(Names.WIDE_LOOP, method("uniformSourcesOf", INT_TYPE, LOOKUP));
        code.putStatic(self, LoopOperands.UNIFORM, INT_TYPE);
    }
}
