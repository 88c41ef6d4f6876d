package dev.copra.samples.showcase.actions;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about actions and eases, in the order shown. */
public final class ActionsPages {
    private ActionsPages() {}

    public static List<Page> all() {
        return List.of(
                Page.of("Move and jump", "Position actions add up, so a jump rides on a move.", MovingPage::new),
                Page.of("Curves", "Travel along Bezier curves and splines.", PathsPage::new),
                Page.of("Rotate, scale, skew", "By an amount, or to a goal.", TransformingPage::new),
                Page.of("Fade, tint, blink", "Actions on opacity, colour and visibility.", FadingPage::new),
                Page.of("Instant actions", "They take no time, and mark the moments of a sequence.", InstantsPage::new),
                Page.of("Combining", "One after another, together, again, or on another node.", CombiningPage::new)
                        .pictureAfter(0.4f),
                Page.of("Eases", "Each dot follows its curve through time.", EasesPage::new),
                Page.of("Tweens", "Animate anything that a lambda can set.", TweensPage::new),
                Page.of("Frame animation", "Show frames in turn while other actions run.", FramesPage::new),
                Page.of("Follow", "Scroll a level to keep its hero in view.", FollowPage::new)
                        .pictureAfter(2));
    }
}
