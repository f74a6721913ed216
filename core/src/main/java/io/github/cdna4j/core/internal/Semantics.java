package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Site;
import io.github.cdna4j.isa.Opcode;
import org.jspecify.annotations.Nullable;

/** What a family of instructions does. Each exec module lists its implementations in META-INF/services. */
public interface Semantics {
    /** How an opcode is modelled, or null if it belongs to another family or has no definition. */
    @Nullable
    Support support(Opcode opcode);

    /**
     * Binds an instruction whose opcode this family supports, or returns null to leave this form of it to another
     * family. A {@link Trap} thrown here is raised when a wave reaches the instruction.
     */
    @Nullable
    Operation prepare(Site site, Mode mode);
}
