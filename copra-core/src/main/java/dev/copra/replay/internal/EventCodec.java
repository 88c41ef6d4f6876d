package dev.copra.replay.internal;

import dev.copra.input.GamepadAxis;
import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.input.TextValue;
import dev.copra.input.TouchPhase;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.PlatformEvent.AppleShortcuts;
import dev.copra.platform.internal.PlatformEvent.Clock;
import dev.copra.platform.internal.PlatformEvent.Composition;
import dev.copra.platform.internal.PlatformEvent.Finger;
import dev.copra.platform.internal.PlatformEvent.FullScreen;
import dev.copra.platform.internal.PlatformEvent.KeyChange;
import dev.copra.platform.internal.PlatformEvent.KeyLayout;
import dev.copra.platform.internal.PlatformEvent.KeyLetter;
import dev.copra.platform.internal.PlatformEvent.KeyboardInset;
import dev.copra.platform.internal.PlatformEvent.Lifecycle;
import dev.copra.platform.internal.PlatformEvent.LoadArrived;
import dev.copra.platform.internal.PlatformEvent.LoadProgressed;
import dev.copra.platform.internal.PlatformEvent.MouseClick;
import dev.copra.platform.internal.PlatformEvent.MouseMove;
import dev.copra.platform.internal.PlatformEvent.MouseWheel;
import dev.copra.platform.internal.PlatformEvent.PadAdded;
import dev.copra.platform.internal.PlatformEvent.PadAxis;
import dev.copra.platform.internal.PlatformEvent.PadButton;
import dev.copra.platform.internal.PlatformEvent.PadNews;
import dev.copra.platform.internal.PlatformEvent.PadRemoved;
import dev.copra.platform.internal.PlatformEvent.Paste;
import dev.copra.platform.internal.PlatformEvent.Resize;
import dev.copra.platform.internal.PlatformEvent.SafeInsets;
import dev.copra.platform.internal.PlatformEvent.SoundDrift;
import dev.copra.platform.internal.PlatformEvent.SoundLock;
import dev.copra.platform.internal.PlatformEvent.SystemLanguages;
import dev.copra.platform.internal.PlatformEvent.Text;
import dev.copra.platform.internal.PlatformEvent.TextEdited;
import dev.copra.platform.internal.PlatformEvent.TextNews;
import dev.copra.platform.internal.PlatformEvent.Tilt;
import dev.copra.platform.internal.PlatformEvent.Touches;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Writes and reads each kind of {@link PlatformEvent}. A new kind takes the next free tag, and no tag is ever reused. */
final class EventCodec {
    private static final int TOUCHES = Format.FIRST_EVENT;
    private static final int MOUSE_MOVE = 17;
    private static final int MOUSE_CLICK = 18;
    private static final int MOUSE_WHEEL = 19;
    private static final int KEY_CHANGE = 20;
    private static final int TEXT = 21;
    private static final int COMPOSITION = 22;
    private static final int TEXT_EDITED = 23;
    private static final int PASTE = 24;
    private static final int KEYBOARD_INSET = 25;
    private static final int APPLE_SHORTCUTS = 26;
    private static final int KEY_LAYOUT = 27;
    private static final int FULL_SCREEN = 28;
    private static final int PAD_ADDED = 29;
    private static final int PAD_REMOVED = 30;
    private static final int PAD_BUTTON = 31;
    private static final int PAD_AXIS = 32;
    private static final int RESIZE = 33;
    private static final int SAFE_INSETS = 34;
    private static final int TILT = 35;
    private static final int SOUND_LOCK = 36;
    private static final int SOUND_DRIFT = 37;
    private static final int LOAD_PROGRESSED = 38;
    private static final int LOAD_ARRIVED = 39;
    private static final int SYSTEM_LANGUAGES = 40;
    private static final int LIFECYCLE = 41;
    private static final int CLOCK = 42;
    private static final int KEY_LETTER = 43;

    private static final int MAX_LIST = 1024;

    private EventCodec() {}

