package dev.copra.samples.showcase.physics;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about physics, in the order shown. */
public final class PhysicsPages {
    private PhysicsPages() {}

    public static List<Page> all() {
        return List.of();
    }
}
