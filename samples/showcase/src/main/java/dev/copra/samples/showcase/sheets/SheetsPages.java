package dev.copra.samples.showcase.sheets;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about sprite sheets and animations, in the order shown. */
public final class SheetsPages {
    private SheetsPages() {}

    public static List<Page> all() {
        return List.of(
                Page.of(
                        "Packed frames",
                        "Turned and trimmed frames look and measure like their pictures.",
                        FramesPage::new),
                Page.of(
                        "Animations",
                        "Tags from Aseprite, and a Cocos2d animation with a notification.",
                        AnimationsPage::new),
                Page.of("Nine-slice", "The corners keep their size while the rest stretches.", NineSlicePage::new));
    }
}
