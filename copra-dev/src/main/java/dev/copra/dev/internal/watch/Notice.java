package dev.copra.dev.internal.watch;

import dev.copra.dev.internal.source.Problem;
import dev.copra.math.Color;
import dev.copra.math.Size;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.scene.Scene;
import dev.copra.text.TextAlignment;
import dev.copra.text.TextOverflow;
import java.util.function.Supplier;

/** The panel along the bottom of the window, which says what is wrong or how far a replay has got. */
final class Notice extends Scene {
    /**
     * What to show.
     *
     * @param progress of a replay, from 0 to 1, or negative for a problem
     * @param alone whether there is no picture of the game to draw over
     */
    record Content(String headline, String detail, float progress, boolean alone) {
        static Content of(Problem problem, boolean alone) {
            return new Content(problem.headline(), problem.detail(), -1, alone);
        }
    }

    private static final float MARGIN = 12;
    private static final float BAR_HEIGHT = 4;
    private static final float DETAIL_SIZE = 14;

    /** A message may quote a whole file. The console has all of it. */
    private static final int MOST_CHARACTERS = 4000;

    private static final Color TROUBLE = Color.rgb(0xFF7B72);
    private static final Color WORK = Color.rgb(0x79C0FF);

    private final Supplier<Content> content;
    private final ColorRect backdrop = addChild(new ColorRect(1, 1, Color.rgb(0x30363D)));
    private final ColorRect panel = addChild(new ColorRect(1, 1, Color.rgb(0x0D1117)));
    private final ColorRect bar = addChild(new ColorRect(1, 1, Color.WHITE));
    private final Label headline = addChild(new Label("", getDirector().fonts().defaultBold(), 16));
    private final Label detail = addChild(new Label("", DETAIL_SIZE));

    Notice(Supplier<Content> content) {
        this.content = content;
        getChildren().forEach(child -> child.setAnchorPoint(0, 0));
        panel.setOpacity(235);
        headline.setAlignment(TextAlignment.LEFT);
        detail.setAlignment(TextAlignment.LEFT);
        detail.setOverflow(TextOverflow.ELLIPSIS);
        getDirector().beforeDraw().connect(this::layOut);
    }

    private void layOut() {
        Content shown = content.get();
        Size window = getDirector().view().getDesignSize();
        Color accent = shown.progress() < 0 ? TROUBLE : WORK;
        float textWidth = Math.max(DETAIL_SIZE, window.width() - 2 * MARGIN);
        float room = window.height() * (shown.alone() ? 0.8f : 0.4f);

        detail.setText(shown.detail().substring(0, Math.min(shown.detail().length(), MOST_CHARACTERS)));
        detail.setMaxLineWidth(textWidth);
        detail.setMaxLines(Math.max(1, (int) (room / detail.getFont().lineHeight(DETAIL_SIZE))));
        detail.setPosition(MARGIN, MARGIN);
        headline.setText(shown.headline());
        headline.setTextColor(accent);
        headline.setMaxLineWidth(textWidth);
        headline.setPosition(MARGIN, Math.round(detail.getY() + detail.getHeight() + MARGIN / 2));

        panel.setContentSize(window.width(), headline.getY() + headline.getHeight() + MARGIN);
        bar.setColor(accent);
        bar.setPosition(0, panel.getHeight());
        bar.setContentSize(window.width() * (shown.progress() < 0 ? 1 : shown.progress()), BAR_HEIGHT);
        backdrop.setVisible(shown.alone());
        backdrop.setContentSize(window.width(), window.height());
    }
}
