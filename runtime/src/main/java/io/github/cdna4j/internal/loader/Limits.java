package io.github.cdna4j.internal.loader;

/** The most that the loader takes. docs/limits.md states each. */
public final class Limits {
    /** What one mapping of a file holds. */
    public static final int FILE_BYTES = Integer.MAX_VALUE;

    /** A pipe or a resource, which is read whole. */
    public static final int STREAM_BYTES = 512 << 20;

    /** A kernel's arguments, hidden ones included. */
    public static final int ARGUMENT_BYTES = 1 << 20;

    static final int UNPACKED_BUNDLE_BYTES = 512 << 20;
    static final long UNPACKED_FILE_BYTES = 8L << 30;

    /** The code and the initialised data of one image. */
    static final int IMAGE_BYTES = 512 << 20;

    /** The gaps between an image's sections, which cost memory but no bytes of the file. */
    static final int IMAGE_PADDING_BYTES = 16 << 20;

    static final int METADATA_DEPTH = 32;

    private Limits() {}
}
