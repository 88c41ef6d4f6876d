package dev.copra.cli;

import java.nio.file.Path;

/** Where a command was given, and what it builds with. */
record Workplace(Checkout checkout, Path workingDirectory, Maven maven) {}
