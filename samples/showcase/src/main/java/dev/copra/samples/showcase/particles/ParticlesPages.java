package dev.copra.samples.showcase.particles;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about particles, in the order shown. */
public final class ParticlesPages {
    private ParticlesPages() {}

    public static List<Page> all() {
        return List.of(
                Page.of("Presets", "Ready-made effects that need no art.", PresetsPage::new)
                        .pictureAfter(2),
                Page.of("Bursts", "Tap anywhere to set one off.", BurstsPage::new)
                        .pictureAfter(0.35f),
                Page.of("Weather", "Snow and rain, already falling when the scene starts.", WeatherPage::new)
                        .pictureAfter(0.1f),
                Page.of("Builder", "Describe an effect in the gravity or the radius mode.", BuilderPage::new)
                        .pictureAfter(3),
                Page.of(
                                "Position types",
                                "Particles stay with the scene, the parent or the emitter.",
                                PositionsPage::new)
                        .pictureAfter(1),
                Page.of(
                                "Particle Designer",
                                "An effect from a plist, with its picture. Drag it around.",
                                DesignerPage::new)
                        .pictureAfter(2));
    }
}
