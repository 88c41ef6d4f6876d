package dev.copra.samples.showcase;

import static dev.copra.actions.Actions.*;

import dev.copra.math.Ease;
import dev.copra.scene.Action;
import dev.copra.scene.Sprite;
import dev.copra.text.Fonts;
import java.util.List;

/** The front page. */
final class TopicMenu extends Menu {
    TopicMenu(Gallery gallery, Topic focused) {
        super(
                Topic.values().length,
                4,
                List.of(Topic.values()).indexOf(focused),
                "Tap a topic, or choose with the arrow keys and Enter");
        Fonts fonts = getDirector().fonts();
        int total = 0;
        for (Topic topic : Topic.values()) {
            int pages = topic.pages().size();
            total += pages;
            Card card = addCard(topic.title, topic.accent(), () -> gallery.showTopic(topic));
            float middle = card.getHeight() / 2;
            card.addChild(iconOf(topic, 40, middle));
            card.addChild(Look.leftAligned(topic.title, fonts.defaultBold(), 19, Look.TEXT, 76, middle + 11));
            card.addChild(Look.leftAligned(countOf(pages), fonts.defaultFont(), 14, Look.MUTED, 76, middle - 13));
        }
        addHeading("Copra Showcase", total + " live pages, each one short class to copy from", MARGIN + 80);

        Sprite mascot = content.addChild(new Sprite("coconut.png"));
        mascot.setScale(0.55f);
        mascot.setPosition(MARGIN + 34, HEADING_Y + 2);
        mascot.setRotation(-6);
        Action sway = rotateBy(1.4f, 12).ease(Ease.SINE_IN_OUT);
        mascot.runAction(repeatForever(sequence(sway, sway.reversed())));
    }
}
