package dev.copra.inspector.internal;

import dev.copra.graphics.Painter;
import dev.copra.scene.FrameStats;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Probe;
import dev.copra.ui.Text;
import dev.copra.ui.Widget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The draw calls of the latest frame, each with why it was split from the one before, and at which node. */
final class DrawsPage extends ListPage<DrawsPage.Item> {
    private final Subject subject;
    private final DrawLog log;

    DrawsPage(Subject subject, DrawLog log) {
        super("Draws", 52, () -> new Line(subject), Line::show);
        this.subject = subject;
        this.log = log;
    }

    @Override
    String collect(List<Item> out) {
        Probe.Owners owners = subject.probe().findOwners();
        for (DrawCall call : log.latest()) {
            out.add(new Item(call, call.cause().apply(owners)));
        }
        FrameStats stats = subject.director().stats();
        return Names.count(out.size(), "draw call", "draw calls") + " · " + Names.count(stats.quads(), "quad", "quads")
                + " · " + Names.bytes(stats.uploadedBytes()) + " sent";
    }

    @Override
    void onClick(Item item) {
        subject.select(item.cause());
    }

    record Item(DrawCall call, @Nullable Node cause) {}

    private static final class Line extends Widget {
        private static final float NUMBER_WIDTH = 26;

        private final Subject subject;
        private final Text number = addChild(Look.line(Look.MUTED));
        private final Text reason = addChild(Look.line(Look.NOTICED));
        private final Text cause = addChild(Look.line(Look.OF_KIND));
        private final Text content = addChild(Look.line(Look.MUTED));

        Line(Subject subject) {
            super(PLAIN);
            this.subject = subject;
        }

        void show(Item item) {
            DrawCall call = item.call();
            Node node = item.cause();
            number.setText(Integer.toString(call.number()));
            reason.setText(call.reason());
            cause.setText(node != null ? subject.describe(node) : call.target() != null ? "into " + call.target() : "");
            content.setText(call.content());
        }

        @Override
        protected void layOut() {
            float line = (getHeight() - 7) / 3;
            float left = Math.max(NUMBER_WIDTH, widthOf(number) + Look.GAP);
            place(number, 0, 4 + 2 * line, left, line);
            place(reason, left, 4 + 2 * line, getWidth() - left, line);
            place(cause, left, 4 + line, getWidth() - left, line);
            place(content, left, 4, getWidth() - left, line);
        }

        @Override
        protected void paint(Painter painter) {
            painter.rect(0, 0, getWidth(), 1, Look.PALETTE.surface());
        }
    }
}
