package dev.copra.samples.showcase;

import dev.copra.input.KeyPressed;
import dev.copra.input.MouseMoved;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.nodes.GradientRect;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.scene.ViewChanged;
import dev.copra.text.Fonts;
import java.util.ArrayList;
import java.util.List;

/** A heading over a grid of cards, of which one has the focus. The arrow keys and the mouse move it. */
abstract class Menu extends Scene {
    static final float MARGIN = 36;
    static final float HEADING_Y = 484;

    private static final float GAP = 14;
    private static final float GRID_TOP = 430;
    private static final float GRID_BOTTOM = 44;
    private static final float TALLEST_CARD = 120;

    /** Laid out for the whole screen, and shrunk into the safe area. */
    final Node content = addChild(new Node());

    private final List<Card> cards = new ArrayList<>();
    private final int columns;
    private final float cardWidth;
    private final float cardHeight;
    private int focus;

    Menu(int cardCount, int columns, int focus, String hint) {
        this.columns = columns;
        this.focus = focus;
        int rows = Math.max(1, (cardCount + columns - 1) / columns);
        cardWidth = (Showcase.WIDTH - 2 * MARGIN + GAP) / columns - GAP;
        cardHeight = Math.min(TALLEST_CARD, (GRID_TOP - GRID_BOTTOM + GAP) / rows - GAP);

        addChild(new GradientRect(Showcase.WIDTH, Showcase.HEIGHT, Color.rgb(0x2F1F5C), Look.BACKGROUND), -1);
        content.addChild(Look.caption(hint, Showcase.WIDTH / 2f, 22)).setFontSize(13);
        on(KeyPressed.class, press -> onKey(press));
        on(MouseMoved.class, mouse -> focusAt(mouse.x(), mouse.y()));
        on(ViewChanged.class, change -> fit());
        fit();
    }

    final Card addCard(String name, Color accent, Runnable onChosen) {
        int column = cards.size() % columns;
        int row = cards.size() / columns;
        Card card = content.addChild(new Card(cardWidth, cardHeight, accent, onChosen));
        card.setName(name);
        card.setPosition(
                MARGIN + column * (cardWidth + GAP) + cardWidth / 2,
                GRID_TOP - row * (cardHeight + GAP) - cardHeight / 2);
        card.setFocused(cards.size() == focus);
        cards.add(card);
        return card;
    }

    final void addHeading(String title, String subtitle, float x) {
        Fonts fonts = getDirector().fonts();
        content.addChild(Look.leftAligned(title, fonts.defaultBold(), 32, Look.TEXT, x, HEADING_Y + 12));
        content.addChild(Look.leftAligned(subtitle, fonts.defaultFont(), 16, Look.MUTED, x, HEADING_Y - 20));
    }

    static Sprite iconOf(Topic topic, float x, float y) {
        var icon = new Sprite(topic.icon());
        icon.setContentSize(52, 52);
        icon.setColor(topic.accent());
        icon.setPosition(x, y);
        return icon;
    }

    static String countOf(int pages) {
        return pages == 1 ? "1 page" : pages + " pages";
    }

    private void onKey(KeyPressed press) {
        switch (press.key()) {
            case LEFT -> setFocus(focus - 1);
            case RIGHT -> setFocus(focus + 1);
            case UP -> setFocus(focus - columns);
            case DOWN -> setFocus(Math.min(focus + columns, isInLastRow() ? focus : cards.size() - 1));
            case ENTER, NUMPAD_ENTER, SPACE -> {
                if (!press.repeat() && focus < cards.size()) {
                    cards.get(focus).choose();
                }
            }
            default -> {}
        }
    }

    private boolean isInLastRow() {
        return focus / columns == (cards.size() - 1) / columns;
    }

    private void focusAt(float x, float y) {
        for (int i = 0; i < cards.size(); i++) {
            if (cards.get(i).containsPoint(x, y)) {
                setFocus(i);
            }
        }
    }

    private void setFocus(int index) {
        if (index >= 0 && index < cards.size()) {
            cards.get(focus).setFocused(false);
            focus = index;
            cards.get(focus).setFocused(true);
        }
    }

    private void fit() {
        Rect safe = getDirector().view().getSafeArea();
        float scale = Math.min(safe.width() / Showcase.WIDTH, safe.height() / Showcase.HEIGHT);
        content.setScale(scale);
        content.setPosition(safe.centerX() - scale * Showcase.WIDTH / 2, safe.centerY() - scale * Showcase.HEIGHT / 2);
    }
}
