package dev.copra.inspector.internal;

import dev.copra.graphics.Insets;
import dev.copra.graphics.Painter;
import dev.copra.math.Affine;
import dev.copra.math.Rect;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.ViewChanged;
import dev.copra.ui.Box;
import dev.copra.ui.Panel;
import dev.copra.ui.Tabs;
import dev.copra.ui.Ui;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that the inspector draws: the panel with its pages, and the outlines over the game. */
final class InspectorScene extends Scene {
    /** Numbers that change faster cannot be read, and a walk of a large tree is too dear for every frame. */
    private static final float REFRESH_SECONDS = 0.2f;

    private static final float PADDING = 8;

    private final Session session;
    private final Ui ui = Ui.current();
    private final NodesPage nodes;
    private final List<Page> pages;
    private final Outlines outlines;
    private final Toolbar toolbar;
    private final Tabs tabs;
    private final Box panel;
    private @Nullable Rect fitted;
    private float fittedKeyboard;
    private float sinceRefresh = REFRESH_SECONDS;
    private long refreshedFrame;

    InspectorScene(Session session) {
        this.session = session;
        ui.setTheme(Look.theme());
        outlines = addChild(new Outlines(session, this::reveal));
        nodes = new NodesPage(session.subject, this::refreshSoon);
        var draws = new DrawsPage(session.subject, session.draws);
        pages = List.of(
                nodes,
                new ActionsPage(session.subject),
                new TimePage(session.subject, session.times),
                new TexturesPage(session.subject),
                draws);
        tabs = new Tabs();
        for (Page page : pages) {
            tabs.addTab(page.title(), page.widget());
        }
        tabs.onChange(index -> turned());
        toolbar = new Toolbar(session, this::dropFocus);
        panel = addChild(new Panel(toolbar.widget(), tabs).setGap(Look.GAP));
        panel.setStyle(style -> style.withSkin(this::paintPanel));
        panel.setAnchorPoint(0, 0);
        on(ViewChanged.class, change -> fitted = null);
        scheduleUpdate();
        // A scene is first drawn before its first update.
        update(0);
    }

    boolean hasFocus() {
        return ui.getFocused() != null;
    }

    void dropFocus() {
        ui.clearFocus();
    }

    @Override
    protected void update(float dt) {
        fitPanel();
        toolbar.refresh();
        outlines.refresh();
        sinceRefresh += dt;
        long frame = session.subject.director().stats().frameCount();
        if (sinceRefresh >= REFRESH_SECONDS || (session.pace.isPaused() && frame != refreshedFrame)) {
            sinceRefresh = 0;
            refreshedFrame = frame;
            pages.get(tabs.getSelectedIndex()).refresh();
        }
    }

    private void refreshSoon() {
        sinceRefresh = REFRESH_SECONDS;
    }

    private void turned() {
        session.draws.setWanted(pages.get(tabs.getSelectedIndex()) instanceof DrawsPage);
        refreshSoon();
    }

    private void reveal(Node node) {
        session.subject.select(node);
        tabs.setSelectedIndex(pages.indexOf(nodes));
        turned();
    }

    private void fitPanel() {
        Split split = session.split;
        float keyboard = getDirector().textEntry().getKeyboardHeight();
        if (split.panel().equals(fitted) && keyboard == fittedKeyboard) {
            return;
        }
        fitted = split.panel();
        fittedKeyboard = keyboard;
        float points = 1 / split.density();
        Rect area = new Affine(points, 0, 0, points, 0, 0).apply(split.panel());
        Rect safe = getDirector().view().getSafeArea();
        // A soft keyboard lifts the panel, over the game if need be.
        float top = Math.min(getDirector().view().getVisibleRect().top(), area.top() + keyboard);
        float zoom = split.zoom();
        panel.setScale(zoom);
        panel.setPosition(area.x(), keyboard);
        panel.setFixedSize(area.width() / zoom, Math.max(0, top - keyboard) / zoom);
        panel.setPadding(new Insets(
                PADDING + Math.max(0, safe.x() - area.x()) / zoom,
                PADDING + Math.max(0, top - safe.top()) / zoom,
                PADDING + Math.max(0, area.right() - safe.right()) / zoom,
                PADDING + Math.max(0, safe.y() - keyboard) / zoom));
    }

    private void paintPanel(Painter painter, float x, float y, float width, float height) {
        painter.rect(x, y, width, height, Look.PALETTE.outline());
        painter.rect(x + 1, y, width - 1, height - 1, Look.PALETTE.surface());
    }
}
