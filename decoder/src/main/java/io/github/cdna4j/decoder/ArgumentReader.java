package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Operand;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.internal.Row;
import io.github.cdna4j.isa.internal.Slot;
import io.github.cdna4j.isa.internal.Slot.ModifierSlot;
import io.github.cdna4j.isa.internal.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads what follows a mnemonic, whatever form it will turn out to have. */
final class ArgumentReader {
    private static final int MOST_ARGUMENTS = 8;

    private final Cursor cursor;
    private final Expressions expressions;
    private final Row row;
    private final ModifierReader modifiers;
    private final List<Argument> arguments = new ArrayList<>();

    ArgumentReader(Cursor cursor, Expressions expressions, Row row) {
        this.cursor = cursor;
        this.expressions = expressions;
        this.row = row;
        this.modifiers = new ModifierReader(cursor, expressions);
    }

    List<Argument> arguments() {
        return arguments;
    }

    List<ModifierReader.Setting> settings() {
        return modifiers.settings();
    }

    /** Reads to the end of the line. As in LLVM, commas may be left out. */
    void read() {
        while (!cursor.atEnd()) {
            Argument argument = new Argument(cursor.position());
            String word = cursor.lowerCaseWord();
            if (word.isEmpty() || !modifiers.read(word)) {
                cursor.moveTo(argument.position);
                if (arguments.size() == MOST_ARGUMENTS) {
                    throw cursor.error("too many operands for " + row);
                }
                if (word.equals("off")) {
                    argument.off = cursor.acceptPrefix(word);
                } else if (!readSymbolic(argument, word)) {
                    readSource(argument);
                }
                arguments.add(argument);
            }
            cursor.accept(',');
        }
    }

    /** Reads the special syntax of the immediate that the opcode has at this place, if it is used. */
    private boolean readSymbolic(Argument argument, String word) {
        Slot[] slots = row.forms().get(0).arguments();
        if (word.isEmpty()
                || arguments.size() >= slots.length
                || !(slots[arguments.size()] instanceof ModifierSlot slot)) {
            return false;
        }
        Spelling spelling = slot.spelling();
        if (spelling == Spelling.WAITCNT && cursor.acceptCall(word) && !word.equals("max") && !word.equals("or")) {
            cursor.moveTo(argument.position);
            argument.value = Value.of(WaitCounts.read(cursor, expressions));
        } else if (spelling == Spelling.HWREG && cursor.acceptCall(spelling.keyword())) {
            argument.value = Value.of(HwregSyntax.read(cursor, expressions));
        } else if (spelling == Spelling.SENDMSG && cursor.acceptCall(spelling.keyword())) {
            argument.value = Value.of(Messages.read(cursor, expressions));
        } else if (spelling == Spelling.GPR_IDX && cursor.acceptCall(spelling.keyword())) {
            argument.value = Value.of(IndexModes.read(cursor));
        } else {
            // Here a name is a symbol even if it looks like a register, as a label called a1 does.
            cursor.moveTo(argument.position);
            if (spelling != Spelling.BRANCH) {
                return false;
            }
            argument.value = expressions.value(cursor, false);
        }
        return true;
    }

    private void readSource(Argument argument) {
        boolean spelledNeg = cursor.acceptCall("neg");
        argument.neg = spelledNeg || acceptMinusBeforeRegister();
        boolean spelledAbs = cursor.acceptCall("abs");
        boolean bars = !spelledAbs && cursor.accept('|');
        argument.abs = spelledAbs || bars;
        argument.sext = cursor.acceptCall("sext");
        argument.literal = cursor.acceptCall("lit");
        argument.operand = argument.literal ? null : readRegister();
        if (argument.operand == null && !readReal(argument)) {
            argument.value = expressions.value(cursor, bars && !argument.literal && !argument.sext);
        }
        closeIf(argument.literal, ')');
        closeIf(argument.sext, ')');
        closeIf(argument.abs, bars ? '|' : ')');
        closeIf(spelledNeg, ')');
    }

    private void closeIf(boolean open, char closer) {
        if (open) {
            cursor.expect(closer);
        }
    }

    /** A minus sign before a number belongs to the number; before anything else it is a modifier. */
    private boolean acceptMinusBeforeRegister() {
        int start = cursor.next();
        if (!cursor.accept('-')) {
            return false;
        }
        boolean modifies =
                cursor.peek() == '|' || cursor.acceptCall("abs") || cursor.acceptCall("sext") || readRegister() != null;
        cursor.moveTo(modifies ? start + 1 : start);
        return modifies;
    }

    private @Nullable Operand readRegister() {
        int start = cursor.next();
        if (cursor.accept('[')) {
            return readRegisterList();
        }
        Operand operand = readNamedRegister();
        if (operand == null) {
            cursor.moveTo(start);
        }
        return operand;
    }

    private @Nullable Operand readNamedRegister() {
        String word = cursor.lowerCaseWord();
        return word.isEmpty() ? null : RegisterNames.read(word, cursor, expressions, row.target());
    }

    private Register readRegisterList() {
        Register group = null;
        do {
            int position = cursor.next();
            if (!(readNamedRegister() instanceof Register next)
                    || group != null
                            && (next.file() != group.file() || next.index() != group.index() + group.count())) {
                throw cursor.errorAt(position, "a list must hold consecutive registers of one kind");
            }
            group = group == null ? next : new Register(group.file(), group.index(), group.count() + next.count());
        } while (cursor.accept(','));
        cursor.expect(']');
        return group;
    }

    private boolean readReal(Argument argument) {
        int start = cursor.next();
        boolean negative = cursor.accept('-');
        int first = cursor.next();
        boolean numeric =
                Cursor.isDigit(cursor.peek()) || cursor.peek() == '.' && Cursor.isDigit(cursor.charAt(first + 1));
        String token = numeric ? cursor.token().toLowerCase(Locale.ROOT) : "";
        String exponent = token.startsWith("0x") ? "p" : "e";
        if (!token.contains(".") && !token.contains(exponent)) {
            cursor.moveTo(start);
            return false;
        }
        if (token.endsWith(exponent) && (cursor.accept('-') || cursor.accept('+'))) {
            cursor.token();
        }
        String text = cursor.slice(first, cursor.position());
        try {
            argument.real = negative ? -Double.parseDouble(text) : Double.parseDouble(text);
        } catch (NumberFormatException e) {
            throw cursor.errorAt(first, Cursor.quote(text) + " is not a number");
        }
        argument.isReal = true;
        return true;
    }
}
