package dev.copra.ui;

import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;

/** Pages of one size, that of the largest, of which one is current. Those out of view are hidden. */
final class Deck extends Widget {
    /** Each page has a frame of its own, so that showing and moving it leaves the game's node as it was. */
    private final List<Anchors> frames = new ArrayList<>();

    private final List<IntConsumer> listeners = new ArrayList<>();
    private int current;

    Deck() {
        super(PLAIN);
    }

    int count() {
        return frames.size();
    }

    int current() {
        return current;
    }

    Widget frame(int index) {
        return frames.get(index);
    }

    void add(Node page) {
        Anchors frame = new Anchors();
        frame.add(page, Anchor.FILL);
        frame.setAnchorPoint(0, 0);
        frame.setVisible(frames.isEmpty());
        frames.add(addChild(frame));
        invalidateLayout();
    }

    void onChange(IntConsumer listener) {
        listeners.add(Objects.requireNonNull(listener, "listener"));
    }

    /** Makes a page current. The focus leaves the old one: for a player with keys, to the new one if it can. */
    void turnTo(int index, Control selector) {
        if (index == current) {
            return;
        }
        boolean hadFocus = frame(current).holds(ui.getFocused());
        current = index;
        frame(index).setVisible(true);
        invalidateLayout();
        if (hadFocus && ui.isFocusVisible()) {
            Control first = Focus.firstIn(frame(index));
            (first == null ? selector : first).requestFocus();
        } else if (hadFocus) {
            ui.focus.pointAt(selector);
        }
    }

    void tellListeners() {
        int index = current;
        for (IntConsumer listener : new ArrayList<>(listeners)) {
            listener.accept(index);
        }
    }

    void showCurrentAlone() {
        for (int i = 0; i < frames.size(); i++) {
            frames.get(i).setVisible(i == current);
        }
    }

    /** Lines the pages up, a stride apart, and slides them an offset to the left. */
    void slide(double offset, float stride) {
        for (int i = 0; i < frames.size(); i++) {
            float x = (float) (i * (double) stride - offset);
            frames.get(i).setVisible(i == current || Math.abs(x) < stride - 1);
            frames.get(i).setPosition(x, 0);
        }
    }

    @Override
    protected float measureWidth() {
        float widest = 0;
        for (Anchors frame : frames) {
            widest = Math.max(widest, widthOf(frame));
        }
        return widest;
    }

    @Override
    protected float measureMinWidth() {
        float widest = 0;
        for (Anchors frame : frames) {
            widest = Math.max(widest, minWidthOf(frame));
        }
        return widest;
    }

    @Override
    protected float measureHeight(float width) {
        float tallest = 0;
        for (Anchors frame : frames) {
            tallest = Math.max(tallest, heightOf(frame, width));
        }
        return tallest;
    }

    @Override
    protected void layOut() {
        for (Anchors frame : frames) {
            frame.resize(getWidth(), getHeight());
        }
    }
}
