package io.github.cdna4j.decoder;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The labels and assigned symbols of one pass over the text, which looks ahead by asking the pass before it. */
final class Symbols {
    private final Map<String, Value> earlierPass;
    private final Map<String, Value> values = new HashMap<>();
    private final Map<String, Integer> labels = new LinkedHashMap<>();
    private final Set<String> labelsOutsideCode = new HashSet<>();
    private final Map<String, Integer> numberedLabelCounts = new HashMap<>();

    private int nameChars;
    private int unresolved;
    private @Nullable Use firstUnresolved;

    private record Use(String symbol, Cursor cursor, int position) {}

    Symbols(Map<String, Value> earlierPass) {
        this.earlierPass = earlierPass;
    }

    Map<String, Value> values() {
        return values;
    }

    Map<String, Integer> labels() {
        return labels;
    }

    boolean isDefined(String name) {
        return values.containsKey(name);
    }

    Value get(String name) {
        Value value = values.get(name);
        if (value != null) {
            return value;
        }
        Value ahead = earlierPass.get(name);
        return ahead != null ? ahead.asLate() : Value.unknown(name);
    }

    /** The nearest label with a number for its name, before or after here. */
    Value numbered(String number, boolean forward) {
        int count = numberedLabelCounts.getOrDefault(number, 0);
        Value value = get(instance(number, forward ? count + 1 : count));
        return value.missing() == null ? value : Value.unknown(number.concat(forward ? "f" : "b"));
    }

    void assign(String name, Value value, Cursor cursor, int position) {
        if (labels.containsKey(name) || labelsOutsideCode.contains(name)) {
            throw cursor.errorAt(position, Cursor.quote(name) + " is already a label");
        }
        put(name, value, cursor, position);
    }

    /** Defines a label at an offset in the code, or outside the code if the offset is negative. */
    void label(String name, int offset, Cursor cursor, int position) {
        Value value = offset < 0 ? Value.unknown(name) : Value.address(offset);
        if (Cursor.isDigit(name.charAt(0))) {
            int count = numberedLabelCounts.getOrDefault(name, 0) + 1;
            numberedLabelCounts.put(name, count);
            put(instance(name, count), value, cursor, position);
            return;
        }
        if (isDefined(name)) {
            throw cursor.errorAt(position, Cursor.quote(name) + " is already defined");
        }
        put(name, value, cursor, position);
        if (offset < 0) {
            labelsOutsideCode.add(name);
        } else {
            labels.put(name, offset);
        }
    }

    /** Notes that code was made from a symbol without a value, so that the pass must be repeated. */
    void reportUnresolved(String symbol, Cursor cursor, int position) {
        if (unresolved++ == 0) {
            firstUnresolved = new Use(symbol, cursor, position);
        }
    }

    int unresolved() {
        return unresolved;
    }

    /** Whether this pass knows more values than the one before, so that another could get further. */
    boolean hasLearnt() {
        return known(values) > known(earlierPass);
    }

    private static int known(Map<String, Value> symbols) {
        int known = 0;
        for (Value value : symbols.values()) {
            known += value.missing() == null ? 1 : 0;
        }
        return known;
    }

    AssemblyException unresolvedError() {
        Use use = Objects.requireNonNull(firstUnresolved);
        return use.cursor().errorAt(use.position(), whyUnknown(use.symbol()));
    }

    String whyUnknown(String symbol) {
        String quoted = Cursor.quote(symbol);
        if (labelsOutsideCode.contains(symbol)) {
            return quoted + " lies outside the code, so it needs a linker: build a code object with clang";
        }
        if (isDefined(symbol)) {
            return quoted + " is defined by itself, or through too many symbols further down";
        }
        return "unknown symbol " + quoted + Suggestions.among(values.keySet(), symbol);
    }

    private void put(String name, Value value, Cursor cursor, int position) {
        nameChars += values.put(name, value) == null ? name.length() : 0;
        if (values.size() > Budget.MAX_SYMBOLS || nameChars > Budget.MAX_SYMBOL_CHARS) {
            throw cursor.errorAt(
                    position,
                    "the symbols pass the limit of " + Budget.MAX_SYMBOLS + " names or " + Budget.MAX_SYMBOL_CHARS
                            + " characters");
        }
    }

    private static String instance(String number, int count) {
        return number.concat("#").concat(Integer.toString(count));
    }
}
