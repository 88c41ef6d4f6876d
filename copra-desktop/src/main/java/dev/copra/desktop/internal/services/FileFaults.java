package dev.copra.desktop.internal.services;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;

/** Puts into words the file errors whose own message is only a path. */
final class FileFaults {
    private FileFaults() {}

    static IOException explained(IOException fault) {
        if (fault instanceof AccessDeniedException) {
            return new IOException("access to " + fault.getMessage() + " is denied", fault);
        }
        if (fault instanceof FileAlreadyExistsException) {
            return new IOException(fault.getMessage() + " is a file, where a folder is needed", fault);
        }
        if (fault instanceof NoSuchFileException) {
            return new IOException(fault.getMessage() + " does not exist", fault);
        }
        return fault;
    }
}
