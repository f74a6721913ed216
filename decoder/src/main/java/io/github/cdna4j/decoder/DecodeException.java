package io.github.cdna4j.decoder;

/** Machine code that is not an instruction which this library can decode. The message says why. */
public final class DecodeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What is wrong with the code. */
    public enum Kind {
        /** The target has no such instruction. */
        ILLEGAL,
        /** The code is outside the FLAT family, on a target of which only that family is supported. */
        UNSUPPORTED,
        /** The code ends before the instruction does. */
        TRUNCATED
    }

    private final Kind kind;

    DecodeException(Kind kind, String reason) {
        super(reason);
        this.kind = kind;
    }

    /** What is wrong with the code. */
    public Kind kind() {
        return kind;
    }
}
