package dev.copra.samples.counting;

import dev.copra.desktop.Desktop;

/** Starts the game on Linux, Windows or macOS. No other class knows which platform it is on. */
public final class DesktopLauncher {
    private DesktopLauncher() {}

    public static void main(String[] args) {
        Desktop.run(new Counting(), args);
    }
}
