package io.github.cdna4j.isa.internal;

import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.Target;
import io.github.cdna4j.isa.internal.Slot.OperandSlot;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An opcode: a line of a table, which is parsed only when something asks for its forms. */
public final class Row implements Opcode {
    private final OpcodeTable table;
    private final Family family;
    private final int number;
    private final boolean sharesNumber;
    private final List<String> heading;
    private final byte[] text;
    private final int start;
    private final int end;

    private @Nullable Row sameNumber;

    // Made at first use. Both are immutable, so a race only repeats the work.
    private @Nullable String mnemonic;
    private @Nullable Parsed parsed;

    private record Parsed(List<Form> forms, Search search, String canonicalName, boolean readsVcc) {}

    /** The forms in the order in which the decoder tries them. */
    private record Search(Form form, @Nullable Search next) {
        static Search insert(Form form, @Nullable Search into) {
            if (into == null || form.fixedBitCount() > into.form.fixedBitCount()) {
                return new Search(form, into);
            }
            return new Search(into.form, insert(form, into.next));
        }
    }

    Row(OpcodeTable table, Family family, List<String> heading, byte[] text, int start, int end) {
        this.table = table;
        this.family = family;
        this.heading = heading;
        this.text = text;
        this.start = start;
        this.end = end;
        int at = start;
        int value = 0;
        while (text[at] >= '0' && text[at] <= '9') {
            value = value * 10 + text[at++] - '0';
        }
        this.number = value;
        this.sharesNumber = text[at] == '+';
    }

    @Override
    public String mnemonic() {
        String name = mnemonic;
        if (name == null) {
            name = family.stem().concat(TableText.second(text, start, end));
            mnemonic = name;
        }
        return name;
    }

    @Override
    public String canonicalName() {
        return line().contains(" as:") ? parsed().canonicalName() : mnemonic();
    }

    @Override
    public Format format() {
        return family.format();
    }

    @Override
    public Target target() {
        return table.target();
    }

    @Override
    public boolean has(Role role) {
        return slot(role) != null;
    }

    @Override
    public OperandType type(Role role) {
        OperandSlot slot = slot(role);
        if (slot == null) {
            throw new IllegalArgumentException(mnemonic() + " has no " + role);
        }
        return slot.type();
    }

    @Override
    public String toString() {
        return mnemonic();
    }

    public Family family() {
        return family;
    }

    /** The forms, in the order in which the assembler tries them. */
    public List<Form> forms() {
        return parsed().forms();
    }

    /** Whether it reads VCC without naming it. */
    public boolean readsVcc() {
        return parsed().readsVcc();
    }

    /** The form, of this row or of a later one with the same number, that some code has. */
    public @Nullable Form match(long low, long high) {
        for (Search search = parsed().search(); search != null; search = search.next()) {
            if (search.form().matches(low, high)) {
                return search.form();
            }
        }
        return sameNumber == null ? null : sameNumber.match(low, high);
    }

    int number() {
        return number;
    }

    /** The other names that the assembler takes. */
    List<String> aliases() {
        List<String> aliases = new ArrayList<>();
        String line = line();
        if (line.contains(" as:") || line.contains(" alias:")) {
            for (String word : TableText.of(line)) {
                if (word.startsWith("alias:") || word.startsWith("as:")) {
                    aliases.add(family.stem().concat(word.substring(word.indexOf(':') + 1)));
                }
            }
        }
        return aliases;
    }

    void shareNumberWith(Row later) {
        if (!sharesNumber) {
            throw new IllegalArgumentException(later + " has the same number as " + this);
        }
        if (sameNumber == null) {
            sameNumber = later;
        } else {
            sameNumber.shareNumberWith(later);
        }
    }

    private @Nullable OperandSlot slot(Role role) {
        for (Form form : forms()) {
            for (OperandSlot slot : form.operands()) {
                if (slot.role() == role) {
                    return slot;
                }
            }
        }
        return null;
    }

    private String line() {
        return TableText.text(text, start, end);
    }

    private Parsed parsed() {
        Parsed result = parsed;
        if (result == null) {
            try {
                synchronized (table) {
                    result = parse();
                }
            } catch (IllegalArgumentException e) {
                throw new IllegalStateException("bad table row \"" + line() + "\": " + e.getMessage(), e);
            }
            parsed = result;
        }
        return result;
    }

    private Parsed parse() {
        if (parsed != null) {
            return parsed;
        }
        List<String> words = TableText.of(line());
        if (words.size() < 2) {
            throw new IllegalArgumentException("it has no mnemonic");
        }
        List<String> all = new ArrayList<>(heading);
        all.addAll(words.subList(2, words.size()));
        RowClauses own = new RowClauses(all);
        List<Form> forms = new ArrayList<>();
        Search search = null;
        for (Draft draft : table.layout(family.layout()).apply(List.of(new Draft()), own, table)) {
            Form form = draft.toForm(this, own);
            requireDistinct(form, forms);
            forms.add(form);
            search = Search.insert(form, search);
        }
        if (search == null) {
            throw new IllegalArgumentException("no choice of the layout holds for it");
        }
        if (sameNumber != null) {
            requireNarrower(forms, sameNumber.forms());
        }
        String canonicalName = mnemonic();
        for (Clause clause : own.all()) {
            canonicalName = clause.kind == Clause.Kind.AS ? family.stem().concat(clause.name) : canonicalName;
        }
        boolean readsVcc = own.has("reads_vcc");
        own.requireEveryFlagUsed();
        Parsed result = new Parsed(List.copyOf(forms), search, canonicalName, readsVcc);
        parsed = result;
        return result;
    }

    private static void requireDistinct(Form form, List<Form> others) {
        for (Form other : others) {
            if (form.overlaps(other) && !form.narrows(other) && !other.narrows(form)) {
                throw new IllegalArgumentException("two of its forms overlap");
            }
        }
    }

    private static void requireNarrower(List<Form> forms, List<Form> later) {
        for (Form form : forms) {
            for (Form other : later) {
                if (form.overlaps(other) && !form.narrows(other)) {
                    throw new IllegalArgumentException("it overlaps " + other.row());
                }
            }
        }
    }
}
