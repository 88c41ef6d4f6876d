package dev.copra.desktop.internal;

import org.lwjgl.system.Platform;

/** A fault of the machine or the command line rather than of the code. Its message is all that the user needs to see. */
public final class LaunchException extends RuntimeException {
    static final int FAILURE = 1;
    static final int WRONG_USAGE = 2;

    private static final long serialVersionUID = 1;

    private final int exitStatus;

    private LaunchException(String message, int exitStatus) {
        super(message);
        this.exitStatus = exitStatus;
    }

    public static LaunchException failure(String message) {
        return new LaunchException(message, FAILURE);
    }

    static LaunchException wrongUsage(String message) {
        return new LaunchException(message, WRONG_USAGE);
    }

    static LaunchException noGl(String reason) {
        return noGl(reason, Platform.get());
    }

    static LaunchException noGl(String reason, Platform system) {
        String remedy = switch (system) {
            case WINDOWS ->
                "Install the graphics driver from the maker of your GPU (AMD, Intel or NVIDIA). In a virtual"
                        + " machine or on Arm, install Microsoft's OpenGL Compatibility Pack.";
            case MACOSX ->
                "OpenGL comes with macOS: update the system, and run from a logged-in desktop session. In a"
                        + " virtual machine, turn on graphics acceleration.";
            case LINUX, FREEBSD -> """
                Install your GPU's driver, or Mesa, which also draws without a GPU:
                  Debian, Ubuntu:  sudo apt install libgl1 libegl1 libgl1-mesa-dri
                  Fedora:          sudo dnf install mesa-libGL mesa-libEGL mesa-dri-drivers
                  Arch:            sudo pacman -S mesa\
                """;
        };
        return failure("This game needs OpenGL 3.3, which is not available here (" + reason + "). " + remedy);
    }

    int exitStatus() {
        return exitStatus;
    }
}
