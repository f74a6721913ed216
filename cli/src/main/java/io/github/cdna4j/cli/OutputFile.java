package io.github.cdna4j.cli;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.cli.OutputFiles.Content;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** One output. A file is written beside its place and then renamed; a pipe or a device is written directly. */
final class OutputFile {
    private static final int MOST_LINKS = 40;

    private final String name;
    private final Console console;

    /** The file to replace, with links followed, or null for a stream. */
    private final @Nullable Path place;

    private @Nullable Content content;
    private @Nullable Path staged;

    OutputFile(String name, Console console) {
        this.name = name;
        this.console = console;
        try {
            this.place = isStandardOutput() ? null : placeOf(InputFiles.path(name));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private boolean isStandardOutput() {
        return name.equals(InputFiles.STANDARD_STREAM) || name.equals("/dev/stdout");
    }

    private static @Nullable Path placeOf(Path named) throws IOException {
        Path path = named.toAbsolutePath();
        for (int links = 0; links < MOST_LINKS; links++) {
            Path parent = path.getParent();
            if (parent == null || Files.isDirectory(path)) {
                throw new IOException("it is a folder");
            }
            Path folder = parent.toRealPath();
            if (folder.startsWith("/proc") || folder.startsWith("/dev/fd")) {
                return null; // An open descriptor, whatever file is behind it.
            }
            path = folder.resolve(path.getFileName());
            if (!Files.isSymbolicLink(path)) {
                return Files.notExists(path) || Files.isRegularFile(path) ? path : null;
            }
            path = folder.resolve(Files.readSymbolicLink(path));
        }
        throw new IOException("its symbolic links form a loop");
    }

    void checkWritable(long bytes) {
        try {
            Path path = place != null ? place : InputFiles.path(name);
            if (!isStandardOutput() && (place == null || Files.exists(place))) {
                path.getFileSystem().provider().checkAccess(path, AccessMode.WRITE);
            }
            if (place != null) {
                long free = createStaged(place).toFile().getUsableSpace();
                discard();
                // File systems that cannot tell say 0.
                if (free > 0 && bytes > free) {
                    throw new IOException("it needs " + bytes + " bytes, and the disk has " + free + " free");
                }
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    boolean isSame(OutputFile other) {
        return place != null && place.equals(other.place);
    }

    boolean replaces(String input) {
        try {
            return place != null && new File(input).getCanonicalFile().equals(place.toFile());
        } catch (IOException e) {
            throw failure(e);
        }
    }

    void setContent(Content newContent) {
        content = newContent;
    }

    private Path createStaged(Path beside) throws IOException {
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        Path created = Files.createFile(beside.resolveSibling(".cdna4j-" + unique + ".tmp"));
        staged = created;
        created.toFile().deleteOnExit(); // for a signal that comes before the rename
        return created;
    }

    void stage() {
        if (content == null || place == null) {
            return;
        }
        try {
            Path temporary = createStaged(place);
            try (OutputStream out = new FileOutputStream(temporary.toFile())) {
                PosixFileAttributeView old = Files.getFileAttributeView(place, PosixFileAttributeView.class);
                if (old != null && Files.exists(place)) {
                    Files.setPosixFilePermissions(
                            temporary, old.readAttributes().permissions());
                }
                content.writeTo(out);
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    void stream() {
        if (content == null || place != null) {
            return;
        }
        try {
            if (isStandardOutput()) {
                content.writeTo(console.bytesOut());
            } else {
                try (OutputStream out = new FileOutputStream(name, true)) {
                    content.writeTo(out);
                }
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    void replace() {
        if (staged != null && place != null) {
            try {
                Files.move(staged, place, StandardCopyOption.ATOMIC_MOVE);
                staged = null;
            } catch (IOException e) {
                throw failure(e);
            }
        }
    }

    void discard() {
        if (staged != null && !staged.toFile().delete()) {
            console.tell("cdna4j: cannot remove " + staged);
        }
        staged = null;
    }

    private BadInputException failure(IOException e) {
        String reason = e.getMessage();
        if (e instanceof NoSuchFileException) {
            reason = "there is no such folder";
        } else if (e instanceof AccessDeniedException) {
            reason = "permission denied";
        } else if (e instanceof FileSystemException refusal) {
            reason = refusal.getReason();
        }
        return new BadInputException("cannot write " + name + ": " + reason, e);
    }
}
