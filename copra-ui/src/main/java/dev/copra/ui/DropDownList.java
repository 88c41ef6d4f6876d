package dev.copra.ui;

import dev.copra.input.Key;
import dev.copra.input.KeyPressed;
import dev.copra.input.TextTyped;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import java.util.List;
import java.util.function.Function;

/** The open list of a drop-down: below the box if it fits there, and else on the side with more room. */
final class DropDownList<T> extends Popup {
    private static final float ROWS = 7.5f;
    private static final int ROWS_ABOVE_CHOSEN = 3;
    private static final float GAP_IN_EMS = 0.25f;
    private static final float SECONDS_TO_APPEAR = 0.12f;
    private static final float SECONDS_BETWEEN_WORDS = 1;

    private final DropDown<T> box;
    private final Function<? super T, String> names;
    private final ListView<T> list;
    private final Easing entrance = addComponent(new Easing(1, SECONDS_TO_APPEAR, this::showEntrance));
    private final StringBuilder typed = new StringBuilder();
    private float secondsSinceTyping;
    private float boxPlace;

    DropDownList(DropDown<T> box, Function<? super T, String> names, int chosen) {
        this.box = box;
        this.names = names;
        list = addChild(ListView.of(box.getOptions(), names));
        list.setPreferredRows(ROWS).setScrollbars(Scrollbars.ALWAYS).setSelectedIndex(chosen);
        list.setStyle(style -> box.style(DropDown.LIST));
        list.onSelect(option -> box.choose(list.getSelectedIndex()));
        list.on(TextTyped.class, event -> find(event.text()));
        scheduleUpdate();
    }

    @Override
    protected void onOpen() {
        entrance.jumpTo(0);
        entrance.glideTo(1);
        list.jumpToIndex(Math.max(0, list.getSelectedIndex() - ROWS_ABOVE_CHOSEN));
        list.focusIndex(list.getSelectedIndex());
    }

    /** A space in the middle of a name is part of it, and does not choose. */
    @Override
    protected boolean onKeyPressed(KeyPressed event) {
        return event.key() == Key.SPACE && typed.length() > 0;
    }

    @Override
    protected void update(float dt) {
        secondsSinceTyping += dt;
        if (secondsSinceTyping > SECONDS_BETWEEN_WORDS) {
            typed.setLength(0);
        }
        if (!box.isUsable()) {
            close();
        } else if (sumOfBoxPlace() != boxPlace) {
            invalidateLayout();
        }
    }

    @Override
    protected void layOut() {
        boxPlace = sumOfBoxPlace();
        Rect beside = boxOnScreen();
        Rect safe = getDirector().view().getSafeArea();
        float gap = getTheme().em(GAP_IN_EMS);
        float width = Math.min(Math.max(beside.width(), box.getPreferredWidth()), getWidth() - 2 * gap);
        float x = Math.max(gap, Math.min(beside.x() - safe.x(), getWidth() - gap - width));
        float below = Math.min(getHeight(), beside.y() - safe.y()) - 2 * gap;
        float above = Math.min(getHeight(), safe.top() - beside.top()) - 2 * gap;
        float wanted = heightOf(list, width);
        boolean drops = wanted <= below || below >= above;
        float height = Math.min(wanted, drops ? below : above);
        place(list, x, drops ? gap + below - height : getHeight() - gap - above, width, height);
    }

    /** Returns a number that changes when the box moves. Unlike its rectangle, it can be had without allocating. */
    private float sumOfBoxPlace() {
        float sum = box.getWidth();
        for (Node node = box; node != null; node = node.getParent()) {
            sum += node.getX() + 3 * node.getY();
        }
        return sum;
    }

    private Rect boxOnScreen() {
        Vec2 from = box.convertToScreenSpace(0, 0);
        Vec2 to = box.convertToScreenSpace(box.getWidth(), box.getHeight());
        return new Rect(
                Math.min(from.x(), to.x()),
                Math.min(from.y(), to.y()),
                Math.abs(to.x() - from.x()),
                Math.abs(to.y() - from.y()));
    }

    private void find(String text) {
        if (typed.length() == 0 && text.equals(" ")) {
            return;
        }
        secondsSinceTyping = 0;
        String start = typed.append(text).toString();
        List<T> options = box.getOptions();
        for (int i = 0; i < options.size(); i++) {
            if (names.apply(options.get(i)).regionMatches(true, 0, start, 0, start.length())) {
                ui.focus.setVisible(true);
                list.focusIndex(i);
                return;
            }
        }
    }

    private void showEntrance() {
        setOpacity(Math.round(255 * entrance.value()));
    }
}
