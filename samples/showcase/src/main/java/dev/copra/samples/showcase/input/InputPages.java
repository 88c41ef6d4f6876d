package dev.copra.samples.showcase.input;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about touch, the mouse, keys and tilt, in the order shown. */
public final class InputPages {
    private InputPages() {}

    public static List<Page> all() {
        return List.of();
    }
}
