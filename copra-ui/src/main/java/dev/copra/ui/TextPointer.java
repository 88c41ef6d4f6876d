package dev.copra.ui;

import dev.copra.input.InputKind;
import dev.copra.input.TextCommand;
import dev.copra.input.TextValue;
import dev.copra.input.Touch;
import dev.copra.math.Vec2;
import dev.copra.time.Handle;
import org.jspecify.annotations.Nullable;

/**
 * What a mouse and a finger do in a text box. A mouse selects as it drags. A finger scrolls as it drags, places the
 * caret as it lifts, and selects after a long press or a double tap.
 */
final class TextPointer {
    private static final float LONG_PRESS_SECONDS = 0.5f;
    private static final float DOUBLE_CLICK_SECONDS = 0.4f;

    /** How often a pointer that rests beyond an edge takes the selection further. */
    private static final float AUTO_SCROLL_SECONDS = 0.06f;

    /** In line heights: how far a still pointer may drift, and how near a finger must come to a handle. */
    private static final float SLOP = 0.4f;

    private static final float HANDLE_REACH = 1;

    private enum Drag {
        NONE,
        /** A finger is down, and may yet tap, hold or scroll. */
        UNDECIDED,
        /** A word or paragraph has been selected, and stays so until the pointer moves. */
        HELD,
        SELECTING,
        SCROLLING
    }

    private final TextBox<?> box;
    private final TextEditor editor;
    private final TextPane pane;
    private Drag drag = Drag.NONE;
    private boolean byFinger;
    private int clicks;
    private Vec2 clicked = Vec2.ZERO;
    private Vec2 pointer = Vec2.ZERO;
    private TextValue held = TextValue.EMPTY;
    private @Nullable Handle clickTimer;
    private @Nullable Handle pressTimer;
    private @Nullable EditMenu menu;

    TextPointer(TextBox<?> box, TextEditor editor) {
        this.box = box;
        this.editor = editor;
        pane = editor.pane;
    }

    void down(Touch touch) {
        closeMenu();
        byFinger = box.isWorkedBy(InputKind.TOUCH);
        pointer = new Vec2(touch.x(), touch.y());
        countClick();
        if (!byFinger) {
            box.keep(touch);
            pane.setHandles(false);
            mouseDown();
        } else if (clicks == 1 && box.isEditing() && grabHandle()) {
            box.keep(touch);
        } else if (clicks > 1) {
            hold(touch);
        } else {
            drag = Drag.UNDECIDED;
            pressTimer = box.scheduleOnce(LONG_PRESS_SECONDS, () -> hold(touch));
            // Going from one box to another, the keyboard should stay up.
            if (box.ui.touchWatch.wasTyping() && !box.isEditing()) {
                editor.pointAt(touch.x(), touch.y(), false);
                box.grabKeys();
            }
        }
    }

    void moved(Touch touch) {
        pointer = new Vec2(touch.x(), touch.y());
        if (drag == Drag.UNDECIDED && !isNear(clicked, SLOP)) {
            stopPressTimer();
            clicks = 0;
            drag = pane.overflows() ? Drag.SCROLLING : Drag.NONE;
            if (drag == Drag.SCROLLING) {
                box.keep(touch);
            }
        } else if (drag == Drag.HELD && !isNear(clicked, SLOP)) {
            startSelecting();
        }
        if (drag == Drag.SCROLLING) {
            Vec2 from = pane.convertToNodeSpace(touch.previousX(), touch.previousY());
            Vec2 to = pane.convertToNodeSpace(touch.x(), touch.y());
            pane.scrollBy(editor.model.rules.multiline ? to.y() - from.y() : from.x() - to.x());
        } else if (drag == Drag.SELECTING) {
            extend();
        }
    }

    void up(Touch touch, boolean cancelled) {
        Drag ended = drag;
        drag = Drag.NONE;
        stopPressTimer();
        if (cancelled || !byFinger || ended == Drag.NONE || ended == Drag.SCROLLING) {
            return;
        }
        if (ended == Drag.UNDECIDED) {
            editor.pointAt(touch.x(), touch.y(), false);
        }
        box.grabKeys();
        if (ended != Drag.UNDECIDED) {
            openMenu();
        }
    }

    /** Opens the menu, for the selection if the point is in it. */
    void rightClick(float x, float y) {
        int index = pane.indexAt(x, y);
        if (index < editor.value().selectionFrom() || index > editor.value().selectionTo()) {
            editor.pointAt(x, y, false);
        }
        box.grabKeys();
        openMenu();
    }

