package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Operand.Constant;
import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.internal.Slot.OperandSlot;
import org.jspecify.annotations.Nullable;

/** Turns a number in the text into the constant that a slot gets from it, by LLVM's rules. */
final class NumberOperands {
    private static final long DWORD = 0xffffffffL;

    /** A constant, or else why there is none. */
    record Result(@Nullable Constant constant, String objection) {}

    private NumberOperands() {}

    /**
     * Converts a number.
     *
     * @param foldSigns whether to apply its neg and abs, because the form has no fields for them
     * @param literalOffset where in the code a literal would lie
     */
    static Result convert(Argument argument, OperandSlot slot, boolean foldSigns, int literalOffset) {
        OperandType type = slot.type();
        boolean literal = argument.literal || slot.field().isConstant();
        Value value = argument.value;
        if (value == null) {
            return real(argument, type, foldSigns, literal);
        }
        long number = value.number();
        if (value.addresses() == 1) {
            long distance = number - literalOffset;
            return literal(type, value.high() ? distance >> 32 : distance);
        }
        if (value.addresses() != 0) {
            return new Result(null, "the address of a label is not known here; subtract another label from it");
        }
        int width = Constants.is16Bit(type) ? 16 : 32;
        if (!type.is64Bit() && !fitsDword(number)) {
            return new Result(null, "the number does not fit in 32 bits");
        }
        if (width == 16 && !literal && number != (short) number && number != (char) number) {
            return new Result(null, "the number does not fit in 16 bits");
        }
        if (foldSigns) {
            number = withSigns(
                    argument, type.is64Bit() ? number : number & (1L << width) - 1, type.is64Bit() ? 64 : width);
        }
        int code = literal || value.late() ? Constants.NOT_INLINE : Constants.inlineCodeOfInteger(type, number);
        if (code != Constants.NOT_INLINE) {
            return inline(type, code);
        }
        if (width == 16 && type.isFloat() && number == (short) number) {
            number &= 0xffff;
        }
        return fitsDword(number) ? literal(type, number) : new Result(null, "a literal has only 32 bits");
    }

    private static Result real(Argument argument, OperandType type, boolean foldSigns, boolean literal) {
        if (Constants.isOutOfRange(type, argument.real)) {
            return new Result(null, "the number is too large or too small for this operand");
        }
        int width = Constants.floatWidth(type);
        long bits = Constants.floatBits(type, argument.real);
        if (width == 16 && (float) argument.real == (float) (0.5 / Math.PI)) {
            bits = Constants.inlineBits(type, Constants.INVERSE_TWO_PI); // which for bf16 is not the nearest number
        }
        bits = foldSigns ? withSigns(argument, bits, width) : bits;
        int code = literal ? Constants.NOT_INLINE : Constants.inlineCode(type, bits);
        if (code != Constants.NOT_INLINE) {
            return inline(type, code);
        }
        if (!type.isFloat() && (width == 64 || Constants.is16Bit(type))) {
            return new Result(null, "this operand is an integer, and cannot hold the float");
        }
        if (width == 64 && (int) bits != 0) {
            return new Result(
                    null, "a literal holds only the high half of a double, and the low half of this one is not 0");
        }
        return literal(type, width == 64 ? bits >>> 32 : bits);
    }

    private static long withSigns(Argument argument, long bits, int width) {
        long sign = 1L << width - 1;
        return (argument.abs ? bits & ~sign : bits) ^ (argument.neg ? sign : 0);
    }

    private static boolean fitsDword(long number) {
        return number >= Integer.MIN_VALUE && number <= DWORD;
    }

    private static Result inline(OperandType type, int code) {
        return new Result(new Constant(Constants.inlineBits(type, code), false), "");
    }

    private static Result literal(OperandType type, long dword) {
        return new Result(new Constant(Constants.literalBits(type, (int) dword), true), "");
    }
}
