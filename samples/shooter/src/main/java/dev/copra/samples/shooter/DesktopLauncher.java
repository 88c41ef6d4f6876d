package dev.copra.samples.shooter;

import dev.copra.desktop.Desktop;

/** Starts the game on Linux, Windows or macOS. This is the class to run in an IDE. */
public final class DesktopLauncher {
    private DesktopLauncher() {}

    public static void main(String[] args) {
        Desktop.run(new Shooter(), args);
    }
}
