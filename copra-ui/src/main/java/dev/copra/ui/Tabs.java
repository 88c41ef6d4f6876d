package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.math.Color;
import dev.copra.scene.Node;
import java.util.function.IntConsumer;

/**
 * A bar of titles above the page of the chosen one, which at first is the first. A tap chooses, as do left and right on
 * the bar, and Page Up, Page Down or the shoulder buttons from anywhere within. Hidden pages keep their state. It asks for
 * the size of its largest page, so that choosing moves nothing else, and {@linkplain #grow grows}.
 */
public final class Tabs extends Widget {
    /** Its gap lies between the bar and the page. */
    public static final StyleKey STYLE =
            StyleKey.of("tabs", theme -> theme.plain().withGap(theme.em(0.8f)));

    /** The groove that the titles are in. Its least height is the height of the bar. */
    public static final StyleKey BAR = StyleKey.of("tab bar", theme -> {
        Palette palette = theme.palette();
        return theme.plain()
                .withSkin(Plate.of(palette.background(), theme.radius())
                        .withBorder(1, Color.mix(palette.surface(), palette.outline(), 0.5f)))
                .withPadding(theme.em(0.2f), theme.em(0.2f))
                .withMinSize(0, theme.controlHeightPlus(0.2f));
    });

    public static final StyleKey TAB = StyleKey.of("tab", theme -> {
        Color ink = theme.palette().text();
        return theme.plain()
                .withSkin(WidgetState.HOVERED, Plate.of(ink.withAlpha(18), 0.7f * theme.radius()))
                .withSkin(WidgetState.PRESSED, Plate.of(ink.withAlpha(34), 0.7f * theme.radius()))
                .withFont(theme.boldFont())
                .withColor(theme.palette().mutedText())
                .withColor(WidgetState.HOVERED, ink)
                .withPadding(theme.em(0.9f), 0);
    });

    public static final StyleKey SELECTED_TAB = StyleKey.of(
            "chosen tab",
            theme -> theme.filled(theme.palette().accent(), 0.7f * theme.radius())
                    .withFont(theme.boldFont())
                    .withColor(theme.palette().onAccent()));

    private final Deck deck = new Deck();
    private final TabBar bar = addChild(new TabBar(this, deck));

    public Tabs() {
        super(STYLE);
        addChild(deck);
        grow();
    }

    /** Adds a tab to the right of those before. A widget fills its page, and a plain node is centred in it. */
    public Tabs addTab(CharSequence title, Node page) {
        deck.add(page);
        bar.add(title);
        return this;
    }

    public int getTabCount() {
        return deck.count();
    }

    /** @throws IndexOutOfBoundsException if there is no such tab */
    public Tabs setTitle(int index, CharSequence title) {
        bar.setTitle(Checks.index(index, deck.count(), "tab"), title);
        return this;
    }

    public int getSelectedIndex() {
        return deck.current();
    }

    /**
     * Chooses a tab without telling the listeners.
     *
     * @throws IndexOutOfBoundsException if there is no such tab
     */
    public Tabs setSelectedIndex(int index) {
        deck.turnTo(Checks.index(index, deck.count(), "tab"), bar);
        deck.showCurrentAlone();
        bar.showCurrent();
        return this;
    }

    /** Calls back with the index each time that the player chooses another tab. */
    public Tabs onChange(IntConsumer listener) {
        deck.onChange(listener);
        return this;
    }

    /** Returns the bar, to give it the focus or to hide it from that. */
    public Control getBar() {
        return bar;
    }

    @Override
    protected boolean onPage(int step) {
        if (deck.count() > 0) {
            choose(Math.floorMod(deck.current() + step, deck.count()));
        }
        return true;
    }

    @Override
    protected float measureWidth() {
        return Math.max(widthOf(bar), widthOf(deck)) + sides();
    }

    @Override
    protected float measureMinWidth() {
        return minWidthOf(deck) + sides();
    }

    @Override
    protected float measureHeight(float width) {
        return above(width - sides())
                + heightOf(deck, width - sides())
                + style().padding().bottom();
    }

    @Override
    protected void layOut() {
        Insets padding = style().padding();
        float width = getWidth() - sides();
        float pageTop = getHeight() - above(width);
        place(bar, padding.left(), pageTop + style().gap(), width, heightOf(bar, width));
        place(deck, padding.left(), padding.bottom(), width, pageTop - padding.bottom());
    }

    @Override
    protected void onLookChanged() {
        bar.restyleWithTabs();
    }

    void choose(int index) {
        if (index != deck.current()) {
            setSelectedIndex(index);
            deck.tellListeners();
        }
    }

    private float sides() {
        return style().padding().left() + style().padding().right();
    }

    private float above(float width) {
        return style().padding().top() + heightOf(bar, width) + style().gap();
    }
}
