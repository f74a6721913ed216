package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Operand;
import io.github.cdna4j.isa.Operand.Constant;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.internal.Bits;
import io.github.cdna4j.isa.internal.Field;
import io.github.cdna4j.isa.internal.Form;
import io.github.cdna4j.isa.internal.Slot;
import io.github.cdna4j.isa.internal.Slot.ModifierSlot;
import io.github.cdna4j.isa.internal.Slot.OperandSlot;
import io.github.cdna4j.isa.internal.Spelling;
import io.github.cdna4j.isa.internal.Spelling.Style;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tries to encode the arguments and settings of one line in one form. */
final class FormFitter {
    // How far a form got before it objected.
    private static final int AT_KEYWORDS = 0;
    private static final int AT_COUNT = 1;
    private static final int AT_ARGUMENTS = 2;
    private static final int AT_MODIFIERS = 100;
    private static final int AT_WHOLE = 200;

    private final Form form;
    private final Statement statement;
    private final Mismatch mismatch;
    private final OperandCodes codes;
    private final Bits bits;

    // The arguments that are SRC0 to SRC2, unless their signs have been folded into a constant.
    private final @Nullable Argument[] sources = new Argument[3];

    private int progress;
    private boolean hasLiteral;
    private int literal;
    private int scalarSource = -1;
    private int secondScalarPosition = -1;

    /**
     * One instruction of the text.
     *
     * @param position where its mnemonic starts in the line
     * @param offset where it will lie in the code
     */
    record Statement(List<Argument> arguments, List<ModifierReader.Setting> settings, int position, int offset) {}

    FormFitter(Form form, Statement statement, OperandCodes codes, Mismatch mismatch) {
        this.form = form;
        this.statement = statement;
        this.codes = codes;
        this.mismatch = mismatch;
        this.bits = form.blank();
    }

    /** The code; or null, after telling the mismatch why. */
    byte @Nullable [] fit() {
        if (!knowsSettings() || !fitArguments() || !fitModifiers() || !fitsAsWhole()) {
            return null;
        }
        return Encoder.bytes(bits.low() | (long) literal << 32, bits.high(), 4 * form.dwords() + (hasLiteral ? 4 : 0));
    }

    private boolean refuse(int position, Object... reason) {
        return mismatch.note(progress, position, reason);
    }

    private boolean knowsSettings() {
        progress = AT_KEYWORDS;
        for (ModifierReader.Setting setting : statement.settings()) {
            String keyword = setting.keyword();
            if (!takes(keyword)) {
                boolean renamed = (keyword.equals("glc") || keyword.equals("slc")) && takes("sc0");
                String hint = renamed ? "; this target has sc0, sc1 and nt" : "";
                return refuse(setting.position(), form.row(), " takes no ", keyword, " here", hint);
            }
        }
        return true;
    }

