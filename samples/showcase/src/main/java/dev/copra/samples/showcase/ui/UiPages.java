package dev.copra.samples.showcase.ui;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about widgets and layout, in the order shown. */
public final class UiPages {
    private UiPages() {}

    public static List<Page> all() {
        return List.of();
    }
}
