package dev.copra.samples.showcase.cameras;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about cameras, in the order shown. */
public final class CamerasPages {
    private CamerasPages() {}

    public static List<Page> all() {
        return List.of();
    }
}
