package io.github.cdna4j;

/** A file, a name, an argument or a size that cannot be used. The message is short and names the cause. */
public final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** An exception with a message for the user. */
    public BadInputException(String message) {
        super(message);
    }

    /** An exception with a message for the user, and the failure behind it. */
    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
