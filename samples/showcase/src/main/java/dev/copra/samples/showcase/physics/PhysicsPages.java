package dev.copra.samples.showcase.physics;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about physics, in the order shown. */
public final class PhysicsPages {
    private PhysicsPages() {}

    public static List<Page> all() {
        return List.of(
                Page.of("Bodies", "Drag a crate, or tap the air to drop a ball.", BodiesPage::new),
                Page.of(
                        "Shapes",
                        "The debug view: boxes, circles, concave polygons, a chain and a sensor.",
                        ShapesPage::new),
                Page.of("Materials", "Restitution on the left, and friction on the right.", MaterialsPage::new)
                        .pictureAfter(1.2f),
                Page.of(
                                "Contacts",
                                "Tap to shoot. Shots pass the stars, count them, and burst the crates.",
                                ContactsPage::new)
                        .pictureAfter(1),
                Page.of("Joints", "Hinges, a rope, a spring, a slider and wheels. Drag anything.", JointsPage::new)
                        .pictureAfter(1.5f),
                Page.of("Queries", "Rays stop at what they hit. Drag to move the lamp.", QueriesPage::new),
                Page.of(
                        "Character",
                        "Left and right walk, up jumps, down drops. Or hold a finger that way.",
                        CharacterPage::new));
    }
}
