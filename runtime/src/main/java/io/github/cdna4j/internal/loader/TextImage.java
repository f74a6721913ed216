package io.github.cdna4j.internal.loader;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.decoder.Assembler;
import io.github.cdna4j.decoder.Assembly;
import io.github.cdna4j.decoder.AssemblyException;
import io.github.cdna4j.isa.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Makes an {@link Image} with one kernel from a text of instructions and labels. */
public final class TextImage {
    private static final int SCRATCH_BYTES = 4096;
    private static final String PREFIX = ".amdhsa_";

    /** Each directive that changes the entry state, the value that a text gets, and the directive's default. */
    private static final String[][] ENTRY_STATE = {
        {"user_sgpr_private_segment_buffer", "0", "0"},
        {"user_sgpr_dispatch_ptr", "0", "0"},
        {"user_sgpr_queue_ptr", "0", "0"},
        {"user_sgpr_kernarg_segment_ptr", "1", "0"},
        {"user_sgpr_dispatch_id", "0", "0"},
        {"user_sgpr_private_segment_size", "0", "0"},
        {"user_sgpr_kernarg_preload_length", "0", "0"},
        {"user_sgpr_count", "2", "2"},
        {"system_sgpr_workgroup_id_x", "1", "1"},
        {"system_sgpr_workgroup_id_y", "0", "0"},
        {"system_sgpr_workgroup_id_z", "0", "0"},
        {"system_sgpr_workgroup_info", "0", "0"},
        {"system_vgpr_workitem_id", "0", "0"},
        {"float_round_mode_32", "0", "0"},
        {"float_round_mode_16_64", "0", "0"},
        {"float_denorm_mode_32", "3", "0"},
        {"float_denorm_mode_16_64", "3", "3"},
        {"dx10_clamp", "1", "1"},
        {"ieee_mode", "1", "1"},
        {"fp16_overflow", "0", "0"},
    };

    private TextImage() {}

    public static Image assemble(Target target, String text) {
        Assembly assembly;
        try {
            assembly = Assembler.of(target).assemble(text);
        } catch (AssemblyException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        }
        byte[] code = assembly.bytes();
        if (code.length == 0) {
            throw new BadInputException("the text has no instructions");
        }
        long entry = assembly.hasKernelDescriptor() ? entryOfListing(target, text, assembly) : 0;
        NavigableMap<Long, String> labels = new TreeMap<>();
        for (Map.Entry<String, Integer> label : assembly.labels().entrySet()) {
            labels.putIfAbsent((long) label.getValue(), label.getKey());
        }
        Image image = new Image(code, code.length, List.of(), List.of());
        image.code.add(new Image.Code(".text", 0, code.length, labels));
        KernelDescriptor descriptor = KernelDescriptor.forText(target.maxLdsBytes(), SCRATCH_BYTES);
        image.addKernel(
                new KernelCode("main", image, KernelCode.NO_DESCRIPTOR, descriptor, entry, KernelMetadata.NONE, false));
        return image;
    }

    /** A compiler's listing runs only if its one kernel asks for the entry state that every text gets. */
    private static long entryOfListing(Target target, String text, Assembly assembly) {
        Map<String, String> directives = new HashMap<>();
        List<String> kernels = new ArrayList<>();
        boolean hasHiddenArguments = false;
        for (String line : text.split("\\R", -1)) {
            String[] words = line.strip().split("[\\s;/]+", 3);
            String first = words[0].toLowerCase(Locale.ROOT);
            if (words.length > 1 && first.equals(PREFIX + "kernel")) {
                kernels.add(words[1]);
            } else if (words.length > 1 && first.startsWith(PREFIX)) {
                directives.put(first.substring(PREFIX.length()), words[1]);
            }
            hasHiddenArguments |= line.contains(".value_kind:") && line.contains("hidden_");
        }
        if (kernels.size() != 1 || hasHiddenArguments) {
            throw refusal(target, hasHiddenArguments ? "hidden arguments" : kernels.size() + " kernels");
        }
        for (String[] setting : ENTRY_STATE) {
            String value = directives.getOrDefault(setting[0], setting[2]);
            if (!value.equals(setting[1])) {
                throw refusal(target, PREFIX + setting[0] + " " + Names.shown(value));
            }
        }
        return assembly.labels().getOrDefault(kernels.get(0), 0);
    }

    private static BadInputException refusal(Target target, String what) {
        return new BadInputException("the text has an .amdhsa_kernel block whose entry state differs from a plain"
                + " text's (it has " + what + "); build a code object from it: clang --target=amdgcn-amd-amdhsa -mcpu="
                + target + " kernel.s -o kernel.hsaco");
    }
}
