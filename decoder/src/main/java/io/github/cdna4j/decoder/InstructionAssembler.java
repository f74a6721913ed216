package io.github.cdna4j.decoder;

import io.github.cdna4j.isa.Encoding;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Target;
import io.github.cdna4j.isa.internal.Form;
import io.github.cdna4j.isa.internal.OpcodeTable;
import io.github.cdna4j.isa.internal.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Assembles single instructions: finds the row of a mnemonic, and the first of its forms that the line fits. */
final class InstructionAssembler {
    private static final Encoding[] ENCODINGS = Encoding.values();

    private final OpcodeTable table;
    private final OperandCodes codes;

    InstructionAssembler(Target target) {
        this.table = OpcodeTable.of(target);
        this.codes = new OperandCodes(target);
    }

    Target target() {
        return table.target();
    }

    /** Assembles the rest of a line, whose mnemonic the cursor has passed, for an offset in the code. */
    byte[] assemble(String written, Cursor cursor, Expressions expressions, int offset) {
        int position = cursor.position() - written.length();
        String mnemonic = written.toLowerCase(Locale.ROOT);
        Encoding asked = null;
        for (Encoding encoding : ENCODINGS) {
            String suffix = Printer.suffix(encoding);
            if (asked == null && mnemonic.endsWith(suffix)) {
                asked = encoding;
                mnemonic = mnemonic.substring(0, mnemonic.length() - suffix.length());
            }
        }
        Row row = find(table, mnemonic);
        if (row == null) {
            throw cursor.errorAt(position, whyUnknown(mnemonic, written));
        }
        ArgumentReader reader = new ArgumentReader(cursor, expressions, row);
        reader.read();
        FormFitter.Statement statement =
                new FormFitter.Statement(reader.arguments(), reader.settings(), position, offset);
        Mismatch mismatch = new Mismatch();
        boolean tried = false;
        for (Form form : row.forms()) {
            if (asked == null || hasEncoding(form, asked)) {
                byte[] code = new FormFitter(form, statement, codes, mismatch).fit();
                if (code != null) {
                    return code;
                }
                tried = true;
            }
        }
        if (!tried) {
            throw cursor.errorAt(position, row + " has no " + Printer.suffix(Objects.requireNonNull(asked)) + " form");
        }
        throw mismatch.error(cursor);
    }

    private static boolean hasEncoding(Form form, Encoding asked) {
        Format format = form.row().format();
        boolean alwaysWide = format == Format.VOP3 || format == Format.VOP3P;
        return asked == (alwaysWide ? Encoding.VOP3 : form.encoding());
    }

    private static @Nullable Row find(OpcodeTable table, String mnemonic) {
        Row row = table.named(mnemonic);
        return row != null ? row : table.aliased(mnemonic);
    }

    private String whyUnknown(String mnemonic, String written) {
        List<String> others = new ArrayList<>();
        for (Target other : Target.values()) {
            if (find(OpcodeTable.of(other), mnemonic) != null) {
                others.add(other.toString());
            }
        }
        Target target = table.target();
        boolean flatFamily =
                mnemonic.startsWith("flat_") || mnemonic.startsWith("global_") || mnemonic.startsWith("scratch_");
        if (!target.isCdna() && !flatFamily) {
            return Cursor.quote(written) + " is not supported: " + DecodeFailures.onlyFlatFamily(target);
        }
        if (!others.isEmpty()) {
            return mnemonic + " is not supported on " + target + "; it exists on " + String.join(", ", others);
        }
        List<String> mnemonics = new ArrayList<>();
        for (Row row : table.rows()) {
            mnemonics.add(row.mnemonic());
        }
        return "unknown instruction " + Cursor.quote(written) + Suggestions.among(mnemonics, mnemonic);
    }
}
