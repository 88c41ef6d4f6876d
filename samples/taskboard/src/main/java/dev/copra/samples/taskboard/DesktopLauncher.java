package dev.copra.samples.taskboard;

import dev.copra.desktop.Desktop;

/** Starts the app on Linux, Windows or macOS. No other class knows which platform it is on. */
public final class DesktopLauncher {
    private DesktopLauncher() {}

    public static void main(String[] args) {
        Desktop.run(new Taskboard(), args);
    }
}
