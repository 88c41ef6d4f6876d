package dev.copra.inspector.internal;

import dev.copra.graphics.Painter;
import dev.copra.graphics.Shape;
import dev.copra.graphics.Stroke;
import dev.copra.input.MouseMoved;
import dev.copra.math.Affine;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.scene.CanvasNode;
import dev.copra.scene.Clip;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Probe;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Outlines the chosen node over the game's picture, and lets a click there choose one. */
final class Outlines extends CanvasNode {
    private static final Stroke HALO = Stroke.round(3.5f);
    private static final Stroke LINE = Stroke.round(1.5f);
    private static final Color SELECTED = Color.rgb(0xFF4FD8);
    private static final Color SHADE = Color.BLACK.withAlpha(130);
    private static final float TAG_PADDING = 4;

    private final Session session;
    private final Consumer<Node> onPick;
    private final Shape shape = new Shape();
    private final Clip clip = addComponent(new Clip());
    private final ColorRect tag =
            addChild(new ColorRect(0, 0, Look.PALETTE.background().withAlpha(230)));
    private final Label tagText = tag.addChild(new Label("", Look.FONT_SIZE));

    /** The node that a click would choose. */
    private @Nullable Node hovered;

    /** Where the mouse has moved to since the last frame. */
    private @Nullable Vec2 mouse;

    Outlines(Session session, Consumer<Node> onPick) {
        this.session = session;
        this.onPick = onPick;
        tag.setAnchorPoint(0, 0);
        tagText.setAnchorPoint(0, 0);
        tagText.setPosition(TAG_PADDING, TAG_PADDING / 2);
        tagText.setTextColor(Look.NOTICE);
        on(MouseMoved.class, move -> mouse = new Vec2(move.x(), move.y()));
        onTouch(touch -> {
            pick(touch.x(), touch.y());
            return false;
        });
    }

    void refresh() {
        if (!session.picking || (hovered != null && !session.subject.holds(hovered))) {
            hovered = null;
        }
        if (session.picking && mouse != null) {
            hovered = nextAt(mouse.x(), mouse.y());
        }
        mouse = null;
        Rect picture = picture();
        clip.setRect(picture);
        tag.setVisible(hovered != null);
        if (hovered != null) {
            placeTag(hovered, picture);
        }
    }

    @Override
    protected void draw(Painter painter) {
        Node selected = session.subject.selected();
        if (selected != null) {
            outline(painter, selected, SELECTED, false);
        }
        if (hovered != null) {
            outline(painter, hovered, Look.NOTICE, true);
        }
    }

    private void pick(float x, float y) {
        Node node = session.picking ? nextAt(x, y) : null;
        if (node != null) {
            session.picking = false;
            onPick.accept(node);
        }
    }

    /** Returns the frontmost node at a point, or if one there is chosen already, the one behind that. */
    private @Nullable Node nextAt(float x, float y) {
        if (!picture().contains(x, y)) {
            return null;
        }
        Vec2 onScreen = session.split.gameToOverlay().inverse().apply(x, y);
        List<Node> nodes = session.subject.probe().nodesAt(onScreen.x(), onScreen.y());
        return nodes.isEmpty() ? null : nodes.get((nodes.indexOf(session.subject.selected()) + 1) % nodes.size());
    }

    private Rect picture() {
        float points = 1 / session.split.density();
        return new Affine(points, 0, 0, points, 0, 0).apply(session.split.picture());
    }

    private void placeTag(Node node, Rect picture) {
        Probe probe = session.subject.probe();
        Rect box =
                probe.viewsOf(node).get(0).then(session.split.gameToOverlay()).apply(probe.extentOf(node));
        tagText.setText(session.subject.describe(node));
        tag.setContentSize(tagText.getWidth() + 2 * TAG_PADDING, tagText.getHeight() + TAG_PADDING);
        tag.setPosition(
                Math.round(Math.max(picture.x(), Math.min(box.x(), picture.right() - tag.getWidth()))),
                Math.round(Math.max(picture.y(), Math.min(box.top() + 3, picture.top() - tag.getHeight()))));
    }

    private void outline(Painter painter, Node node, Color color, boolean filled) {
        Rect extent = session.subject.probe().extentOf(node);
        for (Affine view : session.subject.probe().viewsOf(node)) {
            Affine toOverlay = view.then(session.split.gameToOverlay());
            List<Vec2> corners = List.of(
                    toOverlay.apply(extent.x(), extent.y()),
                    toOverlay.apply(extent.right(), extent.y()),
                    toOverlay.apply(extent.right(), extent.top()),
                    toOverlay.apply(extent.x(), extent.top()));
            Vec2 anchor = toOverlay.apply(
                    node.getAnchorPointX() * node.getWidth(), node.getAnchorPointY() * node.getHeight());
            if (!isFinite(anchor) || !corners.stream().allMatch(Outlines::isFinite)) {
                continue;
            }
            shape.clear().polygon(corners);
            // The chosen node keeps its true colours, which may be what is being edited.
            if (filled) {
                painter.fill(shape, color.withAlpha(48));
            }
            painter.stroke(shape, HALO, SHADE);
            painter.stroke(shape, LINE, color);
            painter.circle(anchor.x(), anchor.y(), 4, SHADE);
            painter.circle(anchor.x(), anchor.y(), 2.5f, color);
        }
    }

    /** Scales that are each in range can multiply to more than a float holds. */
    private static boolean isFinite(Vec2 point) {
        return Float.isFinite(point.x()) && Float.isFinite(point.y());
    }
}