    static void write(PlatformEvent event, ByteWriter out) {
        if (event instanceof Touches touches) {
            out.putByte(TOUCHES)
                    .putName(touches.phase())
                    .putNumber(touches.fingers().size());
            for (Finger finger : touches.fingers()) {
                out.putNumber(finger.id()).putFloat(finger.x()).putFloat(finger.y());
            }
        } else if (event instanceof MouseMove move) {
            out.putByte(MOUSE_MOVE).putFloat(move.x()).putFloat(move.y());
        } else if (event instanceof MouseClick click) {
            out.putByte(MOUSE_CLICK).putName(click.button()).putBoolean(click.down());
            out.putFloat(click.x()).putFloat(click.y());
        } else if (event instanceof MouseWheel wheel) {
            out.putByte(MOUSE_WHEEL).putFloat(wheel.x()).putFloat(wheel.y());
            out.putFloat(wheel.amountX()).putFloat(wheel.amountY());
        } else if (event instanceof KeyChange change) {
            out.putByte(KEY_CHANGE).putName(change.key()).putBoolean(change.down());
        } else if (event instanceof Text typed) {
            out.putByte(TEXT).putText(typed.text());
        } else if (event instanceof Tilt tilt) {
            out.putByte(TILT).putFloat(tilt.x()).putFloat(tilt.y()).putFloat(tilt.z());
        } else if (event instanceof TextNews news) {
            writeTextNews(news, out);
        } else if (event instanceof PadNews news) {
            writePadNews(news, out);
        } else {
            writeCircumstance(event, out);
        }
    }

    static PlatformEvent read(int tag, ByteReader in) {
        return switch (tag) {
            case TOUCHES -> new Touches(in.getName(TouchPhase.values()), readFingers(in));
            case MOUSE_MOVE -> new MouseMove(in.getFloat(), in.getFloat());
            case MOUSE_CLICK ->
                new MouseClick(in.getName(MouseButton.values()), in.getBoolean(), in.getFloat(), in.getFloat());
            case MOUSE_WHEEL -> new MouseWheel(in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat());
            case KEY_CHANGE -> new KeyChange(in.getName(Key.values()), in.getBoolean());
            case TEXT -> new Text(in.getText());
            case COMPOSITION -> new Composition(in.getText(), in.getInt());
            case TEXT_EDITED -> new TextEdited(in.getInt(), readTextValue(in));
            case PASTE -> new Paste(in.getText());
            case KEYBOARD_INSET -> new KeyboardInset(in.getInt());
            case APPLE_SHORTCUTS -> new AppleShortcuts();
            case KEY_LAYOUT -> readKeyLayout(in);
            case FULL_SCREEN -> new FullScreen(in.getBoolean());
            case PAD_ADDED -> new PadAdded(in.getInt(), in.getText(), in.getInt(), in.getBoolean());
            case PAD_REMOVED -> new PadRemoved(in.getInt());
            case PAD_BUTTON -> new PadButton(in.getInt(), in.getName(GamepadButton.values()), in.getBoolean());
            case PAD_AXIS -> new PadAxis(in.getInt(), in.getName(GamepadAxis.values()), in.getFloat());
            case RESIZE -> new Resize(in.getInt(), in.getInt(), in.getFloat());
            case SAFE_INSETS -> new SafeInsets(in.getInt(), in.getInt(), in.getInt(), in.getInt());
            case TILT -> new Tilt(in.getFloat(), in.getFloat(), in.getFloat());
            case SOUND_LOCK -> new SoundLock(in.getBoolean());
            case SOUND_DRIFT -> new SoundDrift(in.getInt(), Double.longBitsToDouble(in.getNumber()));
            case LOAD_PROGRESSED -> new LoadProgressed(in.getInt(), in.getFloat());
            case LOAD_ARRIVED -> new LoadArrived(in.getInt(), in.getBoolean() ? in.getText() : null);
            case SYSTEM_LANGUAGES -> readLanguages(in);
            case LIFECYCLE -> in.getName(Lifecycle.values());
            case CLOCK -> new Clock(in.getInt(), in.getInt());
            case KEY_LETTER -> new KeyLetter(in.getName(Key.values()), (char) in.getInt(0, Character.MAX_VALUE));
            default -> throw in.damaged("the tag " + tag + " is unknown");
        };
    }

    private static void writeTextNews(TextNews news, ByteWriter out) {
        if (news instanceof Composition composition) {
            out.putByte(COMPOSITION).putText(composition.text()).putNumber(composition.cursor());
        } else if (news instanceof TextEdited edit) {
            TextValue value = edit.value();
            out.putByte(TEXT_EDITED).putNumber(edit.session()).putText(value.text());
            out.putNumber(value.anchor()).putNumber(value.caret());
            out.putNumber(value.composingFrom()).putNumber(value.composingTo());
        } else if (news instanceof Paste paste) {
            out.putByte(PASTE).putText(paste.text());
        } else if (news instanceof KeyboardInset inset) {
            out.putByte(KEYBOARD_INSET).putNumber(inset.pixels());
        } else if (news instanceof KeyLetter letter) {
            out.putByte(KEY_LETTER).putName(letter.key()).putNumber(letter.letter());
        } else if (news instanceof AppleShortcuts) {
            out.putByte(APPLE_SHORTCUTS);
        } else {
            throw untagged(news);
        }
    }

