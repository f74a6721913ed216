package io.github.cdna4j.decoder;

import java.util.Locale;

/** Reads integer expressions, with the operators and precedence of LLVM's assembler. */
final class Expressions {
    // Longer operators come before those that they start with.
    private static final String[] OPERATORS = {
        "||", "&&", "==", "!=", "<>", "<=", ">=", "<<", ">>", "<", ">", "+", "-", "|", "^", "&", "*", "/", "%"
    };
    private static final int[] PRECEDENCE = {1, 2, 3, 3, 3, 3, 3, 6, 6, 3, 3, 4, 4, 5, 5, 5, 6, 6, 6};

    private final Symbols symbols;
    private final Code code;
    private int depth;

    Expressions(Symbols symbols, Code code) {
        this.symbols = symbols;
        this.code = code;
    }

    /** A value that is only stored, so that it does not matter yet if a symbol is missing. */
    Value deferred(Cursor cursor) {
        return binary(cursor, 1);
    }

    /** A value that code is made from. Between bars, as in {@code |x|}, it is a single term. */
    Value value(Cursor cursor, boolean termOnly) {
        int position = cursor.next();
        Value value = termOnly ? term(cursor) : deferred(cursor);
        if (value.missing() != null) {
            symbols.reportUnresolved(value.missing(), cursor, position);
        }
        return value;
    }

    /** A plain number, which may rest on symbols further down. */
    long absolute(Cursor cursor) {
        int position = cursor.next();
        return plain(value(cursor, false), cursor, position);
    }

    /** A plain number that is needed at once. */
    long known(Cursor cursor) {
        int position = cursor.next();
        Value value = deferred(cursor);
        if (value.late()) {
            String cause = value.missing() != null ? symbols.whyUnknown(value.missing()) + "; " : "";
            throw cursor.errorAt(
                    position, cause.replace("?;", "?") + "this value can use only symbols defined above it");
        }
        return plain(value, cursor, position);
    }

    int bounded(Cursor cursor, int min, int max) {
        int position = cursor.next();
        long number = known(cursor);
        if (number < min || number > max) {
            throw cursor.errorAt(position, "expected a number from " + min + " to " + max + ", not " + number);
        }
        return (int) number;
    }

    private static long plain(Value value, Cursor cursor, int position) {
        if (value.addresses() != 0) {
            throw cursor.errorAt(position, "the address of a label is not known here; subtract another label from it");
        }
        return value.number();
    }

    private Value binary(Cursor cursor, int lowest) {
        Value left = term(cursor);
        for (int i = operator(cursor); i >= 0 && PRECEDENCE[i] >= lowest; i = operator(cursor)) {
            int position = cursor.position();
            cursor.moveTo(position + OPERATORS[i].length());
            left = apply(OPERATORS[i], left, binary(cursor, PRECEDENCE[i] + 1), cursor, position);
        }
        return left;
    }

    private static int operator(Cursor cursor) {
        char first = cursor.peek();
        if (first == ',' || first == '\n' || first == ']' || first == ')' || first == ':') {
            return -1;
        }
        for (int i = 0; i < OPERATORS.length; i++) {
            String operator = OPERATORS[i];
            if (operator.charAt(0) == first
                    && (operator.length() == 1 || operator.charAt(1) == cursor.charAt(cursor.position() + 1))) {
                return i;
            }
        }
        return -1;
    }

    private static Value apply(String operator, Value left, Value right, Cursor cursor, int position) {
        if (left.missing() != null || right.missing() != null) {
            return left.with(right, 0, 0);
        }
        if (operator.equals("+") || operator.equals("-")) {
            int sign = operator.equals("+") ? 1 : -1;
            return left.with(right, left.number() + sign * right.number(), left.addresses() + sign * right.addresses());
        }
        long a = plain(left, cursor, position);
        long b = plain(right, cursor, position);
        if (b == 0 && (operator.equals("/") || operator.equals("%"))) {
            throw cursor.errorAt(position, "division by zero");
        }
        return left.with(right, calculate(operator, a, b), 0);
    }

