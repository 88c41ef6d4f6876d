package dev.copra.checks.robustness;

import dev.copra.app.Application;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.gl.internal.NullGl;
import dev.copra.graphics.Texture;
import dev.copra.input.GamepadAxis;
import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.input.TextValue;
import dev.copra.input.TouchPhase;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.replay.internal.Recorder;
import dev.copra.replay.internal.Recording;
import dev.copra.replay.internal.ReplayException;
import dev.copra.replay.internal.Replayer;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Records a small game, and plays what may be a recording into it. */
@SuppressWarnings("ByteBufferBackingArray") // Each buffer is the whole of its array.
final class Replays {
    private static final int TRAILER = 12;

    /** The bytes between the steps of a game that was closed and the trailer. */
    private static final int ENDING = 16;

    private static final List<PlatformEvent> EVENTS = List.of(
            new PlatformEvent.Resize(640, 480, 2),
            new PlatformEvent.SafeInsets(1, 2, 3, 4),
            new PlatformEvent.SystemLanguages(List.of("de-AT")),
            new PlatformEvent.Touches(TouchPhase.BEGAN, List.of(new PlatformEvent.Finger(1, 30, 450))),
            new PlatformEvent.Touches(TouchPhase.ENDED, List.of(new PlatformEvent.Finger(1, 32, 452))),
            new PlatformEvent.MouseMove(5, 6),
            new PlatformEvent.MouseClick(MouseButton.LEFT, true, 5, 6),
            new PlatformEvent.MouseWheel(5, 6, 0, 1),
            new PlatformEvent.KeyChange(Key.SPACE, true),
            new PlatformEvent.Text("a"),
            new PlatformEvent.Composition("ni", 1),
            new PlatformEvent.TextEdited(1, TextValue.of("ab")),
            new PlatformEvent.Paste("b"),
            new PlatformEvent.KeyLetter(Key.A, 'q'),
            new PlatformEvent.KeyboardInset(100),
            new PlatformEvent.FullScreen(true),
            new PlatformEvent.PadAdded(0, "Pad", 0, true),
            new PlatformEvent.PadAxis(0, GamepadAxis.values()[0], 0.5f),
            new PlatformEvent.PadButton(0, GamepadButton.SOUTH, true),
            new PlatformEvent.PadRemoved(0),
            new PlatformEvent.SoundLock(false),
            new PlatformEvent.LoadArrived(9, "no"),
            new PlatformEvent.Tilt(0, 1, 0),
            new PlatformEvent.SoundDrift(1, 0.1),
            new PlatformEvent.LoadProgressed(1, 0.5f),
            new PlatformEvent.Clock(30_000_000, 60),
            PlatformEvent.Lifecycle.BACKGROUND,
            PlatformEvent.Lifecycle.FOREGROUND);

    private Replays() {}

    /** Each round has one event of most kinds, and a frame after every few. */
    static byte[] record(int rounds) {
        try (Harness harness = new Harness()) {
            Recorder recorder = new Recorder(game(), harness.platform(harness.assets), renderer(), 0, "a test");
            for (int i = 0; i < rounds * EVENTS.size(); i++) {
                if (i % 4 == 0) {
                    recorder.frame(i * 4_000_000L);
                }
                recorder.post(EVENTS.get(i % EVENTS.size()));
            }
            recorder.handleEvents();
            recorder.close();
            return recorder.tape().toFile();
        }
    }

    static void play(Harness harness, byte[] input) {
        try {
            Recording recording = new Recording("input", mend(input));
            play(recording, Replayer.Mode.INPUT_ONLY, harness);
            play(recording, Replayer.Mode.EXACT, harness);
        } catch (ReplayException e) {
            throw new Uses.Refusal(e);
        }
    }

    private static void play(Recording recording, Replayer.Mode mode, Harness harness) {
        Platform platform = harness.platform(harness.assets);
        try (var replayer = new Replayer(recording, mode, game(), platform, renderer(), "a test")) {
            while (!replayer.isOver()) {
                replayer.advance(true);
            }
            replayer.summary();
        }
    }

    private static Application game() {
        return Application.of("Replays", 320, 240, () -> {
            Scene scene = new Scene();
            Director director = scene.getDirector();
            Sprite button = scene.addChild(new Sprite(Harness.PAGE));
            button.onTap(touch -> director.saves()
                    .putString("tapped", director.device().dateTime().toString()));
            director.inputs().defineDirections("move");
            director.audio().loop("sweep-8000.ogg");
            scene.assetScope().loadInBackground().add(Texture.TYPE, "sheet.png").onFailure(failure -> {});
            return scene;
        });
    }

    private static GlRenderer renderer() {
        return new GlRenderer(new NullGl());
    }

    /** Puts right the checksum and the place of the ending, which any change to the steps would spoil. */
    private static byte[] mend(byte[] file) {
        int trailer = file.length - TRAILER;
        int ending = trailer - ENDING;
        if (ending < 0) {
            return file;
        }
        int checksum = Checksums.crc32(file, 0, ending) ^ Checksums.crc32(file, ending, ENDING);
        ByteBuffer mended = ByteBuffer.wrap(file.clone()).order(ByteOrder.LITTLE_ENDIAN);
        return mended.putInt(trailer, checksum).putInt(trailer + 4, ending).array();
    }
}
