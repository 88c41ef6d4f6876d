package dev.copra.replay.internal;

import dev.copra.input.Key;
import dev.copra.input.TextKind;
import dev.copra.input.TextValue;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.PlatformEvent.KeyChange;
import dev.copra.platform.internal.PlatformEvent.Lifecycle;
import dev.copra.platform.internal.PlatformEvent.MouseClick;
import dev.copra.scene.Director;
import dev.copra.scene.internal.OpenSession;
import dev.copra.text.TextBoundaries;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Puts events on the tape, but for those that would tell a password. In place of each edit of one it puts the outcome,
 * with a zero for every character, which a field draws alike and a filter for digits lets through.
 */
final class PasswordFilter {
    private static final float RESTING_STICK = 0.3f;

    private final Tape tape;
    private final Director director;
    /** Keys that went down unrecorded, and so must repeat and go up unrecorded, even after the password. */
    private final Set<Key> secretKeys = EnumSet.noneOf(Key.class);
    /** Modifiers whose state the tape has wrong, since Shift alone would tell which letters are capitals. */
    private final Set<Key> owedModifiers = EnumSet.noneOf(Key.class);

    private boolean hasBeenOn;

    PasswordFilter(Tape tape, Director director) {
        this.tape = tape;
        this.director = director;
    }

    /** Tells whether a password is being entered. */
    boolean isOn() {
        return session() != null;
    }

    boolean hasBeenOn() {
        return hasBeenOn;
    }

    void handle(PlatformEvent event, Consumer<PlatformEvent> handler) {
        OpenSession session = session();
        if (session != null && isEdit(event)) {
            hasBeenOn = true;
            try {
                handler.accept(event);
            } finally {
                tape.add(new PlatformEvent.TextEdited(session.number(), masked(session.getValue())));
            }
            return;
        }
        if (session != null && steersPadKeyboard(event)) {
            tape.end(Ending.Kind.STOPPED, "a password was entered with a gamepad, whose moves would tell it");
        } else if (!(event instanceof KeyChange change && withholds(change, session != null))) {
            boolean releasesKeys = event == Lifecycle.FOCUS_LOST || event == Lifecycle.BACKGROUND;
            if (session == null || releasesKeys || event instanceof KeyChange || event instanceof MouseClick) {
                payModifiers();
            }
            if (releasesKeys) {
                secretKeys.clear();
            }
            tape.add(event);
        }
        handler.accept(event);
    }

    private boolean withholds(KeyChange change, boolean inPassword) {
        Key key = change.key();
        if (inPassword && key.isModifier()) {
            if (change.down() != isDown(key) && !owedModifiers.remove(key)) {
                owedModifiers.add(key);
            }
            return true;
        } else if (!change.down()) {
            return secretKeys.remove(key);
        } else if (inPassword && !isEditingKey(key) && !isShortcut() && !isDown(key)) {
            secretKeys.add(key);
        }
        return secretKeys.contains(key);
    }

    private void payModifiers() {
        if (!owedModifiers.isEmpty()) {
            for (Key key : owedModifiers) {
                tape.add(new KeyChange(key, isDown(key)));
            }
            owedModifiers.clear();
        }
    }

    /** With Alt as well it may be AltGr, which types. */
    private boolean isShortcut() {
        boolean command = isDown(Key.LEFT_CONTROL)
                || isDown(Key.RIGHT_CONTROL)
                || isDown(Key.LEFT_META)
                || isDown(Key.RIGHT_META);
        return command && !isDown(Key.LEFT_ALT) && !isDown(Key.RIGHT_ALT);
    }

    private boolean isDown(Key key) {
        return director.events().isKeyDown(key);
    }

    private @Nullable OpenSession session() {
        return director.textEntry().getSession() instanceof OpenSession open && open.getKind() == TextKind.PASSWORD
                ? open
                : null;
    }

    private static boolean isEdit(PlatformEvent event) {
        return event instanceof PlatformEvent.Text
                || event instanceof PlatformEvent.Composition
                || event instanceof PlatformEvent.TextEdited
                || event instanceof PlatformEvent.Paste;
    }

    private static boolean steersPadKeyboard(PlatformEvent event) {
        return (event instanceof PlatformEvent.PadButton press && press.down())
                || (event instanceof PlatformEvent.PadAxis stick && Math.abs(stick.value()) > RESTING_STICK);
    }

    private static boolean isEditingKey(Key key) {
        return switch (key) {
            case LEFT, RIGHT, UP, DOWN, HOME, END, PAGE_UP, PAGE_DOWN, BACKSPACE, DELETE, INSERT -> true;
            case ENTER, NUMPAD_ENTER, ESCAPE, TAB, BACK, MENU -> true;
            default -> key.compareTo(Key.F1) >= 0 && key.compareTo(Key.F12) <= 0;
        };
    }

    private static TextValue masked(TextValue value) {
        String text = value.text();
        return new TextValue(
                "0".repeat(TextBoundaries.graphemeCount(text)),
                graphemesBefore(text, value.anchor()),
                graphemesBefore(text, value.caret()),
                graphemesBefore(text, value.composingFrom()),
                graphemesBefore(text, value.composingTo()));
    }

    private static int graphemesBefore(String text, int index) {
        int count = 0;
        for (int at = 0; at < index; at = TextBoundaries.nextGrapheme(text, at)) {
            count++;
        }
        return count;
    }
}
