package dev.copra.samples.showcase;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.nodes.TapButton;
import dev.copra.scene.Node;
import dev.copra.scene.ViewChanged;
import dev.copra.text.Fonts;
import java.util.List;

/** The strip above a page: its title and summary, and buttons that lead elsewhere. */
final class Bar extends Node {
    private static final float HEIGHT = 60;
    private static final float BUTTON = 56;

    private final ColorRect backing = addChild(new ColorRect(1, 1, Look.PANEL));
    private final Node content = addChild(new Node());
    private final Label title;
    private final Label position;
    private final Label summary;

    Bar(Gallery gallery) {
        Fonts fonts = getDirector().fonts();
        title = content.addChild(Look.leftAligned("", fonts.defaultBold(), 19, Look.TEXT, 66, 41));
        position = content.addChild(Look.leftAligned("", fonts.defaultBold(), 13, Color.WHITE, 0, 39));
        summary = content.addChild(Look.leftAligned("", fonts.defaultFont(), 15, Look.MUTED, 66, 17));

        List<SpriteFrame> icons = SpriteFrame.grid(getDirector().textures().load("gallery/controls.png"), 4, 1);
        addButton("pages", icons.get(0), 32, gallery::goBack);
        addButton("again", icons.get(1), Showcase.WIDTH - 32 - 2 * BUTTON, () -> gallery.turn(0));
        addButton("previous", icons.get(2), Showcase.WIDTH - 32 - BUTTON, () -> gallery.turn(-1));
        addButton("next", icons.get(3), Showcase.WIDTH - 32, () -> gallery.turn(1));

        // A miss beside a button must not reach the page.
        backing.onTap(touch -> {});
        on(ViewChanged.class, change -> fit());
        fit();
    }

    void describe(Topic topic, int index) {
        List<Page> pages = topic.pages();
        title.setText(pages.get(index).title());
        summary.setText(pages.get(index).summary());
        position.setText(topic.title + "  " + (index + 1) + " / " + pages.size());
        position.setColor(topic.accent());
        position.setX(title.getX() + title.getWidth() + 14);
    }

    private void addButton(String name, SpriteFrame icon, float x, Runnable onClick) {
        TapButton button = content.addChild(new TapButton(icon, onClick));
        button.setName(name);
        button.setContentSize(BUTTON, BUTTON);
        button.setColor(Look.TEXT);
        button.setPosition(x, HEIGHT / 2);
    }

    private void fit() {
        Rect visible = getDirector().view().getVisibleRect();
        Rect safe = getDirector().view().getSafeArea();
        float scale = safe.width() / Showcase.WIDTH;
        float bottom = safe.top() - HEIGHT * scale;
        content.setScale(scale);
        content.setPosition(safe.x(), bottom);
        backing.setPosition(visible.x(), bottom);
        backing.setContentSize(visible.width(), visible.top() - bottom);
    }
}
