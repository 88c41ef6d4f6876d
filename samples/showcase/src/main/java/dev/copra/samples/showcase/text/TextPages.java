package dev.copra.samples.showcase.text;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about fonts and labels, in the order shown. */
public final class TextPages {
    private TextPages() {}

    public static List<Page> all() {
        return List.of();
    }
}
