package dev.copra.samples.showcase.audio;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about sound and music, in the order shown. */
public final class AudioPages {
    private AudioPages() {}

    public static List<Page> all() {
        return List.of(
                Page.of(
                        "Effects",
                        "Tap the stars: one recording at nine pitches, panned from left to right.",
                        ChimesPage::new),
                Page.of(
                                "Music",
                                "Crossfade, seek and pause a stream. The fanfare ducks it until it finishes.",
                                MusicPage::new)
                        .pictureAfter(2));
    }
}
