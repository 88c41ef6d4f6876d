package dev.copra.samples.showcase.maps;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about tile maps, in the order shown. */
public final class MapsPages {
    private MapsPages() {}

    public static List<Page> all() {
        return List.of(
                Page.of("A level", "Parallax, animated tiles and objects, all set up in Tiled.", LevelPage::new),
                Page.of("Isometric", "The coconut walks among the tiles, behind some trees.", IsometricPage::new),
                Page.of("Editing tiles", "Tap a hexagon to raise it, and to outline its neighbours.", EditingPage::new),
                Page.of(
                        "Colliders",
                        "The tiles' collision shapes make the ground. Tap for a ball.",
                        CollidersPage::new));
    }
}
