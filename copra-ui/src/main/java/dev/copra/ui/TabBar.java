package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.graphics.Painter;
import dev.copra.nodes.Label;
import dev.copra.text.TextAlignment;
import dev.copra.text.TextOverflow;
import java.util.ArrayList;
import java.util.List;

/** The titles of some tabs, in a groove along which a plate slides to the chosen one. */
final class TabBar extends Selector {
    private static final float SECONDS_TO_SLIDE = 0.22f;

    private final Tabs tabs;
    private final List<Label> labels = new ArrayList<>();
    private final Easing slide = addComponent(new Easing(0, SECONDS_TO_SLIDE, this::invalidateDrawing));

    /** Where each tab starts, and where the last ends. */
    private float[] edges = {0};

    TabBar(Tabs tabs, Deck deck) {
        super(deck, tabs::choose);
        this.tabs = tabs;
    }

    void add(CharSequence title) {
        Label label = addChild(new Label(title, style().font(), style().fontSize()));
        label.setAlignment(TextAlignment.CENTER);
        label.setMaxLines(1);
        label.setOverflow(TextOverflow.ELLIPSIS);
        labels.add(label);
        restyleWithTabs();
    }

    void setTitle(int index, CharSequence title) {
        labels.get(index).setText(title);
        invalidateLayout();
    }

    void showCurrent() {
        slide.glideTo(deck.current());
        showLook();
    }

    void restyleWithTabs() {
        showLook();
        invalidateLayout();
    }

    @Override
    int indexAt(float x) {
        int index = 0;
        while (index + 2 < edges.length && x >= edges[index + 1]) {
            index++;
        }
        return index;
    }

    @Override
    protected float measureWidth() {
        float width = groove().left() + groove().right();
        for (Label label : labels) {
            width += wantedBy(label);
        }
        return width;
    }

    @Override
    protected float measureHeight(float width) {
        return tabs.style(Tabs.BAR).minSize().height();
    }

    /** Spare room is shared equally. Short room is taken from the padding first, and then from each title in proportion. */
    @Override
    protected void layOut() {
        float room = getWidth() - groove().left() - groove().right();
        float spare = getWidth() - measureWidth();
        float each = Math.max(spare / Math.max(1, labels.size()), -0.6f * titlePadding());
        float squeeze = room / Math.max(1, room - spare + each * labels.size());
        edges = new float[labels.size() + 1];
        edges[0] = groove().left();
        for (int i = 0; i < labels.size(); i++) {
            Label label = labels.get(i);
            float width = (wantedBy(label) + each) * squeeze;
            edges[i + 1] = edges[i] + width;
            label.setDimensions(Math.max(1, width - 0.3f * titlePadding()), 0);
            place(label, edges[i], 0, width, getHeight());
        }
        invalidateDrawing();
    }

    @Override
    protected void onLookChanged() {
        for (int i = 0; i < labels.size(); i++) {
            tabs.style(i == deck.current() ? Tabs.SELECTED_TAB : Tabs.TAB).applyTo(labels.get(i), stateOf(i));
        }
    }

    @Override
    protected void paint(Painter painter) {
        tabs.style(Tabs.BAR).skin(state()).paint(painter, 0, 0, getWidth(), getHeight());
        for (int i = 0; i + 1 < edges.length; i++) {
            paintTab(painter, tabs.style(Tabs.TAB).skin(stateOf(i)), i);
        }
        if (edges.length > 1) {
            paintTab(painter, tabs.style(Tabs.SELECTED_TAB).skin(stateOf(deck.current())), slide.value());
        }
    }

    private void paintTab(Painter painter, Skin skin, float index) {
        float left = edgeAt(index);
        float height = getHeight() - groove().top() - groove().bottom();
        skin.paint(painter, left, groove().bottom(), edgeAt(index + 1) - left, height);
    }

    private float edgeAt(float index) {
        int before = Math.min((int) index, edges.length - 2);
        return Math.round(edges[before] + (edges[before + 1] - edges[before]) * (index - before));
    }

    private float wantedBy(Label label) {
        Style style = tabs.style(Tabs.TAB);
        return style.font().measure(label.getText(), style.fontSize()).width() + titlePadding();
    }

    private float titlePadding() {
        Insets padding = tabs.style(Tabs.TAB).padding();
        return padding.left() + padding.right();
    }

    private Insets groove() {
        return tabs.style(Tabs.BAR).padding();
    }
}
