package dev.copra.tools;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes a file whole or not at all. */
public final class WholeFile {
    private WholeFile() {}

    /** Makes the file's folder if need be. */
    public static void write(Path file, Content content) throws IOException {
        if (Files.isDirectory(file)) {
            throw new ToolException("\"" + file + "\" is a folder. Name a file to write.");
        }
        Path partial = file.toAbsolutePath().resolveSibling(".copra-" + UUID.randomUUID());
        try {
            Path folder = partial.getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try (OutputStream out =
                    new BufferedOutputStream(Files.newOutputStream(partial, StandardOpenOption.CREATE_NEW))) {
                content.writeTo(out);
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (FileSystemException e) {
            throw new ToolException("\"" + file + "\" cannot be written (" + e + "). Choose another place.");
        } finally {
            if (Files.exists(partial)) {
                Files.delete(partial);
            }
        }
    }

    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }
}
