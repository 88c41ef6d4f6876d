package dev.copra.samples.showcase;

import dev.copra.graphics.SpriteFrame;
import dev.copra.nodes.Label;
import dev.copra.nodes.TapButton;
import dev.copra.text.Fonts;
import dev.copra.text.TextOverflow;
import java.util.List;

/** The pages of one topic. */
final class PageMenu extends Menu {
    private static final float PADDING = 16;
    private static final float SUMMARY_LINE = 17;

    PageMenu(Gallery gallery, Topic topic, int focused) {
        super(
                topic.pages().size(),
                columnsFor(topic),
                focused,
                "Esc goes back  ·  Page Up and Page Down turn the pages");
        Fonts fonts = getDirector().fonts();
        List<Page> pages = topic.pages();
        for (int i = 0; i < pages.size(); i++) {
            int index = i;
            Page page = pages.get(index);
            Card card = addCard(page.title(), topic.accent(), () -> gallery.showPage(topic, index));
            float top = card.getHeight() - Math.min(22, card.getHeight() / 3);
            card.addChild(Look.leftAligned(page.title(), fonts.defaultBold(), 17, topic.accent(), PADDING, top));

            Label summary = Look.leftAligned(
                    page.summary(), fonts.defaultFont(), 13, Look.MUTED, PADDING, top - Math.min(15, top / 3));
            card.addChild(summary).setAnchorPoint(0, 1);
            summary.setMaxLineWidth(card.getWidth() - 2 * PADDING);
            summary.setMaxLines(Math.max(1, (int) ((top - 18) / SUMMARY_LINE)));
            summary.setOverflow(TextOverflow.ELLIPSIS);
        }

        List<SpriteFrame> icons = SpriteFrame.grid(getDirector().textures().load("gallery/controls.png"), 4, 1);
        TapButton back = content.addChild(new TapButton(icons.get(2), gallery::goBack));
        back.setName("back");
        back.setContentSize(64, 64);
        back.setColor(Look.TEXT);
        back.setPosition(MARGIN + 14, HEADING_Y);
        content.addChild(iconOf(topic, MARGIN + 76, HEADING_Y));
        addHeading(topic.title, countOf(pages.size()), MARGIN + 116);
    }

    private static int columnsFor(Topic topic) {
        return topic.pages().size() > 12 ? 4 : 3;
    }
}
