package dev.copra.samples.showcase.ui;

import dev.copra.ui.Align;
import dev.copra.ui.Button;
import dev.copra.ui.PageView;
import dev.copra.ui.Panel;
import dev.copra.ui.Text;

/** A short tour in four cards. */
final class PageViewsPage extends UiPage {
    PageViewsPage() {
        var pages = new PageView(
                card(0, "Welcome aboard", "Swipe to the left to go on."),
                card(1, "Flick or drag", "A page always comes to rest in the middle."),
                card(2, "No finger needed", "Try the wheel, the dots, or left and right."));
        Panel last = card(3, "All set", "Pages can hold any widget.");
        last.addChild(Button.primary("Start again", () -> pages.setPageIndex(0)));
        screen.addChild(pages.addPage(last).setFixedSize(560, 400));
    }

    private static Panel card(int picture, String title, String words) {
        var card = new Panel(icon(fruit().get(picture), 96), Text.title(title), new Text(words));
        card.setAlignItems(Align.CENTER).setJustify(Align.CENTER);
        return card;
    }
}
