package dev.copra.samples.showcase.audio;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about sound and music, in the order shown. */
public final class AudioPages {
    private AudioPages() {}

    public static List<Page> all() {
        return List.of();
    }
}
