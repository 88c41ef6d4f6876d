package dev.copra.bench.copra;

import dev.copra.app.Application;
import dev.copra.app.internal.Engine;
import dev.copra.bench.api.Contender;
import dev.copra.bench.api.Kind;
import dev.copra.bench.api.Scenario;
import dev.copra.bench.api.StubDriver;
import dev.copra.bench.data.Atlas;
import dev.copra.bench.data.Taps;
import dev.copra.desktop.internal.LwjglGl;
import dev.copra.desktop.internal.services.ClasspathAssets;
import dev.copra.desktop.internal.services.FreeTypeFonts;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.input.TouchPhase;
import dev.copra.nodes.Label;
import dev.copra.platform.internal.MemorySaveStore;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.SilentAudio;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Hosts a scenario on Copra, as a platform would. */
public final class CopraContender implements Contender {
    private final FreeTypeFonts fonts = new FreeTypeFonts();
    private final Engine engine;
    private final @Nullable Taps taps;
    private long nanos;

    /** With no stub it draws on the current GL context. */
    public CopraContender(Scenario scenario, @Nullable StubDriver stub) {
        List<Path> folders = scenario.kind() == Kind.SHEET ? List.of(Atlas.write(scenario.size())) : List.of();
        var platform = new Platform(
                interval -> {},
                scenario.kind() == Kind.TILES
                        ? new TerrainAssets(scenario.size())
                        : new ClasspathAssets(CopraContender.class.getClassLoader(), folders),
                new StbImages(),
                fonts,
                new SilentAudio(),
                new MemorySaveStore(),
                System.err::println);
        var renderer = new GlRenderer(stub == null ? new LwjglGl() : new CopyingGl(stub));
        engine = new Engine(
                Application.of("Benchmark", WIDTH, HEIGHT, () -> new CopraScene(scenario)), platform, renderer, 0);
        taps = scenario.kind().isTouch() ? new Taps(scenario) : null;
        engine.post(new PlatformEvent.Resize(WIDTH, HEIGHT, 1));
        // The first frame enters the scene and the second starts its actions, with no time passing.
        engine.frame(0);
        engine.frame(0);
    }

    @Override
    public void step(float dt) {
        if (taps == null) {
            nanos += Math.round(dt * 1e9);
            engine.frame(nanos);
        } else {
            taps.aim();
            var finger = List.of(new PlatformEvent.Finger(0, taps.pixelX(), taps.pixelY()));
            engine.post(new PlatformEvent.Touches(TouchPhase.BEGAN, finger));
            engine.post(new PlatformEvent.Touches(TouchPhase.ENDED, finger));
            engine.handleEvents();
        }
    }

    @Override
    public void redraw() {
        engine.redraw();
    }

    @Override
    public void hideText() {
        Objects.requireNonNull(engine.director().getRunningScene())
                .getDescendants(Label.class)
                .forEach(label -> label.setVisible(false));
    }

    @Override
    public void close() {
        try (fonts) {
            engine.close();
        }
    }
}
