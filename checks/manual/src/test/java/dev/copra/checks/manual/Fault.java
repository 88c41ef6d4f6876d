package dev.copra.checks.manual;

import java.nio.file.Path;

/** Something wrong on a line of a page. */
record Fault(Path file, int line, String message) {
    @Override
    public String toString() {
        return file + ":" + line + ": " + message;
    }
}
