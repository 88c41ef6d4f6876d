package dev.copra.samples.showcase.assets;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about loading assets, in the order shown. */
public final class AssetsPages {
    private AssetsPages() {}

    public static List<Page> all() {
        return List.of();
    }
}
