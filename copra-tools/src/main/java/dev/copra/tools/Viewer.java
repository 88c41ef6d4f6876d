package dev.copra.tools;

import dev.copra.input.Key;
import dev.copra.input.MouseScrolled;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.math.Color;
import dev.copra.math.Vec2;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import java.util.List;

/** The window of {@code copra preview}: one node, to drag and zoom. */
final class Viewer extends Scene {
    static final int WIDTH = 1024;
    static final int HEIGHT = 720;

    private static final int HINT_HEIGHT = 28;
    private static final int MARGIN = 16;
    private static final float ZOOM_PER_NOTCH = 1.2f;
    private static final float MOST_ZOOM = 64;
    private static final List<Color> BACKGROUNDS = List.of(Color.rgb(0x505560), Color.WHITE, Color.BLACK);

    private final Node subject;
    private final Node table = addChild(new Node());
    private final float fittingZoom;
    private int background;

    Viewer(Node subject) {
        this.subject = table.addChild(subject);
        fittingZoom = Math.min(
                (WIDTH - 2 * MARGIN) / Math.max(1, subject.getWidth()),
                (HEIGHT - HINT_HEIGHT - 2 * MARGIN) / Math.max(1, subject.getHeight()));
        centerAt(Math.min(1, fittingZoom));
        addHint();
        Director director = Director.current();
        director.setClearColor(BACKGROUNDS.get(background));
        onKey(Key.B, () -> director.setClearColor(BACKGROUNDS.get(++background % BACKGROUNDS.size())));
        onKey(Key.F, () -> centerAt(fittingZoom));
        onKey(Key.DIGIT_1, () -> centerAt(1));
        onKey(Key.ESCAPE, director::end);
        on(MouseScrolled.class, this::zoom);
        onTouch(new TouchListener() {
            @Override
            public boolean onTouchBegan(Touch touch) {
                return true;
            }

            @Override
            public void onTouchMoved(Touch touch) {
                table.setPosition(
                        table.getX() + touch.x() - touch.previousX(), table.getY() + touch.y() - touch.previousY());
            }
        });
    }

    private void addHint() {
        addChild(new ColorRect(WIDTH, HINT_HEIGHT, Color.rgb(0x202228))).setAnchorPoint(0, 0);
        addChild(new Label(
                        "Drag: move     Wheel: zoom     F: fit     1: actual size     B: background     Esc: close",
                        14))
                .setPosition(WIDTH / 2f, HINT_HEIGHT / 2f);
    }

    private void centerAt(float zoom) {
        table.setScale(zoom);
        table.setPosition(
                Math.round((WIDTH - zoom * subject.getWidth()) / 2),
                Math.round((HEIGHT + HINT_HEIGHT - zoom * subject.getHeight()) / 2));
    }

    /** Keeps what is under the pointer there. */
    private void zoom(MouseScrolled wheel) {
        Vec2 pinned = table.convertToNodeSpace(wheel.x(), wheel.y());
        float wanted = table.getScaleX() * (float) Math.pow(ZOOM_PER_NOTCH, wheel.amountY());
        float zoom = Math.max(Math.min(1, fittingZoom) / 2, Math.min(MOST_ZOOM, wanted));
        table.setScale(zoom);
        table.setPosition(wheel.x() - zoom * pinned.x(), wheel.y() - zoom * pinned.y());
    }
}
