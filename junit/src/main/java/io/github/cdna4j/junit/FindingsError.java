package io.github.cdna4j.junit;

import io.github.cdna4j.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;

/** Fails a test whose code has a bug that the checkers found. */
final class FindingsError extends AssertionError {
    private static final long serialVersionUID = 1;

    final transient List<Finding> findings;

    private FindingsError(String message, List<Finding> findings) {
        super(message);
        this.findings = findings;
    }

    /** Throws unless every finding is ignored. The function says where a code offset lies in the source, if known. */
    static void failOn(List<Finding> findings, Finding.Kind[] ignored, LongFunction<String> sourceOf) {
        List<Finding> failing = new ArrayList<>(findings);
        failing.removeIf(finding -> List.of(ignored).contains(finding.kind()));
        if (failing.isEmpty()) {
            return;
        }
        StringBuilder message = new StringBuilder("This code may misbehave on hardware:");
        for (Finding finding : failing) {
            message.append("\n\n")
                    .append(sourceOf.apply(finding.at().codeOffset()))
                    .append(finding);
        }
        throw new FindingsError(message.toString(), List.copyOf(failing));
    }
}
