package dev.copra.samples.showcase.basics;

import dev.copra.graphics.Shape;
import dev.copra.math.Rect;
import dev.copra.nodes.Label;
import dev.copra.nodes.ShapeNode;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.ResolutionPolicy;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.scene.View;
import dev.copra.scene.ViewChanged;

/** Fill the visible rectangle with scenery, and keep what matters within the safe area. */
final class SafeAreaPage extends Scene {
    private final ShapeNode areas = addChild(new ShapeNode());
    private final Label figures = addChild(new Label("", 22));
    private final Sprite left = addChild(new Sprite("star.png"));
    private final Sprite right = addChild(new Sprite("star.png"));

    SafeAreaPage() {
        View view = getDirector().view();
        view.setDesignResolution(960, 540, ResolutionPolicy.FIXED_HEIGHT);
        layOut(view.getVisibleRect(), view.getSafeArea());
        on(ViewChanged.class, change -> layOut(change.visibleRect(), change.safeArea()));
    }

    private void layOut(Rect visible, Rect safe) {
        Shape safeShape = new Shape().rect(safe.x(), safe.y(), safe.width(), safe.height());
        areas.clear()
                .fill(new Shape().rect(visible.x(), visible.y(), visible.width(), visible.height()), Look.CORAL)
                .fill(safeShape, Look.BACKGROUND)
                .stroke(safeShape, 10, Look.LEAF);
        left.setPosition(safe.x() + 50, safe.y() + 50);
        right.setPosition(safe.right() - 50, safe.y() + 50);
        figures.setText("Visible: " + sizeOf(visible) + "\nSafe: " + sizeOf(safe));
        figures.setPosition(safe.centerX(), safe.centerY());
    }

    private static String sizeOf(Rect rect) {
        return Math.round(rect.width()) + " × " + Math.round(rect.height());
    }
}
