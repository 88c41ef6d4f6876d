package dev.copra.desktop.internal;

import dev.copra.replay.internal.Recording;
import dev.copra.replay.internal.ReplayException;
import dev.copra.replay.internal.Tape;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A recording on disk. Each update leaves a whole file, so even a process that is killed leaves one that replays. */
@SuppressWarnings("exports") // Only Copra's own modules see this package.
public final class RecordingFile {
    /** What recordings made here call their platform. */
    public static final String PLATFORM = "the desktop";

    private final Path path;
    private @Nullable Tape written;
    private int settled;

    public RecordingFile(Path path) {
        this.path = path;
    }

    /** Fails with a {@link ReplayException} that names the file and what is wrong with it. */
    public static Recording read(Path file) {
        try {
            if (Files.isDirectory(file)) {
                throw new ReplayException(file + " is a folder, not a recording.");
            }
            Recording.checkSize(file.toString(), Files.size(file));
            return new Recording(file.toString(), Files.readAllBytes(file));
        } catch (NoSuchFileException e) {
            throw new ReplayException("There is no recording at " + file.toAbsolutePath() + ".");
        } catch (AccessDeniedException e) {
            throw new ReplayException(file + " cannot be read: permission is denied.");
        } catch (IOException e) {
            throw new ReplayException(file + " cannot be read: " + e.getMessage());
        }
    }

    public Path path() {
        return path;
    }

    /** Writes what is new on the tape, or all of it if it is not the one last written. */
    public void update(Tape tape) throws IOException {
        int from = tape == written ? settled : 0;
        byte[] rest = tape.fileFrom(from);
        try (var file = new RandomAccessFile(path.toFile(), "rw")) {
            file.seek(from);
            file.write(rest);
            file.setLength((long) from + rest.length);
        }
        written = tape;
        settled = tape.settledLength();
    }
}
