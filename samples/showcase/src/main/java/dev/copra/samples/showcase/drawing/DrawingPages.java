package dev.copra.samples.showcase.drawing;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about shapes, meshes and clipping, in the order shown. */
public final class DrawingPages {
    private DrawingPages() {}

    public static List<Page> all() {
        return List.of();
    }
}
