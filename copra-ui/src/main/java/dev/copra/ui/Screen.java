package dev.copra.ui;

import dev.copra.graphics.Painter;
import dev.copra.math.Rect;
import dev.copra.scene.Node;
import dev.copra.scene.View;
import org.jspecify.annotations.Nullable;

/**
 * {@link Anchors} that fill the {@linkplain View#getSafeArea safe area}, and follow it as the window changes. Add it to a
 * scene or the overlay, outside any camera. Its skin covers the whole screen, notches included.
 */
public class Screen extends Anchors {
    /** A margin, and no skin, so that the game shows through. */
    public static final StyleKey STYLE =
            StyleKey.of("screen", theme -> theme.plain().withPadding(theme.em(0.8f), theme.em(0.8f)));

    /** Hides what is behind with the palette's background. */
    public static final StyleKey OPAQUE = StyleKey.of(
            "opaque screen",
            theme -> theme.get(STYLE).withSkin(Plate.of(theme.palette().background(), 0)));

    private @Nullable Rect area;

    public Screen(Node... children) {
        this(STYLE, children);
    }

    Screen(StyleKey styleKey, Node... children) {
        super(styleKey, children);
        setAnchorPoint(0, 0);
    }

    @Override
    protected void paint(Painter painter) {
        Rect safe = getDirector().view().getSafeArea();
        Rect all = getDirector().view().getVisibleRect();
        // A unit more all round keeps a smoothed edge off the screen.
        float left = all.x() - safe.x() - 1;
        float bottom = all.y() - safe.y() - 1;
        style().skin(state()).paint(painter, left, bottom, all.width() + 2, all.height() + 2);
    }

    @Override
    final void notice() {
        super.notice();
        Rect safe = getDirector().view().getSafeArea();
        if (!safe.equals(area)) {
            area = safe;
            invalidateLayout();
            invalidateDrawing();
        }
    }

    @Override
    final void fitAlone() {
        Rect safe = getDirector().view().getSafeArea();
        resize(safe.width(), safe.height());
        setPosition(safe.x() + getAnchorPointX() * safe.width(), safe.y() + getAnchorPointY() * safe.height());
    }
}
