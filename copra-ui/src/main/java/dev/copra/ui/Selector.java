package dev.copra.ui;

import dev.copra.input.MouseMoved;
import dev.copra.input.Touch;
import dev.copra.math.Direction;
import java.util.function.IntConsumer;

/** A strip with a mark for each page of a deck. It is one stop for the focus: left and right choose, as does a tap. */
abstract class Selector extends Control {
    static final int NONE = -1;

    final Deck deck;

    private final IntConsumer onChosen;
    private int pointedAt = NONE;
    private int tapped = NONE;

    Selector(Deck deck, IntConsumer onChosen) {
        super(PLAIN);
        this.deck = deck;
        this.onChosen = onChosen;
        on(MouseMoved.class, move -> pointAt(isHitAt(move.x(), move.y()) ? indexAt(move.x(), move.y()) : NONE));
    }

    /** Returns the page whose mark is nearest to a distance from the left. */
    abstract int indexAt(float x);

    /** Returns the state of one page's mark. */
    final WidgetState stateOf(int index) {
        if (!isEnabled()) {
            return WidgetState.DISABLED;
        } else if (index != pointedAt) {
            return WidgetState.NORMAL;
        }
        return isPressed() ? WidgetState.PRESSED : isHovered() ? WidgetState.HOVERED : WidgetState.NORMAL;
    }

    /** Chooses the next or the previous page, and tells whether there was one. */
    final boolean step(int step) {
        int index = deck.current() + step;
        boolean exists = index >= 0 && index < deck.count();
        if (exists) {
            onChosen.accept(index);
        }
        return exists;
    }

    @Override
    protected final boolean onDirection(Direction direction) {
        return direction.x() != 0 && step(direction.x());
    }

    @Override
    protected final void onPointerDown(Touch touch) {
        pointAt(indexAt(touch.x(), touch.y()));
    }

    @Override
    protected final void onPointerUp(Touch touch, boolean cancelled) {
        boolean stayed = !cancelled && isHitAt(touch.x(), touch.y()) && indexAt(touch.x(), touch.y()) == pointedAt;
        tapped = stayed ? pointedAt : NONE;
    }

    @Override
    protected final void onClick() {
        int index = tapped;
        tapped = NONE;
        if (index != NONE) {
            onChosen.accept(index);
        }
    }

    private int indexAt(float worldX, float worldY) {
        return deck.count() == 0
                ? NONE
                : indexAt(convertToNodeSpace(worldX, worldY).x());
    }

    private void pointAt(int index) {
        if (index != pointedAt) {
            pointedAt = index;
            showLook();
        }
    }
}