    private static long calculate(String operator, long a, long b) {
        return switch (operator) {
            case "||" -> a != 0 || b != 0 ? 1 : 0;
            case "&&" -> a != 0 && b != 0 ? 1 : 0;
            case "==" -> a == b ? -1 : 0;
            case "!=", "<>" -> a != b ? -1 : 0;
            case "<=" -> a <= b ? -1 : 0;
            case ">=" -> a >= b ? -1 : 0;
            case "<" -> a < b ? -1 : 0;
            case ">" -> a > b ? -1 : 0;
            case "<<" -> a << b;
            case ">>" -> a >>> b;
            case "|", "or" -> a | b;
            case "^" -> a ^ b;
            case "&" -> a & b;
            case "*" -> a * b;
            case "/" -> a / b;
            case "%" -> a % b;
            default -> Math.max(a, b);
        };
    }

    private Value term(Cursor cursor) {
        if (++depth > Budget.MAX_NESTING) {
            throw cursor.error("the expression is nested deeper than the limit of " + Budget.MAX_NESTING);
        }
        int position = cursor.next();
        char first = cursor.peek();
        Value value;
        if (cursor.accept('(')) {
            value = deferred(cursor);
            cursor.expect(')');
        } else if (cursor.accept('-') || cursor.accept('+')) {
            value = apply(String.valueOf(first), Value.of(0), term(cursor), cursor, position);
        } else if (cursor.accept('~')) {
            value = apply("^", Value.of(-1), term(cursor), cursor, position);
        } else if (cursor.accept('!')) {
            value = apply("&", Value.of(1), apply("==", Value.of(0), term(cursor), cursor, position), cursor, position);
        } else if (Cursor.isDigit(first)) {
            value = number(cursor);
        } else if (first == '"' || Cursor.isWordPart(first)) {
            value = symbol(cursor);
        } else {
            throw cursor.unexpected("a register, a number or a symbol");
        }
        depth--;
        return value;
    }

    private Value symbol(Cursor cursor) {
        String name = cursor.name();
        if (name.equals(".")) {
            return Value.address(code.size());
        }
        if (cursor.charAt(cursor.position()) == '(') {
            return call(name, cursor);
        }
        Value value = symbols.get(name);
        if (cursor.peek() != '@') {
            return value;
        }
        boolean high = cursor.acceptPrefix("@rel32@hi");
        if (!high && !cursor.acceptPrefix("@rel32@lo") && !cursor.acceptPrefix("@rel32")) {
            throw cursor.error("this relocation needs a linker: build a code object with clang");
        }
        return new Value(value.number(), value.addresses(), value.late(), high, value.missing());
    }

    /** Compilers size registers with functions. Those other than max and or give a value that cannot be used. */
    private Value call(String name, Cursor cursor) {
        int position = cursor.position();
        String function = name.toLowerCase(Locale.ROOT);
        cursor.expect('(');
        Value value = deferred(cursor);
        while (cursor.accept(',')) {
            value = apply(function, value, deferred(cursor), cursor, position);
        }
        cursor.expect(')');
        return function.equals("max") || function.equals("or") ? value : Value.unknown(name);
    }

    private Value number(Cursor cursor) {
        int position = cursor.next();
        String token = cursor.token().toLowerCase(Locale.ROOT);
        int end = token.length();
        char last = token.charAt(end - 1);
        int radix =
                token.startsWith("0x") ? 16 : token.startsWith("0b") && end > 2 ? 2 : token.charAt(0) == '0' ? 8 : 10;
        if (radix != 16 && (last == 'b' || last == 'f')) {
            return symbols.numbered(token.substring(0, end - 1), last == 'f');
        }
        try {
            return Value.of(Long.parseUnsignedLong(token, radix == 16 || radix == 2 ? 2 : 0, end, radix));
        } catch (NumberFormatException e) {
            throw cursor.errorAt(position, Cursor.quote(token) + " is not an integer of at most 64 bits");
        }
    }
}
