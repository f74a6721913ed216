package io.github.cdna4j;

import io.github.cdna4j.internal.loader.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;

/** The contents of a file or a stream, within the loader's limits. */
final class FileContents {
    /** A larger file is mapped: most of a host library is code for the host and for other GPUs. */
    private static final int LARGEST_COPIED_FILE = 4 << 20;

    private FileContents() {}

    static ByteBuffer of(Path file) throws IOException {
        long size = Files.size(file);
        if (size > Limits.FILE_BYTES) {
            throw new BadInputException("the file has " + size + " bytes, past the limit of " + Limits.FILE_BYTES);
        }
        if (size > LARGEST_COPIED_FILE && file.getFileSystem().equals(FileSystems.getDefault())) {
            try (FileChannel channel = FileChannel.open(file)) {
                return channel.map(FileChannel.MapMode.READ_ONLY, 0, size);
            }
        }
        try (InputStream stream = Files.newInputStream(file)) {
            return of(stream);
        }
    }

    static ByteBuffer of(InputStream stream) throws IOException {
        byte[] bytes = stream.readNBytes(Limits.STREAM_BYTES + 1);
        if (bytes.length > Limits.STREAM_BYTES) {
            throw new BadInputException("the stream is longer than the limit of " + Limits.STREAM_BYTES + " bytes");
        }
        return ByteBuffer.wrap(bytes);
    }
}
