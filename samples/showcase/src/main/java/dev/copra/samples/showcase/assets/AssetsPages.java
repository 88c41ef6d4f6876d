package dev.copra.samples.showcase.assets;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about loading assets, in the order shown. */
public final class AssetsPages {
    private AssetsPages() {}

    public static List<Page> all() {
        return List.of(
                Page.of("Formats", "One coconut in each picture format, told apart by content.", FormatsPage::new),
                Page.of(
                        "Loading",
                        "Pictures load in the background, with progress, while the game goes on.",
                        LoadingPage::new),
                Page.of(
                        "Scopes",
                        "Leave the rooms: a picture goes when the last scope that holds it does.",
                        ScopesPage::new),
                Page.of(
                        "Variants",
                        "One path finds a sharper file on a denser screen, at the same size.",
                        VariantsPage::new));
    }
}
