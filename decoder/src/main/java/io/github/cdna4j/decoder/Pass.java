package io.github.cdna4j.decoder;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One pass over a text: labels, assignments and instructions, and the directives that steer which lines count. */
final class Pass {
    private final InstructionAssembler instructions;
    private final Budget budget;
    private final Symbols symbols;
    private final Code code = new Code();
    private final Expressions expressions;
    private final Directives directives;
    private final Map<String, Macro> macros = new HashMap<>();

    private int depth;
    private int macrosDefined;
    private int macroCalls;
    private boolean hasKernelDescriptor;
    private boolean leavingMacro;
    private boolean ended;

    Pass(InstructionAssembler instructions, Budget budget, Symbols symbols) {
        this.instructions = instructions;
        this.budget = budget;
        this.symbols = symbols;
        this.expressions = new Expressions(symbols, code);
        this.directives = new Directives(instructions.target(), expressions, code);
        budget.startPass();
    }

    Assembly result() {
        return new Assembly(code.bytes(), symbols.labels(), code.origins(), hasKernelDescriptor);
    }

    void run(List<Line> lines) {
        Blocks rest = new Blocks(lines, budget);
        while (rest.hasNext() && !leavingMacro && !ended) {
            statement(new Cursor(rest.next()), rest);
        }
    }

    private void statement(Cursor cursor, Blocks rest) {
        while (!cursor.atEnd()) {
            int position = cursor.position();
            String name = cursor.peek() == '"' ? cursor.name() : cursor.token();
            int end = cursor.position();
            if (name.isEmpty()) {
                throw cursor.unexpected("an instruction, a label or a directive");
            } else if (cursor.accept(':')) {
                symbols.label(name, directives.inCode() ? code.size() : -1, cursor, position);
            } else if (cursor.accept('=')) {
                assign(name, cursor, position);
            } else {
                cursor.moveTo(end);
                command(name, cursor, position, rest);
                return;
            }
        }
    }

    private void command(String name, Cursor cursor, int position, Blocks rest) {
        Macro macro = macros.isEmpty() ? null : macros.get(name);
        if (macro != null) {
            runExpansion(macro, macro.readArguments(cursor), macroCalls++, cursor);
            leavingMacro = false;
        } else if (name.startsWith(".")) {
            directive(name.toLowerCase(Locale.ROOT), cursor, position, rest);
        } else if (!directives.inCode()) {
            throw cursor.errorAt(position, "an instruction must be in a section of code; write .text before it");
        } else if (code.size() % 4 != 0) {
            throw cursor.errorAt(
                    position, "an instruction must start at a multiple of 4 bytes; write .p2align 2 before it");
        } else {
            code.instruction(instructions.assemble(name, cursor, expressions, code.size()), cursor);
        }
    }

    private void directive(String name, Cursor cursor, int position, Blocks rest) {
        switch (name) {
            case ".set", ".equ", ".equiv" -> {
                String symbol = cursor.name();
                cursor.expect(',');
                assign(symbol, cursor, position);
            }
            case ".macro" -> {
                String macroName = cursor.name();
                Macro macro = new Macro(rest.body(Blocks.Kind.MACRO, cursor, position));
                macro.readParameters(cursor);
                if (macros.put(macroName, macro) != null) {
                    throw cursor.errorAt(position, Cursor.quote(macroName) + " is already a macro");
                }
                if (++macrosDefined > Budget.MAX_MACROS) {
                    throw cursor.errorAt(position, "there are more macros than the limit of " + Budget.MAX_MACROS);
                }
            }
            case ".purgem" -> macros.remove(cursor.name());
            case ".exitm" -> {
                if (depth == 0) {
                    throw cursor.errorAt(position, ".exitm is outside any macro");
                }
                leavingMacro = true;
            }
            case ".rept", ".irp" -> repeat(name, cursor, rest.body(Blocks.Kind.REPEAT, cursor, position));
            case ".amdhsa_kernel" -> {
                rest.body(Blocks.Kind.KERNEL, cursor, position);
                hasKernelDescriptor = true;
            }
            case ".end" -> ended = true;
            default -> {
                if (Blocks.isConditional(name)) {
                    conditional(name, cursor, position, rest);
                } else {
                    directives.run(name, cursor, position);
                }
            }
        }
    }

    private void assign(String name, Cursor cursor, int position) {
        if (name.equals(".")) {
            throw cursor.errorAt(position, "the current offset cannot be assigned; use .fill or .p2align");
        }
        symbols.assign(name, expressions.deferred(cursor), cursor, position);
        cursor.expectEnd();
    }

    private void repeat(String name, Cursor cursor, List<Line> body) {
        if (name.equals(".rept")) {
            int count = expressions.bounded(cursor, 0, Integer.MAX_VALUE);
            cursor.expectEnd();
            for (int i = 0; i < count && !body.isEmpty() && !leavingMacro && !ended; i++) {
                runNested(body, cursor);
            }
            return;
        }
        String parameter = cursor.name();
        Macro macro = new Macro(body);
        cursor.accept(',');
        do {
            runExpansion(macro, Map.of(parameter, Macro.readValue(cursor)), macroCalls, cursor);
            cursor.accept(',');
        } while (!cursor.atEnd());
    }

    private void conditional(String first, Cursor firstCursor, int position, Blocks rest) {
        String name = first;
        Cursor cursor = firstCursor;
        List<Line> chosen = null;
        while (!name.equals(".endif")) {
            boolean holds = chosen == null && holds(name, cursor);
            List<Line> body = rest.body(Blocks.Kind.CONDITIONAL, firstCursor, position);
            chosen = holds ? body : chosen;
            cursor = new Cursor(rest.last());
            name = cursor.lowerCaseWord();
        }
        if (chosen != null) {
            runNested(chosen, firstCursor);
        }
    }

    private boolean holds(String name, Cursor cursor) {
        boolean holds = switch (name) {
            case ".else" -> true;
            case ".ifdef" -> symbols.isDefined(cursor.name());
            case ".ifndef", ".ifnotdef" -> !symbols.isDefined(cursor.name());
            case ".ifb" -> cursor.rest().isEmpty();
            case ".ifnb" -> !cursor.rest().isEmpty();
            case ".ifc", ".ifnc" -> {
                String left = Macro.readValue(cursor);
                cursor.expect(',');
                yield left.equals(Macro.readValue(cursor)) == name.equals(".ifc");
            }
            case ".ifeq" -> expressions.known(cursor) == 0;
            case ".ifgt" -> expressions.known(cursor) > 0;
            case ".ifge" -> expressions.known(cursor) >= 0;
            case ".iflt" -> expressions.known(cursor) < 0;
            case ".ifle" -> expressions.known(cursor) <= 0;
            default -> expressions.known(cursor) != 0;
        };
        cursor.expectEnd();
        return holds;
    }

    private void runExpansion(Macro macro, Map<String, String> values, int count, Cursor cursor) {
        List<Line> lines = macro.expand(values, count, budget);
        int definedBefore = macrosDefined;
        runNested(lines, cursor);
        if (macrosDefined == definedBefore) { // otherwise a new macro may still hold them
            budget.release(lines);
        }
    }

    private void runNested(List<Line> lines, Cursor cursor) {
        if (++depth > Budget.MAX_NESTING) {
            throw cursor.errorAt(0, "macros and blocks are nested deeper than the limit of " + Budget.MAX_NESTING);
        }
        run(lines);
        depth--;
    }
}
