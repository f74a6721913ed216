package io.github.cdna4j.decoder;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lines with parameters: the body of a {@code .macro} or of an {@code .irp}. */
final class Macro {
    private final List<String> parameters = new ArrayList<>();
    private final Map<String, String> defaults = new HashMap<>();
    private final Set<String> required = new HashSet<>();
    private final List<Line> body;
    private boolean lastTakesRest;

    Macro(List<Line> body) {
        this.body = body;
    }

    /** Reads the parameters of a {@code .macro} line. */
    void readParameters(Cursor cursor) {
        cursor.accept(',');
        while (!cursor.atEnd()) {
            String name = cursor.name();
            parameters.add(name);
            if (cursor.accept(':')) {
                lastTakesRest = cursor.choice(List.of("REQ", "VARARG")) == 1;
                if (!lastTakesRest) {
                    required.add(name);
                }
            }
            defaults.put(name, cursor.accept('=') ? readValue(cursor) : "");
            cursor.accept(',');
            if (parameters.size() > Budget.MAX_PARAMETERS) {
                throw cursor.error("there are more parameters than the limit of " + Budget.MAX_PARAMETERS);
            }
        }
    }

    /** Reads the arguments of a call, by position or by name. */
    Map<String, String> readArguments(Cursor cursor) {
        Map<String, String> values = new HashMap<>();
        for (int next = 0; !cursor.atEnd(); cursor.accept(',')) {
            int start = cursor.position();
            String name = cursor.word();
            if (!defaults.containsKey(name) || !cursor.accept('=') || cursor.peek() == '=') {
                cursor.moveTo(start);
                if (next == parameters.size()) {
                    throw cursor.error("too many arguments for this macro");
                }
                name = parameters.get(next++);
            }
            String value = lastTakesRest && next == parameters.size() ? cursor.rest() : readValue(cursor);
            if (!value.isEmpty()) {
                values.put(name, value);
            }
        }
        for (String name : required) {
            if (!values.containsKey(name)) {
                throw cursor.error("the macro needs a value for " + Cursor.quote(name));
            }
        }
        return values;
    }

    /** Reads one argument, which ends at a comma, or at a space that no operator adjoins. */
    static String readValue(Cursor cursor) {
        if (cursor.peek() == '"') {
            return cursor.string();
        }
        int start = cursor.next();
        int end = start;
        int depth = 0;
        while (!cursor.atEnd()) {
            char c = cursor.peek();
            int at = cursor.position();
            boolean separated = at > end && !isOperator(c) && !isOperator(cursor.charAt(end - 1));
            if (depth <= 0 && (c == ',' || separated)) {
                break;
            }
            depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
            end = at + 1;
            cursor.moveTo(end);
        }
        return cursor.slice(start, end);
    }

    /** The body with its parameters replaced, and {@code \@} replaced by a count. The lines are kept in the budget. */
    List<Line> expand(Map<String, String> values, int count, Budget budget) {
        List<Line> lines = new ArrayList<>();
        for (Line line : body) {
            budget.step(line);
            Line expanded = line.text().indexOf('\\') < 0 ? line : expand(line, values, count, budget);
            budget.keep(expanded);
            budget.step(expanded);
            lines.add(expanded);
        }
        return lines;
    }

    private Line expand(Line line, Map<String, String> values, int count, Budget budget) {
        String text = line.text();
        StringBuilder result = new StringBuilder();
        int at = 0;
        for (int slash = text.indexOf('\\'); slash >= 0; slash = text.indexOf('\\', at)) {
            result.append(text, at, slash);
            at = slash + 1;
            if (text.startsWith("()", at)) {
                at += 2;
            } else if (text.startsWith("@", at)) {
                result.append(count);
                at++;
            } else {
                while (at < text.length() && Cursor.isWordPart(text.charAt(at))) {
                    at++;
                }
                String name = text.substring(slash + 1, at);
                String value = values.getOrDefault(name, defaults.getOrDefault(name, text.substring(slash, at)));
                budget.admit(line, result.length() + value.length());
                result.append(value);
            }
        }
        return new Line(result.append(text, at, text.length()).toString(), line.number());
    }

    private static boolean isOperator(char c) {
        return "+-*/%<>=&|^~!".indexOf(c) >= 0;
    }
}