    boolean isOnMenu(float x, float y) {
        return menu != null && menu.isHitAt(x, y);
    }

    /** Has an open menu follow the box, which a keyboard may have pushed upwards. */
    void moveMenu() {
        if (menu != null) {
            menu.placeBy(pane.selectionOnScreen());
        }
    }

    /** Tells whether there was a menu to close. */
    boolean closeMenu() {
        EditMenu open = menu;
        menu = null;
        if (open != null) {
            open.removeFromParent();
        }
        return open != null;
    }

    private void mouseDown() {
        if (clicks == 1) {
            editor.pointAt(
                    pointer.x(),
                    pointer.y(),
                    Navigator.isShiftDown(box.getDirector().events()));
            held = TextValue.EMPTY;
            startSelecting();
        } else {
            selectUnderPointer();
        }
        box.grabKeys();
    }

    private void hold(Touch touch) {
        box.keep(touch);
        selectUnderPointer();
        box.grabKeys();
        pane.setHandles(true);
    }

    private void selectUnderPointer() {
        editor.finishComposing();
        int index = pane.indexAt(pointer.x(), pointer.y());
        if (clicks > 2) {
            editor.selectParagraphAt(index);
        } else {
            editor.selectWordAt(index);
        }
        held = editor.value();
        drag = Drag.HELD;
    }

    private boolean grabHandle() {
        TextValue value = editor.value();
        float toStart = pane.linesFrom(value.selectionFrom(), pointer.x(), pointer.y());
        float toEnd = pane.linesFrom(value.selectionTo(), pointer.x(), pointer.y());
        if (!value.hasSelection() || Math.min(toStart, toEnd) > HANDLE_REACH) {
            return false;
        }
        if (toStart < toEnd) {
            editor.select(value.selectionTo(), value.selectionFrom());
        } else {
            editor.select(value.selectionFrom(), value.selectionTo());
        }
        held = TextValue.EMPTY;
        drag = Drag.HELD;
        return true;
    }

    private void startSelecting() {
        drag = Drag.SELECTING;
        stopPressTimer();
        pressTimer = box.schedule(AUTO_SCROLL_SECONDS, seconds -> {
            if (!pane.containsPoint(pointer.x(), pointer.y()) && !isNear(clicked, SLOP)) {
                extend();
            }
        });
    }

    /** A word that was selected first stays selected, whichever way the pointer goes. */
    private void extend() {
        int index = pane.indexAt(pointer.x(), pointer.y());
        if (!held.hasSelection()) {
            editor.pointAt(pointer.x(), pointer.y(), true);
        } else if (index < held.selectionFrom()) {
            editor.select(held.selectionTo(), index);
        } else {
            editor.select(held.selectionFrom(), Math.max(index, held.selectionTo()));
        }
    }

    private void countClick() {
        clicks = isNear(clicked, byFinger ? 2 * SLOP : SLOP) ? clicks % 3 + 1 : 1;
        clicked = pointer;
        if (clickTimer != null) {
            clickTimer.cancel();
        }
        clickTimer = box.scheduleOnce(DOUBLE_CLICK_SECONDS, () -> clicks = 0);
    }

    private boolean isNear(Vec2 point, float lines) {
        Vec2 here = pane.convertToNodeSpace(pointer.x(), pointer.y());
        Vec2 there = pane.convertToNodeSpace(point.x(), point.y());
        return Math.hypot(here.x() - there.x(), here.y() - there.y()) <= lines * pane.lineHeight();
    }

    private void stopPressTimer() {
        if (pressTimer != null) {
            pressTimer.cancel();
            pressTimer = null;
        }
    }

    private void openMenu() {
        closeMenu();
        if (!box.isEditing()) {
            return;
        }
        var opened = new EditMenu(box, this::choose);
        if (editor.canCopy()) {
            opened.add(box.ui.editWords.cut(), TextCommand.CUT);
            opened.add(box.ui.editWords.copy(), TextCommand.COPY);
        }
        opened.add(box.ui.editWords.paste(), TextCommand.PASTE);
        TextValue value = editor.value();
        if (value.selectionTo() - value.selectionFrom() < value.text().length()) {
            opened.add(box.ui.editWords.selectAll(), TextCommand.SELECT_ALL);
        }
        opened.open();
        menu = opened;
        moveMenu();
    }

    private void choose(TextCommand command) {
        closeMenu();
        editor.perform(command, false);
        if (command == TextCommand.SELECT_ALL) {
            openMenu();
        }
    }
}
