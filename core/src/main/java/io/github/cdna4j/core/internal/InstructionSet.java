package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Site;
import io.github.cdna4j.isa.Opcode;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** The families of instructions that are on the class path. */
public final class InstructionSet {
    private static final Support UNDEFINED = Support.unsupported("no exec module on the class path defines it");
    private static final List<Semantics> FAMILIES = load();

    private InstructionSet() {}

    private static List<Semantics> load() {
        List<Semantics> families = new ArrayList<>();
        for (Semantics family : ServiceLoader.load(Semantics.class, Semantics.class.getClassLoader())) {
            families.add(family);
        }
        return List.copyOf(families);
    }

    /** Whether any family has a definition of the opcode, or a reason to refuse it. */
    public static boolean knows(Opcode opcode) {
        return !support(opcode).note().equals(UNDEFINED.note());
    }

    public static Support support(Opcode opcode) {
        for (Semantics family : FAMILIES) {
            Support support = family.support(opcode);
            if (support != null) {
                return support;
            }
        }
        return UNDEFINED;
    }

    /** Binds an instruction, or throws the {@link Trap} that running it would raise. */
    public static Operation prepare(Site site, Mode mode) {
        Opcode opcode = site.instruction().opcode();
        Support refusal = UNDEFINED;
        for (Semantics family : FAMILIES) {
            Support support = family.support(opcode);
            if (support != null && support.fidelity() == Support.Fidelity.UNSUPPORTED) {
                refusal = support;
            } else if (support != null) {
                Operation operation = family.prepare(site, mode);
                if (operation != null) {
                    return operation;
                }
            }
        }
        throw Trap.unsupported(opcode.mnemonic() + " is not supported: " + refusal.note());
    }
}
