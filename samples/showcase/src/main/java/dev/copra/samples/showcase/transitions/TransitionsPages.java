package dev.copra.samples.showcase.transitions;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about transitions between scenes, in the order shown. */
public final class TransitionsPages {
    private TransitionsPages() {}

    public static List<Page> all() {
        return List.of();
    }
}
