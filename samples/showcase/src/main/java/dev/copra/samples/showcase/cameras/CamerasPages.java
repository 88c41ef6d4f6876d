package dev.copra.samples.showcase.cameras;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about cameras, in the order shown. */
public final class CamerasPages {
    private CamerasPages() {}

    public static List<Page> all() {
        return List.of(
                Page.of(
                        "Follow",
                        "Tap to walk there. The view keeps to the field, and the text stays put.",
                        FollowPage::new),
                Page.of(
                        "Zoom, turn and shake",
                        "Tap a crate to shake the view. Taps land however it is turned.",
                        ZoomPage::new),
                Page.of("Split screen", "Two cameras on one field. Tap in either.", SplitPage::new),
                Page.of("Small map", "A second camera over the first. Tap on the map to travel far.", MapPage::new),
                Page.of("Sorting by height", "The coconut passes behind what is lower on the screen.", YSortPage::new));
    }
}
