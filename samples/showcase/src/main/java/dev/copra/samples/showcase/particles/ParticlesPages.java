package dev.copra.samples.showcase.particles;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about particles, in the order shown. */
public final class ParticlesPages {
    private ParticlesPages() {}

    public static List<Page> all() {
        return List.of();
    }
}
