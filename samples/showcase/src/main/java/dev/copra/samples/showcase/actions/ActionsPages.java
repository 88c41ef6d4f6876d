package dev.copra.samples.showcase.actions;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about actions and eases, in the order shown. */
public final class ActionsPages {
    private ActionsPages() {}

    public static List<Page> all() {
        return List.of();
    }
}
