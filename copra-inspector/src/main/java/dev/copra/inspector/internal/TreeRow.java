package dev.copra.inspector.internal;

import dev.copra.graphics.Painter;
import dev.copra.math.Color;
import dev.copra.scene.Node;
import dev.copra.ui.Button;
import dev.copra.ui.Text;
import dev.copra.ui.Widget;
import org.jspecify.annotations.Nullable;

/** One line of the tree: a handle that folds it, the node's class and name, and how many children it has. */
final class TreeRow extends Widget {
    private static final float INDENT = 12;
    private static final float HANDLE_WIDTH = 18;

    /** Deeper nodes are set in no further than this share of the width, so that they can still be read. */
    private static final float DEEPEST = 0.5f;

    private static final int HIDDEN_OPACITY = 110;

    private final Subject subject;
    private final TreeModel model;
    private final Icon arrow = new Icon(Icon.Kind.FOLDED);
    private final Button handle;
    private final Text kind = addChild(Look.line(Look.OF_KIND));
    private final Text detail = addChild(Look.line(Text.BODY));
    private final Text count = addChild(Look.line(Look.MUTED));
    private @Nullable Node node;
    private int depth;

    TreeRow(Subject subject, TreeModel model, Runnable onFold) {
        super(PLAIN);
        this.subject = subject;
        this.model = model;
        handle = addChild(new Button(arrow, () -> {
            if (node != null) {
                model.setUnfolded(node, !model.isUnfolded(node));
                onFold.run();
            }
        }));
        handle.setStyle(Button.QUIET).setFocusable(false);
    }

    void show(Node shown) {
        node = shown;
        depth = 0;
        for (Node above = shown.getParent(); above != null && !model.isFiltered(); above = above.getParent()) {
            depth++;
        }
        int children = shown.getChildCount();
        handle.setVisible(children > 0 && !model.isFiltered());
        arrow.setKind(model.isUnfolded(shown) ? Icon.Kind.UNFOLDED : Icon.Kind.FOLDED);
        kind.setText(subject.kindOf(shown));
        detail.setText(Names.detailOf(shown));
        count.setText(children == 0 ? "" : Names.grouped(children));
        setOpacity(shown.isShown() ? 255 : HIDDEN_OPACITY);
        invalidateLayout();
        invalidateDrawing();
    }

    @Override
    protected void layOut() {
        float left = Math.min(depth * INDENT, DEEPEST * getWidth());
        float right = getWidth() - widthOf(count);
        place(handle, left, 0, HANDLE_WIDTH, getHeight());
        place(count, right, 0, widthOf(count), getHeight());
        left += HANDLE_WIDTH;
        float kindWidth = Math.min(widthOf(kind), right - Look.GAP - left);
        place(kind, left, 0, kindWidth, getHeight());
        left += kindWidth + Look.GAP;
        detail.setVisible(right - left > 2 * HANDLE_WIDTH);
        place(detail, left, 0, right - Look.GAP - left, getHeight());
    }

    @Override
    protected void paint(Painter painter) {
        Color guide = Look.PALETTE.control();
        for (int level = 0; level < depth && (level + 1) * INDENT <= DEEPEST * getWidth(); level++) {
            painter.rect(level * INDENT + HANDLE_WIDTH / 2 - 1, 0, 1, getHeight(), guide);
        }
    }
}
