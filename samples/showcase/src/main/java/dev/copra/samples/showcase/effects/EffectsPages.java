package dev.copra.samples.showcase.effects;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about shaders and effects, in the order shown. */
public final class EffectsPages {
    private EffectsPages() {}

    public static List<Page> all() {
        return List.of();
    }
}
