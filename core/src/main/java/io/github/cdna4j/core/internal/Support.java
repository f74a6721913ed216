package io.github.cdna4j.core.internal;

/**
 * How faithfully an opcode is modelled.
 *
 * @param note for an approximate opcode its bound; for an unsupported one the reason
 */
public record Support(Fidelity fidelity, String note) {
    public static final Support EXACT = new Support(Fidelity.EXACT, "");

    public enum Fidelity {
        EXACT,
        APPROXIMATE,
        UNSUPPORTED
    }

    public static Support approximate(String bound) {
        return new Support(Fidelity.APPROXIMATE, bound);
    }

    public static Support unsupported(String reason) {
        return new Support(Fidelity.UNSUPPORTED, reason);
    }
}
