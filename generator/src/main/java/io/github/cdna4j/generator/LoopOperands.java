package io.github.cdna4j.generator;

import static org.objectweb.asm.Type.INT_TYPE;
import static org.objectweb.asm.Type.LONG_TYPE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** The locals from which a loop takes its operands. */
final class LoopOperands {
    /** A template's constant, with a bit for each source that is the same in all lanes. */
    static final String UNIFORM = "UNIFORM";

    /** The lanes of the current wave that are active, and its mask operand. */
    final int active;

    final int mask;

    private final Adapter adapter;
    private final LoopArguments arguments;
    private final GeneratorAdapter code;
    private final List<Integer> rows = new ArrayList<>();
    private final Map<Type, Integer> settings = new HashMap<>();

    // Only in a template: the value of each uniform source, and the class that says which those are.
    private final List<Integer> values = new ArrayList<>();
    private final @Nullable Type template;

    private LoopOperands(Adapter adapter, GeneratorAdapter code, @Nullable Type template) {
        this.adapter = adapter;
        this.arguments = new LoopArguments(adapter);
        this.code = code;
        this.template = template;
        this.active = code.newLocal(LONG_TYPE);
        this.mask = code.newLocal(LONG_TYPE);
    }

    /** In a method with the {@link LoopArguments}. */
    static LoopOperands ofArguments(Adapter adapter, GeneratorAdapter code) {
        LoopOperands operands = new LoopOperands(adapter, code, null);
        LoopArguments arguments = operands.arguments;
        operands.fetch(code::loadArg, type -> code.loadArg(arguments.setting(type)));
        code.loadArg(arguments.active());
        code.storeLocal(operands.active);
        if (arguments.hasMask()) {
            code.loadArg(arguments.mask());
            code.storeLocal(operands.mask);
        }
        return operands;
    }

    /** In a method whose parameters are an array of the rows, the mask and the active lanes. */
    static LoopOperands ofRows(Adapter adapter, GeneratorAdapter code) {
        LoopOperands operands = new LoopOperands(adapter, code, null);
        IntConsumer pushRow = row -> {
            code.loadArg(0);
            code.push(row);
            code.arrayLoad(Names.ROW);
        };
        operands.fetch(pushRow, type -> code.visitInsn(Opcodes.ACONST_NULL));
        code.loadArg(1);
        code.storeLocal(operands.mask);
        code.loadArg(2);
        code.storeLocal(operands.active);
        return operands;
    }

    /** In a template's method whose first parameter is a Batch. The loop must {@link #enterWave}. */
    static LoopOperands ofBatch(Adapter adapter, GeneratorAdapter code, Type template) {
        LoopOperands operands = new LoopOperands(adapter, code, template);
        IntConsumer pushRow = row -> {
            operands.pushField("rows", Names.ROWS);
            code.push(row);
            code.arrayLoad(Names.ROW);
        };
        operands.fetch(pushRow, operands::pushSettingOfBatch);
        for (int source = 0; source < adapter.sourceDwords(); source++) {
            operands.pushField("values", Names.ROW);
            code.push(source);
            code.arrayLoad(INT_TYPE);
            operands.values.add(operands.store(INT_TYPE));
        }
        return operands;
    }

    private void pushSettingOfBatch(Type type) {
        pushField("mode", Names.MODE);
        if (type.equals(Names.ROUNDING)) {
            code.invokeVirtual(Names.MODE, adapter.roundingOfMode());
        }
    }

    private void fetch(IntConsumer pushRow, Consumer<Type> pushSetting) {
        for (int row = 0; row < arguments.sourceRows() + arguments.resultRows(); row++) {
            pushRow.accept(row);
            rows.add(store(Names.ROW));
        }
        for (Type type : List.of(Names.MODE, Names.ROUNDING)) {
            if (arguments.setting(type) >= 0) {
                pushSetting.accept(type);
                settings.put(type, store(type));
            }
        }
    }

    private int store(Type type) {
        int local = code.newLocal(type);
        code.storeLocal(local);
        return local;
    }

    void pushField(String name, Type type) {
        code.loadArg(0);
        code.getField(Names.BATCH, name, type);
    }

    /** Takes {@link #active} and {@link #mask} from a batch. */
    void enterWave(Runnable pushWave) {
        pushField("active", Names.MASKS);
        pushWave.run();
        code.arrayLoad(LONG_TYPE);
        code.storeLocal(active);
        if (arguments.hasMask()) {
            pushField("masks", Names.MASKS);
            pushWave.run();
            code.arrayLoad(LONG_TYPE);
            code.storeLocal(mask);
        }
    }

    void pushResultRow(int dword) {
        code.loadLocal(rows.get(arguments.resultRow(dword)));
    }

    void pushSetting(Type type) {
        code.loadLocal(Objects.requireNonNull(settings.get(type)));
    }

    /**
     * Pushes a source in one of two ways, each of which is given the local to load. The JIT keeps just one, since the
     * choice is a constant.
     */
    void pushSource(int source, IntConsumer fromRow, IntConsumer fromValue) {
        if (template == null) {
            fromRow.accept(rows.get(source));
            return;
        }
        Label varies = code.newLabel();
        Label done = code.newLabel();
        code.getStatic(template, UNIFORM, INT_TYPE);
        code.push(1 << source);
        code.math(GeneratorAdapter.AND, INT_TYPE);
        code.ifZCmp(GeneratorAdapter.EQ, varies);
        fromValue.accept(values.get(source));
        code.goTo(done);
        code.mark(varies);
        fromRow.accept(rows.get(source));
        code.mark(done);
    }
}
