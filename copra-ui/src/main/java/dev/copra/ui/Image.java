package dev.copra.ui;

import dev.copra.graphics.Painter;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Size;
import dev.copra.scene.Director;
import java.util.Objects;

/** A picture that a layout may resize. Given a width alone or a height alone, it takes the other from its proportions. */
public final class Image extends Widget {
    /** How a picture meets a space of other proportions. */
    public enum Fit {
        /** All of it shows, centred. */
        CONTAIN,
        /** It fills the space, and what overhangs is cut off. */
        COVER,
        STRETCH
    }

    private SpriteFrame frame;
    private Fit fit = Fit.CONTAIN;

    /** Shows a picture from the game's assets. */
    public Image(String path) {
        this(Director.current().textures().load(path).frame());
    }

    public Image(SpriteFrame frame) {
        super(PLAIN);
        this.frame = Objects.requireNonNull(frame, "frame");
    }

    public Image setFrame(SpriteFrame newFrame) {
        frame = Objects.requireNonNull(newFrame, "frame");
        invalidateLayout();
        invalidateDrawing();
        return this;
    }

    public SpriteFrame getFrame() {
        return frame;
    }

    public Image setFit(Fit newFit) {
        fit = Objects.requireNonNull(newFit, "fit");
        invalidateDrawing();
        return this;
    }

    @Override
    protected float measureWidth() {
        Size size = frame.size();
        return hasFixedHeight() && size.height() > 0
                ? getPreferredHeight(0) * size.width() / size.height()
                : size.width();
    }

    @Override
    protected float measureMinWidth() {
        return 0;
    }

    /** Being stretched across a column does not make a picture any taller than it is. */
    @Override
    protected float measureHeight(float width) {
        Size size = frame.size();
        float shownWidth = hasFixedWidth() ? width : Math.min(width, size.width());
        return size.width() > 0 ? shownWidth * size.height() / size.width() : 0;
    }

    @Override
    protected void paint(Painter painter) {
        super.paint(painter);
        // In the picture's pixels.
        int across = frame.sourceWidth();
        int down = frame.sourceHeight();
        if (getWidth() == 0 || getHeight() == 0 || across == 0 || down == 0) {
            return;
        }
        switch (fit) {
            case STRETCH -> painter.image(frame, 0, 0, getWidth(), getHeight());
            case CONTAIN -> {
                float scale = Math.min(getWidth() / across, getHeight() / down);
                float width = across * scale;
                float height = down * scale;
                painter.image(frame, (getWidth() - width) / 2, (getHeight() - height) / 2, width, height);
            }
            case COVER -> {
                float scale = Math.max(getWidth() / across, getHeight() / down);
                int width = Math.max(1, Math.round(getWidth() / scale));
                int height = Math.max(1, Math.round(getHeight() / scale));
                SpriteFrame middle = frame.part((across - width) / 2, (down - height) / 2, width, height);
                painter.image(middle, 0, 0, getWidth(), getHeight());
            }
        }
    }
}
