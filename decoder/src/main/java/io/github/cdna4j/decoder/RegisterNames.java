package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Operand;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.Operand.Special;
import io.github.cdna4j.isa.RegisterFile;
import io.github.cdna4j.isa.Target;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The names of registers, both ways. */
final class RegisterNames {
    private static final int FLAT_SCRATCH = 102;
    private static final int XNACK_MASK = 104;
    private static final int TTMPS = 16;
    private static final int VECTORS = 256;
    private static final int LONGEST_NUMBER = 6;

    private RegisterNames() {}

    /** Appends a register or a special. */
    static void append(StringBuilder text, Operand operand, Target target) {
        if (!(operand instanceof Register register)) {
            text.append(((Special) operand).name().toLowerCase(Locale.ROOT));
            return;
        }
        int index = register.index();
        if (register.file() != RegisterFile.SCALAR) {
            appendRange(text, register.file() == RegisterFile.VGPR ? "v" : "a", index, register.count());
        } else if (index < OperandCodes.sgprCount(target)) {
            appendRange(text, "s", index, register.count());
        } else if (index == Register.M0) {
            text.append("m0");
        } else if (index >= OperandCodes.FIRST_TTMP && index < Register.M0) {
            appendRange(text, "ttmp", index - OperandCodes.FIRST_TTMP, register.count());
        } else {
            text.append(pairName(index & ~1)).append(register.count() == 2 ? "" : index % 2 == 0 ? "_lo" : "_hi");
        }
    }

    /** Reads the register that starts with a lower-case word, which the cursor has passed; null if it is none. */
    static @Nullable Operand read(String word, Cursor cursor, Expressions expressions, Target target) {
        int digits = word.length();
        while (digits > 0 && Cursor.isDigit(word.charAt(digits - 1))) {
            digits--;
        }
        String prefix = word.substring(0, digits);
        RegisterFile file = fileOf(prefix);
        if (file == null) {
            return named(word, target);
        }
        int column = cursor.position() - word.length();
        long first;
        long last;
        if (digits < word.length()) {
            first = word.length() - digits > LONGEST_NUMBER
                    ? VECTORS
                    : Integer.parseInt(word, digits, word.length(), 10);
            last = first;
        } else if (cursor.accept('[')) {
            first = expressions.known(cursor);
            last = cursor.accept(':') ? expressions.known(cursor) : first;
            cursor.expect(']');
        } else {
            return null;
        }
        boolean ttmp = prefix.equals("ttmp");
        int limit = file != RegisterFile.SCALAR ? VECTORS : ttmp ? TTMPS : OperandCodes.sgprCount(target);
        if (first < 0 || last >= limit) {
            throw cursor.errorAt(column, "no such register: they go from " + prefix + "0 to " + prefix + (limit - 1));
        }
        if (last < first) {
            throw cursor.errorAt(column, "the first register of a range comes after the last");
        }
        return new Register(file, (int) first + (ttmp ? OperandCodes.FIRST_TTMP : 0), (int) (last - first + 1));
    }

    private static @Nullable RegisterFile fileOf(String prefix) {
        return switch (prefix) {
            case "v" -> RegisterFile.VGPR;
            case "a", "acc" -> RegisterFile.AGPR;
            case "s", "ttmp" -> RegisterFile.SCALAR;
            default -> null;
        };
    }

    private static @Nullable Operand named(String word, Target target) {
        if (word.equals("m0")) {
            return new Register(RegisterFile.SCALAR, Register.M0, 1);
        }
        boolean half = word.endsWith("_lo") || word.endsWith("_hi");
        String pair = half ? word.substring(0, word.length() - 3) : word;
        for (int index : new int[] {Register.VCC, Register.EXEC, FLAT_SCRATCH, XNACK_MASK}) {
            if (pair.equals(pairName(index)) && index >= OperandCodes.sgprCount(target)) {
                return new Register(RegisterFile.SCALAR, word.endsWith("_hi") ? index + 1 : index, half ? 1 : 2);
            }
        }
        return switch (word.startsWith("src_") ? word.substring("src_".length()) : word) {
            case "shared_base" -> Special.SRC_SHARED_BASE;
            case "shared_limit" -> Special.SRC_SHARED_LIMIT;
            case "private_base" -> Special.SRC_PRIVATE_BASE;
            case "private_limit" -> Special.SRC_PRIVATE_LIMIT;
            case "pops_exiting_wave_id" -> Special.SRC_POPS_EXITING_WAVE_ID;
            case "vccz" -> Special.SRC_VCCZ;
            case "execz" -> Special.SRC_EXECZ;
            case "scc" -> Special.SRC_SCC;
            default -> null;
        };
    }

    private static String pairName(int index) {
        return switch (index) {
            case FLAT_SCRATCH -> "flat_scratch";
            case XNACK_MASK -> "xnack_mask";
            case Register.VCC -> "vcc";
            default -> "exec";
        };
    }

    private static void appendRange(StringBuilder text, String prefix, int first, int count) {
        text.append(prefix);
        if (count == 1) {
            text.append(first);
        } else {
            text.append('[').append(first).append(':').append(first + count - 1).append(']');
        }
    }
}
