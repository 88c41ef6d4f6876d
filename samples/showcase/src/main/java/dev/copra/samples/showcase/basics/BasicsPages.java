package dev.copra.samples.showcase.basics;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about nodes, scenes and time, in the order shown. */
public final class BasicsPages {
    private BasicsPages() {}

    public static List<Page> all() {
        return List.of(Page.of("Nodes", "Children move, turn and scale with their parents.", NodesPage::new));
    }
}
