package dev.copra.samples.showcase.saves;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about saves and translations, in the order shown. */
public final class SavesPages {
    private SavesPages() {}

    public static List<Page> all() {
        return List.of();
    }
}
