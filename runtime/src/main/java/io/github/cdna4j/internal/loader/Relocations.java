package io.github.cdna4j.internal.loader;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.internal.loader.Elf.Section;
import io.github.cdna4j.internal.loader.Elf.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An ELF file's relocations, with their symbols looked up. */
final class Relocations {
    private static final int ENTRY_BYTES = 24;

    final List<Relocation> resolved = new ArrayList<>();

    /** The symbols that the file needs but lacks. It can be listed and disassembled without them. */
    final Set<String> undefinedSymbols = new LinkedHashSet<>();

    private final Elf elf;
    private final ImageLayout layout;

    /** Where each symbol's entry in the global offset table is, by the symbol's index. */
    private final Map<Long, Long> tableEntries = new HashMap<>();

    Relocations(Elf elf, ImageLayout layout) {
        this.elf = elf;
        this.layout = layout;
        for (Section table : tables(elf)) {
            long origin = elf.type() == Elf.RELOCATABLE ? layout.offsetOf(elf.section(table.info())) : 0;
            Bytes entries = table.data();
            for (long at = 0; at < entries.size(); at += ENTRY_BYTES) {
                int type = (int) entries.u32(at + 8);
                long place = origin + entries.i64(at);
                long addend = entries.i64(at + 16);
                if (type == Relocation.RELATIVE64) {
                    resolved.add(new Relocation(type, place, addend, false));
                } else if (type != Relocation.NONE) {
                    resolve(type, place, elf.section(table.link()), entries.u32(at + 12), addend);
                }
            }
        }
    }

    /** The most entries that the global offset table can need. */
    static int offsetTableEntries(Elf elf) {
        int count = 0;
        for (Section table : tables(elf)) {
            for (long at = 0; at < table.data().size(); at += ENTRY_BYTES) {
                count += Relocation.isIndirect((int) table.data().u32(at + 8)) ? 1 : 0;
            }
        }
        return count;
    }

    /** Leaves out those of debug information, and those that a linker has applied already. */
    private static List<Section> tables(Elf elf) {
        List<Section> tables = new ArrayList<>();
        for (Section section : elf.sections) {
            boolean otherForm = section.type() == Section.RELOCATIONS_WITHOUT_ADDENDS
                    || section.type() == Section.PACKED_RELOCATIONS
                    || section.type() == Section.COMPACT_RELOCATIONS;
            if ((otherForm || section.type() == Section.RELOCATIONS)
                    && (elf.type() == Elf.RELOCATABLE ? elf.section(section.info()) : section).isLoaded()) {
                if (otherForm) {
                    throw new BadInputException(
                            "the relocations in " + Names.shown(section.name()) + " are not in RELA form");
                }
                tables.add(section);
            }
        }
        return tables;
    }

    private void resolve(int type, long place, Section symbols, long symbolIndex, long addend) {
        Symbol symbol = elf.symbol(symbols, symbolIndex);
        if (!Relocation.isIndirect(type)) {
            add(type, place, symbol, addend);
        } else if (elf.type() == Elf.RELOCATABLE) {
            Long entry = tableEntries.get(symbolIndex);
            if (entry == null) {
                entry = layout.offsetTable() + (long) Long.BYTES * tableEntries.size();
                tableEntries.put(symbolIndex, entry);
                add(Relocation.ABS64, entry, symbol, 0);
            }
            resolved.add(new Relocation(type, place, entry + addend, false));
        } else {
            throw Bytes.damaged("it is linked, but has a relocation that only a linker can apply");
        }
    }

    private void add(int type, long place, Symbol symbol, long addend) {
        long offset = layout.offsetOf(symbol);
        boolean isNull = symbol.section() == Symbol.UNDEFINED
                && (symbol.isWeak() || symbol.name().isEmpty());
        if (offset != ImageLayout.ABSENT) {
            resolved.add(new Relocation(type, place, offset + addend, false));
        } else if (isNull || symbol.section() == Symbol.ABSOLUTE) {
            resolved.add(new Relocation(type, place, symbol.value() + addend, true));
        } else {
            undefinedSymbols.add(symbol.name());
        }
    }
}
