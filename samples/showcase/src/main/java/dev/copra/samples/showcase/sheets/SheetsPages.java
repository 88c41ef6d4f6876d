package dev.copra.samples.showcase.sheets;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about sprite sheets and animations, in the order shown. */
public final class SheetsPages {
    private SheetsPages() {}

    public static List<Page> all() {
        return List.of();
    }
}
