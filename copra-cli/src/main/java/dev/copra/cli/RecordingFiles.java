package dev.copra.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/** The files of {@code --record} and {@code --replay}, for a game that runs where it cannot reach them itself. */
public record RecordingFiles(
        @Nullable Path record, @Nullable Path replay) {
    /** The engine's limit on a recording. */
    public static final int MAX_BYTES = 64 << 20;

    /** Fails now, rather than after the build. What is in a recording is for the game to check. */
    static RecordingFiles checked(@Nullable Path record, @Nullable Path replay) throws IOException {
        if (replay != null && !Files.isRegularFile(replay)) {
            throw new CommandException("There is no recording at " + replay + ".");
        } else if (replay != null && Files.size(replay) > MAX_BYTES) {
            throw new CommandException(replay + " is larger than the limit of 64 MB, so it is not a recording.");
        } else if (record != null && (Files.isDirectory(record) || !Files.isDirectory(record.resolveSibling(".")))) {
            throw new CommandException(
                    "The recording cannot be saved as " + record + ". Name a file in a folder that exists.");
        }
        return new RecordingFiles(record, replay);
    }

    /** Replaces the file of {@code --record} in one step, so that Ctrl+C at any moment leaves a whole one. */
    public synchronized void keep(byte[] recording) throws IOException {
        if (record != null) {
            Path draft = Files.createTempFile(record.resolveSibling("."), ".copra-", ".draft");
            try {
                Files.move(Files.write(draft, recording), record, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        }
    }
}
