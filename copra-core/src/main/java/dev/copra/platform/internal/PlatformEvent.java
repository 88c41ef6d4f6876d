package dev.copra.platform.internal;

import dev.copra.input.GamepadAxis;
import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.input.TextValue;
import dev.copra.input.TouchPhase;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened outside the game. Any thread may post one; the game thread handles them in order at the
 * start of a frame. Positions are pixels of the drawing surface, from its top-left corner.
 */
public sealed interface PlatformEvent {
    /** One finger. The id is the platform's own, and is stable until the finger lifts. */
    record Finger(long id, float x, float y) {}

    /** Fingers that changed together. The left mouse button is not among them: the engine makes that touch itself. */
    record Touches(TouchPhase phase, List<Finger> fingers) implements PlatformEvent {}

    record MouseMove(float x, float y) implements PlatformEvent {}

    record MouseClick(MouseButton button, boolean down, float x, float y) implements PlatformEvent {}

    /** Amounts are notches, positive to the right and up. */
    record MouseWheel(float x, float y, float amountX, float amountY) implements PlatformEvent {}

    /** A second {@code down} with no release between is a repeat. */
    record KeyChange(Key key, boolean down) implements PlatformEvent {}

    /** Text that was typed, or that an input method has finished, in place of its {@link Composition}. */
    record Text(String text) implements PlatformEvent {}

    /** What a {@link TextDevice} has to say. */
    sealed interface TextNews extends PlatformEvent {}

    /** An input method's unfinished text, in place of the one before, with its cursor in {@code char}s. */
    record Composition(String text, int cursor) implements TextNews {}

    /** The system has edited the device's copy of a session's text. */
    record TextEdited(int session, TextValue value) implements TextNews {}

    record Paste(String text) implements TextNews {}

    /** A soft keyboard covers this many rows of pixels at the bottom of the surface. It is 0 at first. */
    record KeyboardInset(int pixels) implements TextNews {}

    /** The letter of a key about to be pressed in a shortcut, from a platform that cannot tell its whole layout. */
    record KeyLetter(Key key, char letter) implements TextNews {}

    /** The machine edits text with Command and Option. Post it before the first frame. */
    record AppleShortcuts() implements TextNews {}

    /** The character that each key types in the player's layout, as far as that is known. Post it after a change too. */
    record KeyLayout(Map<Key, String> characters) implements PlatformEvent {}

    /** Whether the game fills the screen, which at first it does not. Repeating the current state is harmless. */
    record FullScreen(boolean on) implements PlatformEvent {}

    /** News of a gamepad, which goes by an id of the platform's own until it is removed. */
    sealed interface PadNews extends PlatformEvent {}

    /** {@code vendor} is the maker's USB id, or 0. */
    record PadAdded(int pad, String name, int vendor, boolean hasMotors) implements PadNews {}

    record PadRemoved(int pad) implements PadNews {}

    /** Repeating the current state is harmless. For a trigger, it stands for the whole of its travel. */
    record PadButton(int pad, GamepadButton button, boolean down) implements PadNews {}

    /** In the range and direction of {@link GamepadAxis}, so y is up, and with no dead zone taken off. */
    record PadAxis(int pad, GamepadAxis axis, float value) implements PadNews {}

    /** The surface has a new size in pixels. {@code density} is the system's display scale, 2 on a typical HiDPI screen. */
    record Resize(int width, int height, float density) implements PlatformEvent {}

    /** How many pixels at each edge of the surface a notch, a round corner or a system bar may cover. All 0 at first. */
    record SafeInsets(int left, int top, int right, int bottom) implements PlatformEvent {}

    /**
     * A reading of the accelerometer, in the unit and axes of {@link dev.copra.input.Acceleration}. Android's sensor and
     * the web's standard report the opposite direction, in metres a second squared and in the device's natural axes.
     */
    record Tilt(float x, float y, float z) implements PlatformEvent {}

    /** What the sound device has to say. The engine asks it, and posts these itself. */
    sealed interface SoundNews extends PlatformEvent {}

    /** The sound output has been withheld, or given back. */
    record SoundLock(boolean locked) implements SoundNews {}

    /** The device is ahead of the game in a sound, or behind if negative. Voices are numbered as they start. */
    record SoundDrift(int voice, double seconds) implements SoundNews {}

    /** News of a job of loading in the background. A game numbers its jobs alike in every run. */
    sealed interface Load extends PlatformEvent {}

    /** A job's download has come this far, from 0 to 1. */
    record LoadProgressed(int job, float fraction) implements Load {}

    /** A job's file has been read and parsed, well or not. {@code failure} is null unless its download or its reading failed. */
    record LoadArrived(int job, @Nullable String failure) implements Load {}

    /** The system's languages as tags, most wanted first. Post it before the first frame, and after a change. */
    record SystemLanguages(List<String> tags) implements PlatformEvent {}

    /** The minutes since 1970 began in UTC, and how many the player's zone is ahead of UTC. See {@link ClockWatch}. */
    record Clock(int epochMinute, int offsetMinutes) implements PlatformEvent {}

    /** A change in the application's circumstances. Repeating the current state is harmless. */
    enum Lifecycle implements PlatformEvent {
        FOCUS_LOST,
        FOCUS_GAINED,
        /** Minimised or hidden: nothing ticks or draws until {@link #FOREGROUND}. */
        BACKGROUND,
        FOREGROUND,
        /** The GL context was replaced by an empty one, which is current from this frame on. */
        CONTEXT_RECREATED,
        QUIT
    }
}
