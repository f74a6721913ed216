package io.github.cdna4j.internal.loader;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.core.DeviceMemory;
import io.github.cdna4j.internal.loader.Elf.Section;
import io.github.cdna4j.internal.loader.Elf.Symbol;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Where an ELF file's sections and symbols lie in its image. A linked file says so; for another, this decides. */
final class ImageLayout {
    /** The offset of something that is not in the image. */
    static final long ABSENT = -1;

    private static final int DEFAULT_PRIORITY = 65536;

    private final Elf elf;
    private final long[] offsets;

    /** Common symbols, and those that a linker defines. */
    private final Map<String, Long> addedSymbols = new HashMap<>();

    private long size;
    private long initialisedBytes;
    private long offsetTable;

    ImageLayout(Elf elf, List<Symbol> symbols, int offsetTableEntries) {
        this.elf = elf;
        this.offsets = new long[elf.sections.size()];
        Arrays.fill(offsets, ABSENT);
        if (elf.type() == Elf.RELOCATABLE) {
            arrange(symbols, offsetTableEntries);
        } else {
            for (Section section : elf.sections) {
                if (section.isLoaded()) {
                    place(section, section.address());
                }
            }
        }
        long most = Math.min(Limits.IMAGE_BYTES, (long) elf.file.size() + Limits.IMAGE_PADDING_BYTES);
        if (initialisedBytes > most) {
            throw new BadInputException("its code and data span " + initialisedBytes + " bytes; the limit is "
                    + Limits.IMAGE_BYTES + ", with " + Limits.IMAGE_PADDING_BYTES + " of gaps");
        }
    }

    static long alignUp(long value, long alignment) {
        return value + alignment - 1 & -alignment;
    }

    /** Code comes first, so that its offsets are a disassembler's, and zeros last, so that they cost nothing. */
    private void arrange(List<Symbol> symbols, int offsetTableEntries) {
        for (Section section : elf.sections) {
            if (section.isCode()) {
                append(section);
            }
        }
        appendArray(Section.CONSTRUCTORS, "__init_array_start", "__init_array_end");
        appendArray(Section.DESTRUCTORS, "__fini_array_start", "__fini_array_end");
        for (Section section : elf.sections) {
            if (section.type() != Section.ZEROS) {
                append(section);
            }
        }
        offsetTable = claim(next(Long.BYTES), (long) Long.BYTES * offsetTableEntries);
        initialisedBytes = size;
        for (Section section : elf.sections) {
            append(section);
        }
        for (Symbol symbol : symbols) {
            if (symbol.section() == Symbol.COMMON) {
                addedSymbols.put(symbol.name(), claim(next(symbol.value()), symbol.size()));
            }
        }
    }

    private void appendArray(int type, String startSymbol, String endSymbol) {
        Map<Long, Section> byPriority = new TreeMap<>();
        for (Section section : elf.sections) {
            if (section.type() == type) {
                byPriority.put((long) priority(section) << 32 | section.index(), section);
            }
        }
        addedSymbols.put(startSymbol, claim(next(Long.BYTES), 0));
        for (Section section : byPriority.values()) {
            append(section);
        }
        addedSymbols.put(endSymbol, size);
    }

    /** The number in a name such as {@code .init_array.101}. */
    private static int priority(Section section) {
        String digits = section.name().substring(section.name().lastIndexOf('.') + 1);
        return digits.matches("[0-9]{1,5}") ? Integer.parseInt(digits) : DEFAULT_PRIORITY;
    }

    private void append(Section section) {
        if (section.isLoaded() && offsets[section.index()] == ABSENT) {
            place(section, next(section.alignment()));
        }
    }

    private long next(long alignment) {
        if (Long.bitCount(alignment) > 1 || alignment < 0 || alignment > Limits.IMAGE_PADDING_BYTES) {
            throw Bytes.damaged("it asks for an alignment of " + Long.toUnsignedString(alignment));
        }
        return alignUp(size, Math.max(1, alignment));
    }

    private void place(Section section, long offset) {
        offsets[section.index()] = claim(offset, section.size());
        if (section.type() != Section.ZEROS) {
            initialisedBytes = Math.max(initialisedBytes, offset + section.size());
        }
    }

    private long claim(long offset, long bytes) {
        if (offset < 0 || bytes < 0 || offset > DeviceMemory.CAPACITY - bytes) {
            throw new BadInputException(
                    "its sections do not fit in the " + DeviceMemory.CAPACITY + " bytes of a device");
        }
        size = Math.max(size, offset + bytes);
        return offset;
    }

    long size() {
        return size;
    }

    /** The image is zero from here on. */
    int initialisedBytes() {
        return (int) initialisedBytes;
    }

    /** Where the global offset table of a relocatable file starts. */
    long offsetTable() {
        return offsetTable;
    }

    long offsetOf(Section section) {
        return offsets[section.index()];
    }

    long offsetOf(Symbol symbol) {
        if (symbol.section() == Symbol.UNDEFINED || symbol.section() >= Symbol.FIRST_SPECIAL_SECTION) {
            return addedSymbols.getOrDefault(symbol.name(), ABSENT);
        }
        long section = offsetOf(elf.section(symbol.section()));
        return section == ABSENT ? ABSENT : symbol.value() + (elf.type() == Elf.RELOCATABLE ? section : 0);
    }
}
