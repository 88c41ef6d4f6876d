package dev.copra.samples.showcase;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.assets.AssetVariant;
import dev.copra.scene.Director;
import java.util.function.Consumer;

/** The gallery as a platform sees it. */
public final class Showcase implements Application {
    static final int WIDTH = 960;
    static final int HEIGHT = 540;
    static final AssetVariant SHARP_ART = AssetVariant.suffixed("@2x", 2);

    private final Consumer<Gallery> opening;

    public Showcase() {
        this(Gallery::showTopics);
    }

    /** Makes a showcase that opens somewhere other than its front page. */
    Showcase(Consumer<Gallery> opening) {
        this.opening = opening;
    }

    @Override
    public GameConfig config() {
        return new GameConfig("Copra Showcase", WIDTH, HEIGHT)
                .withId("copra-showcase")
                .withVariants(SHARP_ART);
    }

    @Override
    public void didFinishLaunching(Director director) {
        opening.accept(new Gallery(director));
    }
}
