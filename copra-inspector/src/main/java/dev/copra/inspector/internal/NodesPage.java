package dev.copra.inspector.internal;

import dev.copra.math.Direction;
import dev.copra.scene.Node;
import dev.copra.ui.Box;
import dev.copra.ui.ListView;
import dev.copra.ui.Row;
import dev.copra.ui.Text;
import dev.copra.ui.TextField;
import dev.copra.ui.Widget;
import org.jspecify.annotations.Nullable;

/** The live tree, above the properties of the node that is chosen in it. */
final class NodesPage extends Widget implements Page {
    private static final float ROW_HEIGHT = 20;
    private static final float TREE_SHARE = 0.42f;

    private final Subject subject;
    private final Runnable refreshSoon;
    private final TreeModel model;
    private final TextField search = new TextField().setPlaceholder("Find by class or name");
    private final Text total = Look.line(Look.MUTED);
    private final Box header = addChild(new Row(search.grow(), total).setGap(2 * Look.GAP));
    private final ListView<Node> list;
    private final PropertySheet sheet;

    /** The node that the list and the sheet show as chosen. */
    private @Nullable Node shown;

    NodesPage(Subject subject, Runnable refreshSoon) {
        super(PLAIN);
        this.subject = subject;
        this.refreshSoon = refreshSoon;
        model = new TreeModel(subject);
        list = addChild(new ListView<>(model.rows(), () -> new TreeRow(subject, model, refreshSoon), TreeRow::show));
        list.setName("tree");
        list.setRowHeight(ROW_HEIGHT).onSelect(node -> {
            subject.select(node);
            refreshSoon.run();
        });
        search.setName("search");
        search.onChange(text -> {
            model.setFilter(text);
            shown = null;
            refreshSoon.run();
        });
        search.onSubmit(text -> search.stopEditing());
        sheet = new PropertySheet(subject);
        addChild(sheet.widget());
    }

    @Override
    public String title() {
        return "Nodes";
    }

    @Override
    public Widget widget() {
        return this;
    }

    @Override
    public void refresh() {
        Node selected = subject.selected();
        boolean fresh = selected != shown;
        shown = selected;
        if (fresh && selected != null) {
            model.unfoldTo(selected);
        }
        model.rebuild();
        list.refresh();
        int index = selected == null ? -1 : model.rows().indexOf(selected);
        list.setSelectedIndex(index);
        if (fresh && index >= 0) {
            list.scrollToIndex(index);
        }
        String all = Names.count(model.total(), "node", "nodes");
        total.setText(model.isFiltered() ? Names.grouped(model.rows().size()) + " of " + all : all);
        sheet.show(selected);
        if (sheet.widget().isVisible() != (selected != null)) {
            sheet.widget().setVisible(selected != null);
            invalidateLayout();
        }
    }

    /** Left and right fold and unfold the chosen node. The list has had up and down already. */
    @Override
    protected boolean onDirection(Direction direction) {
        if (shown == null || direction.x() == 0) {
            return false;
        }
        model.setUnfolded(shown, direction.x() > 0);
        refreshSoon.run();
        return true;
    }

    @Override
    protected void layOut() {
        float width = getWidth();
        float headerHeight = heightOf(header, width);
        float room = Math.max(0, getHeight() - headerHeight - Look.GAP);
        float sheetHeight = shown == null ? 0 : (1 - TREE_SHARE) * room;
        place(header, 0, getHeight() - headerHeight, width, headerHeight);
        place(list, 0, sheetHeight, width, room - sheetHeight);
        place(sheet.widget(), 0, 0, width, sheetHeight - Look.GAP);
    }
}
