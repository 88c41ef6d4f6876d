package dev.copra.samples.showcase.input;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about touch, the mouse, keys and tilt, in the order shown. */
public final class InputPages {
    private InputPages() {}

    public static List<Page> all() {
        return List.of(
                Page.of("Tap and drag", "Tap the coconut, and drag the fruit.", TouchPage::new),
                Page.of("Many fingers", "Each finger keeps its index until it lifts.", FingersPage::new),
                Page.of("Keyboard", "Walk with the arrow keys, jump with Space, or just type.", KeysPage::new),
                Page.of("Mouse", "Move the mouse, turn its wheel and press its buttons.", MousePage::new),
                Page.of("Tilt and vibration", "Tilt a phone to roll the ball, and tap to feel a buzz.", TiltPage::new),
                Page.of(
                        "Your own events",
                        "Tap a star. It sends an event that the score listens for.",
                        EventsPage::new));
    }
}