    private static void writePadNews(PadNews news, ByteWriter out) {
        if (news instanceof PadAxis stick) {
            out.putByte(PAD_AXIS).putNumber(stick.pad()).putName(stick.axis()).putFloat(stick.value());
        } else if (news instanceof PadButton press) {
            out.putByte(PAD_BUTTON)
                    .putNumber(press.pad())
                    .putName(press.button())
                    .putBoolean(press.down());
        } else if (news instanceof PadAdded added) {
            out.putByte(PAD_ADDED).putNumber(added.pad()).putText(added.name());
            out.putNumber(added.vendor()).putBoolean(added.hasMotors());
        } else if (news instanceof PadRemoved removed) {
            out.putByte(PAD_REMOVED).putNumber(removed.pad());
        } else {
            throw untagged(news);
        }
    }

    private static void writeCircumstance(PlatformEvent event, ByteWriter out) {
        if (event instanceof Lifecycle change) {
            out.putByte(LIFECYCLE).putName(change);
        } else if (event instanceof Resize size) {
            out.putByte(RESIZE).putNumber(size.width()).putNumber(size.height()).putFloat(size.density());
        } else if (event instanceof SafeInsets insets) {
            out.putByte(SAFE_INSETS).putNumber(insets.left()).putNumber(insets.top());
            out.putNumber(insets.right()).putNumber(insets.bottom());
        } else if (event instanceof FullScreen state) {
            out.putByte(FULL_SCREEN).putBoolean(state.on());
        } else if (event instanceof Clock clock) {
            out.putByte(CLOCK).putNumber(clock.epochMinute()).putNumber(clock.offsetMinutes());
        } else if (event instanceof SoundLock lock) {
            out.putByte(SOUND_LOCK).putBoolean(lock.locked());
        } else if (event instanceof SoundDrift drift) {
            out.putByte(SOUND_DRIFT).putNumber(drift.voice()).putNumber(Double.doubleToLongBits(drift.seconds()));
        } else if (event instanceof LoadProgressed progress) {
            out.putByte(LOAD_PROGRESSED).putNumber(progress.job()).putFloat(progress.fraction());
        } else if (event instanceof LoadArrived arrival) {
            String failure = arrival.failure();
            out.putByte(LOAD_ARRIVED).putNumber(arrival.job()).putBoolean(failure != null);
            if (failure != null) {
                out.putText(failure);
            }
        } else if (event instanceof SystemLanguages languages) {
            out.putByte(SYSTEM_LANGUAGES).putNumber(languages.tags().size());
            languages.tags().forEach(out::putText);
        } else if (event instanceof KeyLayout layout) {
            out.putByte(KEY_LAYOUT).putNumber(layout.characters().size());
            for (Key key : Key.values()) {
                String character = layout.characters().get(key);
                if (character != null) {
                    out.putName(key).putText(character);
                }
            }
        } else {
            throw untagged(event);
        }
    }

    private static List<Finger> readFingers(ByteReader in) {
        List<Finger> fingers = new ArrayList<>();
        for (int left = in.getInt(0, MAX_LIST); left > 0; left--) {
            fingers.add(new Finger(in.getNumber(), in.getFloat(), in.getFloat()));
        }
        return fingers;
    }

    private static TextValue readTextValue(ByteReader in) {
        String text = in.getText();
        int anchor = in.getInt(0, text.length());
        int caret = in.getInt(0, text.length());
        int composingFrom = in.getInt(0, text.length());
        return new TextValue(text, anchor, caret, composingFrom, in.getInt(composingFrom, text.length()));
    }

    private static KeyLayout readKeyLayout(ByteReader in) {
        Map<Key, String> characters = new EnumMap<>(Key.class);
        for (int left = in.getCount(); left > 0; left--) {
            characters.put(in.getName(Key.values()), in.getText());
        }
        return new KeyLayout(characters);
    }

    private static SystemLanguages readLanguages(ByteReader in) {
        List<String> tags = new ArrayList<>();
        for (int left = in.getInt(0, MAX_LIST); left > 0; left--) {
            tags.add(in.getText());
        }
        return new SystemLanguages(tags);
    }

    private static IllegalArgumentException untagged(PlatformEvent event) {
        return new IllegalArgumentException(event + " has no tag in the format of recordings.");
    }
}
