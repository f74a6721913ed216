package io.github.cdna4j.internal.loader;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.isa.Target;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the code objects in a file. A host program has a bundle for each of its source files. */
public final class Containers {
    private static final String BUNDLE_MAGIC = "__CLANG_OFFLOAD_BUNDLE__";
    private static final String BITCODE_MAGIC = "BC\300\336";
    private static final String UNLINKED_BITCODE =
            "it holds LLVM bitcode, not machine code: link it first, or build without -fgpu-rdc";
    private static final int ENTRY_HEADER_BYTES = 24;
    private static final List<Target> TARGETS = List.of(Target.GFX942, Target.GFX950);

    private final Map<Target, List<Image>> images = new LinkedHashMap<>();
    private final Set<String> otherTargets = new LinkedHashSet<>();
    private boolean hasBitcode;
    private long unpackedBytes;

    private Containers() {
        for (Target target : TARGETS) {
            images.put(target, new ArrayList<>());
        }
    }

    /** The images for each target that has any. Keeps nothing of the buffer. */
    public static Map<Target, List<Image>> open(ByteBuffer contents) {
        Containers containers = new Containers();
        containers.file(new Bytes(contents, "the file"));
        containers.images.values().removeAll(List.of(List.<Image>of()));
        if (containers.images.isEmpty()) {
            throw new BadInputException(containers.whyNone());
        }
        return containers.images;
    }

    private String whyNone() {
        if (hasBitcode) {
            return UNLINKED_BITCODE;
        }
        return otherTargets.isEmpty()
                ? "it holds no AMDGPU code: there is neither a code object nor a .hip_fatbin section with one"
                : "its code is for " + Names.listed(otherTargets) + ", but kernels run on gfx942 and gfx950 only";
    }

    private void file(Bytes file) {
        if (Elf.isAmdgpu(file)) {
            if (!addBest(List.of(file))) {
                otherTargets.add(processorName(file));
            }
        } else if (file.startsWith(Elf.MAGIC)) {
            hostFile(new Elf(file));
        } else if (file.startsWith(BUNDLE_MAGIC) || file.startsWith(CompressedBundle.MAGIC)) {
            bundles(file);
        } else if (file.startsWith(BITCODE_MAGIC)) {
            hasBitcode = true;
        } else {
            throw new BadInputException(
                    file.size() == 0 ? "the file is empty" : "it is neither an ELF file nor an offload bundle");
        }
    }

    private static String processorName(Bytes file) {
        String target = new Metadata(new Elf(file)).target;
        return target.isEmpty()
                ? "processor 0x" + Integer.toHexString(new TargetId(Elf.flags(file)).processor())
                : withoutTriple(target);
    }

    private static String withoutTriple(String targetId) {
        return targetId.substring(Math.max(0, targetId.indexOf("gfx")));
    }

    private void hostFile(Elf elf) {
        for (Elf.Section section : elf.sections) {
            if (section.name().equals(".hip_fatbin")) {
                bundles(section.data());
            }
            hasBitcode |=
                    section.name().startsWith(BUNDLE_MAGIC) || section.name().equals(".llvm.offloading");
        }
    }

    /** Bundles in a row, with zeros between them. */
    private void bundles(Bytes row) {
        for (long at = 0; at < row.size(); ) {
            if (row.u8(at) == 0) {
                at++;
            } else if (row.from(at).startsWith(CompressedBundle.MAGIC)) {
                CompressedBundle compressed = new CompressedBundle(row.from(at));
                unpackedBytes += compressed.contents.size();
                if (unpackedBytes > Limits.UNPACKED_FILE_BYTES) {
                    throw new BadInputException(
                            "its bundles unpack to more than the limit of " + Limits.UNPACKED_FILE_BYTES + " bytes");
                }
                bundle(compressed.contents);
                at += compressed.packedSize;
            } else {
                at += bundle(row.from(at));
            }
        }
    }

    /** Returns the bundle's length. */
    private long bundle(Bytes bundle) {
        if (!bundle.startsWith(BUNDLE_MAGIC)) {
            throw Bytes.damaged("an offload bundle lacks its magic number");
        }
        List<Bytes> candidates = new ArrayList<>();
        long at = (long) BUNDLE_MAGIC.length() + Long.BYTES;
        long end = at;
        for (long left = bundle.i64(BUNDLE_MAGIC.length()); left != 0; left--) {
            Bytes header = bundle.part(at, ENTRY_HEADER_BYTES, "a bundle's table of entries");
            Bytes entry = bundle.part(header.i64(0), header.i64(8), "an entry of the bundle");
            String id = bundle.text(at + ENTRY_HEADER_BYTES, header.i64(16));
            at += ENTRY_HEADER_BYTES + header.i64(16);
            end = Math.max(Math.max(end, at), header.i64(0) + entry.size());
            hasBitcode |= entry.startsWith(BITCODE_MAGIC);
            if (Elf.isAmdgpu(entry)) {
                candidates.add(entry);
                otherTargets.add(withoutTriple(id));
            }
        }
        addBest(candidates);
        return end;
    }

    /** Of several builds of one source, keeps the best for each target. Returns whether any fits. */
    private boolean addBest(List<Bytes> candidates) {
        Bytes linkedFrom = null;
        Image linked = null;
        for (Map.Entry<Target, List<Image>> target : images.entrySet()) {
            Bytes best = best(candidates, target.getKey());
            if (best != null) {
                if (linked == null || best != linkedFrom) {
                    linkedFrom = best;
                    linked = Linker.link(new Elf(best));
                }
                target.getValue().add(linked);
            }
        }
        return linked != null;
    }

    private static @Nullable Bytes best(List<Bytes> candidates, Target target) {
        Bytes best = null;
        int bestFit = 0;
        for (Bytes candidate : candidates) {
            int fit = new TargetId(Elf.flags(candidate)).fit(target);
            if (fit > bestFit) {
                best = candidate;
                bestFit = fit;
            }
        }
        return best;
    }
}
