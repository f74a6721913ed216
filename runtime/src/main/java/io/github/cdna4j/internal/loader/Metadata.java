package io.github.cdna4j.internal.loader;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.Grid;
import io.github.cdna4j.KernelInfo.Argument;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The AMDGPU notes of an ELF file. One that was linked from several objects has a note from each. */
final class Metadata {
    private static final int NOTE_HEADER_BYTES = 12;
    private static final int METADATA_NOTE = 32;

    /** The triple and the target id, or empty. */
    String target = "";

    private final Map<String, KernelMetadata> bySymbol = new HashMap<>();

    Metadata(Elf elf) {
        for (Elf.Section section : elf.sections) {
            if (section.type() == Elf.Section.NOTES) {
                notes(section.data(), section.alignment() == 8 ? 8 : 4);
            }
        }
    }

    KernelMetadata of(String descriptorSymbol) {
        return bySymbol.getOrDefault(descriptorSymbol, KernelMetadata.NONE);
    }

    private void notes(Bytes section, int alignment) {
        for (long at = 0; at + NOTE_HEADER_BYTES <= section.size(); ) {
            Bytes owner = section.part(at + NOTE_HEADER_BYTES, section.u32(at), "a note's name");
            long start = ImageLayout.alignUp(at + NOTE_HEADER_BYTES + owner.size(), alignment);
            Bytes note = section.part(start, section.u32(at + 4), "a note");
            if (section.u32(at + 8) == METADATA_NOTE && owner.startsWith("AMDGPU")) {
                note(map(MessagePack.read(note)));
            }
            at = ImageLayout.alignUp(start + note.size(), alignment);
        }
    }

    private void note(Map<?, ?> note) {
        target = text(note.get("amdhsa.target"), target);
        for (Object entry : list(note.get("amdhsa.kernels"))) {
            Map<?, ?> fields = map(entry);
            KernelMetadata kernel = kernel(fields);
            bySymbol.put(text(fields.get(".symbol"), ""), kernel);
            bySymbol.putIfAbsent(text(fields.get(".name"), "").concat(KernelDescriptor.SUFFIX), kernel);
        }
    }

    private static KernelMetadata kernel(Map<?, ?> fields) {
        List<Argument> explicit = new ArrayList<>();
        List<Argument> hidden = new ArrayList<>();
        int end = argumentBytes(fields.get(".kernarg_segment_size"));
        for (Object entry : list(fields.get(".args"))) {
            Argument argument = argument(map(entry));
            (argument.kind().startsWith("hidden_") ? hidden : explicit).add(argument);
            end = Math.max(end, argumentBytes((long) argument.offset() + argument.size()));
        }
        List<Integer> required = new ArrayList<>();
        for (Object size : list(fields.get(".reqd_workgroup_size"))) {
            required.add(workItems(size));
        }
        return new KernelMetadata(
                text(fields.get(".kind"), "normal"),
                explicit,
                hidden,
                end,
                workItems(fields.get(".max_flat_workgroup_size")),
                required.size() == 3 && !required.contains(0) ? required : List.of(),
                isSet(fields.get(".uniform_work_group_size")),
                isSet(fields.get(".uses_dynamic_stack")),
                fields.containsKey(".sgpr_spill_count"));
    }

    private static Argument argument(Map<?, ?> fields) {
        return new Argument(
                text(fields.get(".name"), ""),
                text(fields.get(".type_name"), ""),
                text(fields.get(".value_kind"), "by_value"),
                argumentBytes(fields.get(".offset")),
                argumentBytes(fields.get(".size")));
    }

    private static int argumentBytes(@Nullable Object value) {
        long bytes = value instanceof Long number ? number : 0;
        if (bytes < 0 || bytes > Limits.ARGUMENT_BYTES) {
            throw new BadInputException("its metadata gives a kernel " + bytes + " bytes of arguments; the limit is "
                    + Limits.ARGUMENT_BYTES);
        }
        return (int) bytes;
    }

    private static int workItems(@Nullable Object value) {
        return value instanceof Long count && count > 0 && count <= Grid.MAX_WORKGROUP_SIZE ? count.intValue() : 0;
    }

    private static boolean isSet(@Nullable Object value) {
        return value instanceof Boolean flag ? flag : value instanceof Long number && number != 0;
    }

    private static String text(@Nullable Object value, String otherwise) {
        return value instanceof String text && !text.isEmpty() ? text : otherwise;
    }

    private static List<?> list(@Nullable Object value) {
        return value instanceof List<?> list ? list : List.of();
    }

    private static Map<?, ?> map(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map;
        }
        throw Bytes.damaged("its metadata has something else where a map belongs");
    }
}
