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
                Page.of("Gestures", "Double tap, long press, swipe and pinch.", GesturesPage::new),
                Page.of("Drag and drop", "Carry each fruit to its shadow, with any number of fingers.", DragPage::new),
                Page.of("Gamepad", "The first player's pad. Its lowest face button rumbles.", GamepadPage::new),
                Page.of("Named actions", "Move with the keys, a gamepad or the stick on the screen.", ActionsPage::new),
                Page.of("Rebinding", "Choose other controls for the page before.", RebindingPage::new),
                Page.of("Cursors", "Pick a mouse cursor, or fill the screen.", CursorsPage::new),
                Page.of("Tilt and vibration", "Tilt a phone to roll the ball, and tap to feel a buzz.", TiltPage::new),
                Page.of(
                        "Your own events",
                        "Tap a star. It sends an event that the score listens for.",
                        EventsPage::new));
    }
}