    private boolean takes(String keyword) {
        for (ModifierSlot slot : form.modifiers()) {
            if (isSetting(slot) && slot.spelling().keyword().equals(keyword)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isSetting(ModifierSlot slot) {
        Style style = slot.spelling().style();
        return slot.written() && style != Style.ARGUMENT && style != Style.ON_SOURCE;
    }

    private boolean fitArguments() {
        progress = AT_COUNT;
        Slot[] slots = form.arguments();
        List<Argument> arguments = statement.arguments();
        int optional = 0;
        for (Slot slot : slots) {
            optional += isOptional(slot) ? 1 : 0;
        }
        boolean omits = arguments.size() != slots.length;
        if (arguments.size() > slots.length) {
            return refuseExtra(arguments.get(slots.length));
        }
        if (omits && arguments.size() != slots.length - optional) {
            return refuse(statement.position(), "too few operands for ", form.row());
        }
        for (int i = 0; i < slots.length && !omits; i++) {
            Argument argument = arguments.get(i);
            if (slots[i] instanceof Slot.Off && !argument.off) {
                return refuse(argument.position, "expected off");
            }
            if (slots[i] instanceof OperandSlot operand && argument.off) {
                return refuse(argument.position, OperandCodes.expectation(operand));
            }
        }
        scalarSource = form.row().readsVcc() ? scalarKey(Register.VCC, 2) : -1;
        int next = 0;
        for (Slot slot : slots) {
            progress = AT_ARGUMENTS + 2 * next;
            if (omits && isOptional(slot)) {
                if (slot instanceof OperandSlot vcc) {
                    noteScalarSource(vcc, Register.VCC, statement.position());
                }
            } else if (!fitArgument(slot, arguments.get(next++))) {
                return false;
            }
        }
        return true;
    }

    private boolean refuseExtra(Argument extra) {
        String word = extra.value == null ? null : extra.value.missing();
        if (word == null) {
            return refuse(extra.position, "too many operands for ", form.row());
        }
        return refuse(extra.position, ModifierReader.whyUnknown(word));
    }

    private static boolean isOptional(Slot slot) {
        if (slot instanceof ModifierSlot modifier) {
            return modifier.spelling() == Spelling.EXIT_CODE || modifier.spelling() == Spelling.BYTE_OFFSET;
        }
        return slot instanceof OperandSlot operand
                && operand.field().isConstant()
                && operand.field().holds(Register.VCC);
    }

    private boolean fitArgument(Slot slot, Argument argument) {
        if (slot instanceof OperandSlot operand) {
            return fitOperand(operand, argument);
        }
        return !(slot instanceof ModifierSlot modifier) || fitImmediate(modifier, argument);
    }

    private boolean fitImmediate(ModifierSlot slot, Argument argument) {
        Value value = argument.value;
        if (value == null || argument.neg || argument.abs || argument.sext) {
            return refuse(argument.position, "expected an integer");
        }
        progress++;
        Field field = slot.field();
        long number = value.number();
        if (slot.spelling() == Spelling.BRANCH && value.addresses() == 1) {
            long distance = number - (statement.offset() + 4);
            number = distance / 4;
            if (distance % 4 != 0 || number != (short) number) {
                return refuse(
                        argument.position,
                        "a branch reaches only whole dwords within 128 KiB, not ",
                        distance,
                        " bytes");
            }
        } else if (value.addresses() != 0) {
            return refuse(argument.position, "expected an integer, not the address of a label");
        }
        if (field.max() == 0xffff && number == (short) number) {
            number &= 0xffff;
        }
        return write(slot, number, argument.position);
    }

    private boolean fitOperand(OperandSlot slot, Argument argument) {
        Operand operand = argument.operand;
        boolean foldsSigns = false;
        if (operand == null) {
            if (argument.off
                    || !slot.takes(OperandSlot.CONSTANT)
                    || !slot.field().holds(OperandCodes.LITERAL)) {
                return refuse(argument.position, OperandCodes.expectation(slot));
            }
            foldsSigns = (argument.neg || argument.abs)
                    && form.takesLiteral()
                    && slot.type().isFloat();
            NumberOperands.Result result = NumberOperands.convert(argument, slot, foldsSigns, statement.offset() + 4);
            operand = result.constant();
            if (operand == null) {
                progress++;
                return refuse(argument.position, result.objection());
            }
        }
        int code = codes.code(slot, operand);
        if (!slot.field().holds(code)) {
            return refuse(argument.position, OperandCodes.expectation(slot));
        }
        progress++;
        if (operand instanceof Register register && register.count() != slot.dwords()) {
            String unit = slot.dwords() == 1 ? " register, not " : " registers, not ";
            return refuse(argument.position, "expected ", slot.dwords(), unit, register.count());
        }
        String objection = codes.objection(form, slot, code);
        if (objection != null) {
            return refuse(argument.position, objection);
        }
        if (!OperandCodes.write(bits, slot.field(), code)) {
            return refuse(argument.position, "the result and the data must all be VGPRs, or all AGPRs");
        }
        noteScalarSource(slot, code, argument.position);
        return (foldsSigns && !argument.sext || noteSource(slot, argument)) && noteLiteral(slot, operand, argument);
    }

    private boolean noteSource(OperandSlot slot, Argument argument) {
        int bit = Printer.sourceBit(slot.role());
        int unclaimed = (argument.neg ? 1 : 0) + (argument.abs ? 1 : 0) + (argument.sext ? 1 : 0);
        if (unclaimed == 0) {
            return true;
        }
        for (ModifierSlot modifier : form.modifiers()) {
            Spelling spelling = modifier.spelling();
            if (spelling.style() == Style.ON_SOURCE && (modifier.allowed() & bit) != 0 && argument.has(spelling)) {
                unclaimed--;
            }
        }
        if (unclaimed != 0) {
            return refuse(
                    argument.position, "this operand takes no ", argument.sext ? "sext" : argument.abs ? "abs" : "neg");
        }
        sources[Integer.numberOfTrailingZeros(bit)] = argument;
        return true;
    }

    private boolean noteLiteral(OperandSlot slot, Operand operand, Argument argument) {
        if (operand instanceof Constant constant && constant.literal()) {
            int dword = Constants.literalDword(slot.type(), constant.bits());
            boolean provisional = argument.value != null && argument.value.missing() != null;
            if (hasLiteral && dword != literal && !provisional) {
                return refuse(argument.position, "an instruction can have only one literal");
            }
            hasLiteral = true;
            literal = dword;
        }
        return true;
    }

    /** A vector ALU instruction has one path, the constant bus, for scalar registers and literals. */
    private void noteScalarSource(OperandSlot slot, int code, int position) {
        boolean laneInM0 = code == Register.M0 && !slot.takes(OperandSlot.VGPR);
        if (Printer.sourceBit(slot.role()) == 0
                || code >= OperandCodes.VECTOR
                || Constants.isInline(code)
                || laneInM0) {
            return;
        }
        int key = scalarKey(code, code < Register.EXEC + 2 ? slot.dwords() : 1);
        if (scalarSource >= 0 && scalarSource != key) {
            secondScalarPosition = position;
        }
        scalarSource = key;
    }

    private static int scalarKey(int code, int dwords) {
        return dwords << 8 | code;
    }

    private boolean fitModifiers() {
        progress = AT_MODIFIERS;
        for (ModifierSlot slot : form.modifiers()) {
            if (slot.spelling().style() == Style.ON_SOURCE) {
                int mask = 0;
                for (int i = 0; i < sources.length; i++) {
                    Argument source = sources[i];
                    mask |= source != null && source.has(slot.spelling()) ? 1 << i : 0;
                }
                slot.field().write(bits, mask);
            } else if (isSetting(slot) && !fitSetting(slot)) {
                return false;
            }
            progress++;
        }
        return true;
    }

    private boolean fitSetting(ModifierSlot slot) {
        Spelling spelling = slot.spelling();
        for (ModifierReader.Setting setting : statement.settings()) {
            if (setting.keyword().equals(spelling.keyword())) {
                return fitSetting(slot, setting);
            }
        }
        if (spelling.modifier() == Modifier.DPP_CTRL) {
            progress = AT_KEYWORDS;
            return refuse(statement.position(), "DPP needs a control, such as row_shr:1");
        }
        return slot.field().write(bits, slot.unwritten() | slot.filler())
                || refuse(statement.position(), "with these operands, ", form.row(), " needs ", spelling.keyword());
    }

    private boolean fitSetting(ModifierSlot slot, ModifierReader.Setting setting) {
        long value = setting.value();
        if (!setting.name().isEmpty()) {
            value = CacheHints.hint(slot.spelling(), setting.name());
            if (value < 0) {
                return refuse(setting.position(), form.row(), " has no hint ", Cursor.quote(setting.name()));
            }
        } else if (slot.spelling().style() == Style.LIST) {
            if (value >> slot.length() != 0) {
                return refuse(setting.position(), setting.keyword(), " has only ", slot.length(), " entries here");
            }
            value = 0;
            for (int entry = 0; entry < slot.length(); entry++) {
                value |= (setting.value() >> entry & 1) << slot.bitOfEntry(entry);
            }
        }
        return write(slot, value, setting.position());
    }

    private boolean write(ModifierSlot slot, long value, int position) {
        Field field = slot.field();
        String keyword = slot.spelling().keyword();
        if (!field.holds(value)) {
            progress += AT_MODIFIERS;
            return refuse(position, keyword, " must be from ", field.min(), " to ", field.max(), ", not ", value);
        }
        if (!ModifierValues.isValid(slot, (int) value)) {
            return refuse(position, ModifierValues.objection(form.row(), slot, (int) value));
        }
        return field.write(bits, (int) value | slot.filler())
                || refuse(position, "this ", keyword, " does not go with these operands");
    }

    private boolean fitsAsWhole() {
        progress = AT_WHOLE;
        if (secondScalarPosition >= 0 && form.row().mnemonic().startsWith("v_")) {
            return refuse(secondScalarPosition, "a vector instruction can read only one scalar register or literal");
        }
        return form.equals(form.row().match(bits.low(), bits.high()))
                || refuse(statement.position(), "with these operands the code would mean something else");
    }
}
