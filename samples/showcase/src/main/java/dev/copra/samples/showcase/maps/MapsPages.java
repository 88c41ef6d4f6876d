package dev.copra.samples.showcase.maps;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about tile maps, in the order shown. */
public final class MapsPages {
    private MapsPages() {}

    public static List<Page> all() {
        return List.of();
    }
}
