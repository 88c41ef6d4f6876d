package dev.copra.samples.showcase.text;

import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.text.TextAlignment;

final class DirectionsPage extends Scene implements TouchListener {
    private static final String TEXT = """
            The sign said שלום עולם (in 2 words) and nothing more.
            مرحبا بكم في جزيرة Copra، لديكم 25 جوزة هند (وثلاث نجوم) في الصندوق الكبير.
            ברוכים הבאים לאי Copra, יש לכם 25 אגוזים!""";

    private final Label label = addChild(new Label(TEXT, 38));
    private final Node marks = label.addChild(new Node(), -1);
    private int start = 9;

    DirectionsPage() {
        label.setTextColor(Look.TEXT);
        label.setAlignment(TextAlignment.START);
        label.setDimensions(840, 0);
        label.setLineSpacing(16);
        label.setPosition(480, 250);
        label.onTouch(this);
        selectTo(17);
    }

    @Override
    public boolean onTouchBegan(Touch touch) {
        if (!label.isHitAt(touch.x(), touch.y())) {
            return false;
        }
        start = indexUnder(touch);
        selectTo(start);
        return true;
    }

    @Override
    public void onTouchMoved(Touch touch) {
        selectTo(indexUnder(touch));
    }

    private int indexUnder(Touch touch) {
        Vec2 point = label.convertToNodeSpace(touch.x(), touch.y());
        return label.getLayout().indexAt(point.x(), point.y());
    }

    private void selectTo(int end) {
        marks.removeAllChildren();
        for (Rect box : label.getLayout().selection(start, end)) {
            marks.addChild(new ColorRect(box.width(), box.height(), Look.LINE)).setPosition(box.x(), box.y());
        }
        Rect caret = label.getLayout().caret(end);
        marks.addChild(new ColorRect(2, caret.height(), Look.GOLD)).setPosition(caret.x() - 1, caret.y());
    }
}
