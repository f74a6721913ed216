package io.github.cdna4j.internal.loader;

import io.github.cdna4j.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The sections and symbols of a 64-bit little-endian ELF file. jelf is not used: it trusts the sizes in a damaged
 * file, so these tables would have to be walked and checked first anyway, and it adds 8 ms to a cold start.
 */
final class Elf {
    static final String MAGIC = "\177ELF";
    static final int RELOCATABLE = 1;
    static final int SHARED_OBJECT = 3;

    private static final int MACHINE_AMDGPU = 224;
    private static final int HEADER_BYTES = 64;
    private static final int SECTION_HEADER_BYTES = 64;
    private static final int SYMBOL_BYTES = 24;
    private static final int NAMES_INDEX_ELSEWHERE = 0xffff;

    /** Names may share their endings, so together they can be longer than the file, though not by much. */
    private static final int MOST_NAME_OVERLAP = 16;

    final Bytes file;
    final List<Section> sections = new ArrayList<>();

    /** By section and offset. Any number of entries can refer to one long name. */
    private final Map<Long, String> namesRead = new HashMap<>();

    private long nameChars;

    /** One section. Its data is empty if it takes no room in the file. */
    record Section(
            int index,
            String name,
            int type,
            long flags,
            long address,
            long size,
            long link,
            long info,
            long alignment,
            Bytes data) {
        static final int SYMBOLS = 2;
        static final int RELOCATIONS = 4;
        static final int NOTES = 7;
        static final int ZEROS = 8;
        static final int RELOCATIONS_WITHOUT_ADDENDS = 9;
        static final int DYNAMIC_SYMBOLS = 11;
        static final int CONSTRUCTORS = 14;
        static final int DESTRUCTORS = 15;
        static final int PACKED_RELOCATIONS = 19;
        static final int COMPACT_RELOCATIONS = 0x4000_0014;

        boolean isLoaded() {
            return (flags & 2) != 0;
        }

        boolean isCode() {
            return isLoaded() && (flags & 4) != 0 && type != ZEROS;
        }
    }

    record Symbol(String name, int info, int section, long value, long size) {
        static final int UNDEFINED = 0;
        static final int FIRST_SPECIAL_SECTION = 0xff00;
        static final int ABSOLUTE = 0xfff1;
        static final int COMMON = 0xfff2;

        boolean isVariable() {
            return (info & 0xf) == 1;
        }

        boolean isFunction() {
            return (info & 0xf) == 2;
        }

        boolean isWeak() {
            return info >> 4 == 2;
        }
    }

    Elf(Bytes file) {
        this.file = file;
        Bytes header = header(file);
        long tableOffset = header.i64(40);
        if (tableOffset == 0) {
            throw new BadInputException("the ELF file has no section table");
        }
        // Section 0 holds the numbers that are too large for the header.
        Bytes first = file.part(tableOffset, SECTION_HEADER_BYTES, "the section table");
        long count = header.u16(60) != 0 ? header.u16(60) : first.u32(32);
        long namesIndex = header.u16(62) != NAMES_INDEX_ELSEWHERE ? header.u16(62) : first.u32(40);
        Bytes table = file.part(tableOffset, count * SECTION_HEADER_BYTES, "the section table");
        Bytes names = data(sectionHeader(table, namesIndex), "the table of section names");
        long total = 0;
        for (int i = 0; i < count; i++) {
            Bytes entry = sectionHeader(table, i);
            Section section = section(i, entry, name(namesIndex, names, entry.u32(0)));
            total += section.data.size();
            if (total > file.size()) {
                throw Bytes.damaged("its sections overlap");
            }
            sections.add(section);
        }
    }

    private static Bytes header(Bytes file) {
        Bytes header = file.part(0, HEADER_BYTES, "the ELF header");
        if (header.u8(4) != 2 || header.u8(5) != 1) {
            throw new BadInputException("the ELF file is not 64-bit and little-endian");
        }
        return header;
    }

    static boolean isAmdgpu(Bytes file) {
        return file.startsWith(MAGIC) && header(file).u16(18) == MACHINE_AMDGPU;
    }

    static long flags(Bytes file) {
        return header(file).u32(48);
    }

    private static Bytes sectionHeader(Bytes table, long index) {
        return table.part(index * SECTION_HEADER_BYTES, SECTION_HEADER_BYTES, "a section header");
    }

    private Bytes data(Bytes header, String name) {
        boolean empty = header.u32(4) == 0 || header.u32(4) == Section.ZEROS;
        return empty ? file.part(0, 0, name) : file.part(header.i64(24), header.i64(32), name);
    }

    private String name(long tableIndex, Bytes table, long offset) {
        Long key = tableIndex << Integer.SIZE | offset;
        String name = namesRead.get(key);
        if (name == null) {
            name = table.terminatedText(offset);
            nameChars += name.length();
            if (nameChars > (long) MOST_NAME_OVERLAP * file.size()) {
                throw Bytes.damaged("its names overlap");
            }
            namesRead.put(key, name);
        }
        return name;
    }

    private Section section(int index, Bytes header, String name) {
        return new Section(
                index,
                name,
                (int) header.u32(4),
                header.i64(8),
                header.i64(16),
                header.i64(32),
                header.u32(40),
                header.u32(44),
                header.i64(48),
                data(header, "section ".concat(Names.shown(name))));
    }

    int osAbi() {
        return file.u8(7);
    }

    int abiVersion() {
        return file.u8(8);
    }

    int type() {
        return file.u16(16);
    }

    Section section(long index) {
        if (index >= sections.size()) {
            throw Bytes.damaged("it refers to section " + index + ", but has " + sections.size());
        }
        return sections.get((int) index);
    }

    static int symbolCount(Section table) {
        return table.data.size() / SYMBOL_BYTES;
    }

    Symbol symbol(Section table, long index) {
        Bytes entry = table.data.part(index * SYMBOL_BYTES, SYMBOL_BYTES, "a symbol");
        String name = name(table.link, section(table.link).data, entry.u32(0));
        return new Symbol(name, entry.u8(4), entry.u16(6), entry.i64(8), entry.i64(16));
    }
}
