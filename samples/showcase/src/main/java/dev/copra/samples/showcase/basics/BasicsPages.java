package dev.copra.samples.showcase.basics;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about nodes, scenes and time, in the order shown. */
public final class BasicsPages {
    private BasicsPages() {}

    public static List<Page> all() {
        return List.of(
                Page.of("Nodes", "Children move, turn and scale with their parents.", NodesPage::new),
                Page.of("Z-order", "Tap a card to bring it to the front.", ZOrderPage::new),
                Page.of("Anchor points", "Each crate turns about its anchor, which the dot marks.", AnchorsPage::new),
                Page.of("Tint and opacity", "They reach a node's children only if told to cascade.", TintPage::new),
                Page.of("Blend modes", "Four ways to combine a node with what is behind it.", BlendingPage::new),
                Page.of("Scheduler", "Run code in each frame, at intervals, a few times or once.", SchedulerPage::new)
                        .pictureAfter(1.2f),
                Page.of("Pause", "Hold a subtree or the whole game, or slow time down.", PausePage::new),
                Page.of("Scenes", "Push, replace and pop scenes on the Director's stack.", ScenesPage::new),
                Page.of("Components", "One piece of behaviour, on three kinds of node.", ComponentsPage::new),
                Page.of("Resolution policies", "Six ways to fit a 4:3 design to this screen.", ResolutionPage::new),
                Page.of("Safe area", "Stay clear of notches. Resize the window, or try a phone.", SafeAreaPage::new));
    }
}
