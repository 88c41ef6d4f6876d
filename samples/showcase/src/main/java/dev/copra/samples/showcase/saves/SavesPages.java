package dev.copra.samples.showcase.saves;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about saves and translations, in the order shown. */
public final class SavesPages {
    private SavesPages() {}

    public static List<Page> all() {
        return List.of(
                Page.of("Values and blobs", "Earn some coins, quit, and come back.", SlotsPage::new),
                Page.of(
                        "Translations",
                        "Pick a language, and watch the plurals and the numbers.",
                        TranslationsPage::new));
    }
}
