package dev.copra.cli;

import java.io.IOException;

/**
 * A target other than the desktop. A launcher of Copra's own makes the game's Application class there, and the game must
 * be packaged even to be tried.
 */
public interface DeviceTarget extends Target {
    /** Packages the game somewhere under {@link Build#scratch} and starts it. Unless it replays, it is recorded. */
    void run(Build build, RecordingFiles recordings) throws IOException, InterruptedException;
}
