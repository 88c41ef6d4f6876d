package dev.copra.ui;

import dev.copra.input.InputKind;
import dev.copra.input.TextClient;
import dev.copra.input.TextCommand;
import dev.copra.input.TextValue;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.math.Rect;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.TextSession;
import dev.copra.time.Handle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One stretch of editing in a text box, with the system's keyboards or with the one for gamepads. */
final class Typing implements TextClient {
    private final TextBox<?> box;
    private final TextEditor editor;
    private final Director director;
    private final KeyboardRoom room;
    private List<Handle> listeners = List.of();
    private @Nullable TextSession session;
    private @Nullable PadKeyboard padKeyboard;
    private boolean placeStale = true;
    private boolean stopped;
    private float keyboardHeight;
    private float placeMark;

    /** Set by a touch, which may be scrolling the form. Lifting the box against that would undo the player's drag. */
    private boolean touched;

    Typing(TextBox<?> box, TextEditor editor) {
        this.box = box;
        this.editor = editor;
        director = box.getDirector();
        room = new KeyboardRoom(box);
    }

    void startSession() {
        session = director.textEntry().start(box.kind(), editor.value(), this);
        // Connected after the widgets' own listener, so it follows their layout.
        listeners = List.of(
                director.beforeDraw().connect(this::follow),
                director.events().onTouch(Navigator.PRIORITY, new TapElsewhere()));
    }

    void openPadKeyboard() {
        listeners = List.of(director.beforeDraw().connect(this::follow));
        padKeyboard = new PadKeyboard(box, editor);
        padKeyboard.onClose(this::stop).open(box);
    }

    boolean isByGamepad() {
        return padKeyboard != null;
    }

    void showKeyboard() {
        if (session != null) {
            session.showKeyboard();
        }
    }

    void valueChanged() {
        placeStale = true;
        if (session != null) {
            session.setValue(editor.value());
        }
    }

    void stop() {
        if (stopped) {
            return;
        }
        stopped = true;
        listeners.forEach(Handle::cancel);
        room.putBack();
        if (session != null) {
            session.stop();
        }
        if (padKeyboard != null) {
            padKeyboard.close();
        }
        box.typingStopped();
    }

    @Override
    public void onEdit(TextValue value) {
        editor.edit(value);
    }

    @Override
    public boolean onCommand(TextCommand command, boolean selecting) {
        if (command == TextCommand.ENTER && editor.model.rules.multiline) {
            editor.insert("\n");
        } else if (command == TextCommand.ENTER || command == TextCommand.SUBMIT) {
            // With a real keyboard the player may well go on, as in a chat. A soft one should get out of the way.
            if (keyboardHeight > 0 || box.isWorkedBy(InputKind.TOUCH)) {
                stop();
            }
            box.submit();
        } else {
            boolean vertical = command == TextCommand.UP || command == TextCommand.DOWN;
            return editor.perform(command, selecting) || !vertical;
        }
        return true;
    }

    @Override
    public void onStop() {
        stop();
    }

    /** Keeps the box clear of the keyboard, and the input method beside the caret. */
    private void follow() {
        // A transition hides the scenes while it draws them itself.
        if (!box.isUsable() && !director.isInTransition()) {
            stop();
            return;
        }
        float covered = padKeyboard != null
                ? padKeyboard.coveredHeight()
                : director.textEntry().getKeyboardHeight();
        boolean urgent = placeStale || covered != keyboardHeight || room.isDisturbed();
        if (!urgent && markOfPlace() == placeMark) {
            return;
        }
        if (urgent || !touched) {
            touched = false;
            keyboardHeight = covered;
            room.putBack();
            room.clear(
                    covered,
                    boxOnScreen(),
                    editor.pane.caretOnScreen(),
                    box.getTheme().em(0.6f));
        }
        if (session != null) {
            session.setPlace(boxOnScreen(), editor.pane.caretOnScreen());
        }
        box.pointer.moveMenu();
        placeStale = false;
        placeMark = markOfPlace();
    }

    /** Returns a number that changes when the box moves on the screen. Working out its place would allocate. */
    private float markOfPlace() {
        float mark = director.view().getScaleX() + 3 * director.view().getScaleY() + box.getWidth() + box.getHeight();
        for (Node node = box; node != null; node = node.getParent()) {
            mark += 1.3f * node.getX() + 1.7f * node.getY() + 11 * node.getScaleX();
        }
        return mark
                + director.view().getViewport().x()
                + director.view().getViewport().y();
    }

    private Rect boxOnScreen() {
        return TextPane.onScreen(box, new Rect(0, 0, box.getWidth(), box.getHeight()));
    }

    /** A tap on the background is how a player puts the keyboard away. A drag there may be scrolling the form. */
    private final class TapElsewhere implements TouchListener {
        @Override
        public boolean onTouchBegan(Touch touch) {
            touched = true;
            boolean onBox = boxOnScreen().contains(touch.x(), touch.y());
            if (box.pointer.isOnMenu(touch.x(), touch.y()) || onBox) {
                return false;
            }
            return !box.pointer.closeMenu();
        }

        @Override
        public void onTouchEnded(Touch touch) {
            if (Math.hypot(touch.x() - touch.startX(), touch.y() - touch.startY()) < editor.pane.lineHeight() / 2) {
                box.ui.clearFocus();
            }
        }
    }
}
