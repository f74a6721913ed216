package io.github.cdna4j.cli;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.Buffer;
import io.github.cdna4j.Device;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** A device buffer that comes from a file or goes to one, a piece at a time. */
final class FileBuffer {
    private static final int PIECE_BYTES = 1 << 18;

    final Buffer buffer;
    private final ArrayShape shape;

    FileBuffer(Device device, String name, ArrayShape shape) {
        this.buffer = device.allocate(shape.bytes(), name);
        this.shape = shape;
    }

    static FileBuffer read(Device device, String name, Console console) throws IOException {
        try (InputStream file = InputFiles.open(name, console)) {
            ArrayShape declared = InputFiles.hasExtension(name, Npy.EXTENSION) ? Npy.readHeader(file) : null;
            long length = InputFiles.length(name);
            if (length > 0) {
                return read(device, name, file, declared, length);
            }
            // A pipe tells its length only by ending.
            byte[] all = file.readAllBytes();
            return read(device, name, new ByteArrayInputStream(all), declared, all.length);
        }
    }

    private static FileBuffer read(
            Device device, String name, InputStream in, @Nullable ArrayShape declared, long length) throws IOException {
        if (length > Runtime.getRuntime().maxMemory()) {
            throw new BadInputException("its " + length + " bytes are more than " + InputFiles.heapAdvice());
        }
        FileBuffer loaded = new FileBuffer(device, name, declared != null ? declared : ArrayShape.ofBytes(length));
        long size = loaded.buffer.size();
        byte[] piece = loaded.newPiece();
        for (long offset = 0; offset < size; ) {
            int count = in.read(piece, 0, (int) Math.min(piece.length, size - offset));
            if (count < 0) {
                throw new BadInputException("it ends after " + offset + " of its " + size + " bytes of data");
            }
            loaded.buffer.write(offset, piece, 0, count);
            offset += count;
        }
        if (in.read() >= 0) {
            throw new BadInputException("it goes on after its " + size + " bytes of data");
        }
        return loaded;
    }

    private byte[] newPiece() {
        return new byte[(int) Math.min(PIECE_BYTES, buffer.size())];
    }

    /** What the buffer holds by the time that it is written to a file of some name. */
    OutputFiles.Content contentFor(String name) {
        return out -> write(out, InputFiles.hasExtension(name, Npy.EXTENSION));
    }

    private void write(OutputStream out, boolean withHeader) throws IOException {
        if (withHeader) {
            out.write(Npy.header(shape));
        }
        byte[] piece = newPiece();
        for (long offset = 0; offset < buffer.size(); offset += piece.length) {
            int count = (int) Math.min(piece.length, buffer.size() - offset);
            buffer.read(offset, piece, 0, count);
            out.write(piece, 0, count);
        }
    }
}
