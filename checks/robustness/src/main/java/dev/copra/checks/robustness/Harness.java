package dev.copra.checks.robustness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.copra.app.Application;
import dev.copra.app.internal.Engine;
import dev.copra.assets.AssetScope;
import dev.copra.desktop.internal.services.ClasspathAssets;
import dev.copra.desktop.internal.services.FreeTypeFonts;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.gl.internal.NullGl;
import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.MemorySaveStore;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.SilentAudio;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An engine with the desktop's decoders and no window. Until it is closed, this thread is its game thread. */
final class Harness implements AutoCloseable {
    /** A picture of 64 by 64 pixels, for other files to name. */
    static final String PAGE = "page.png";

    private static final long FRAME_NANOS = 16_666_667;

    final MemoryAssets assets = new MemoryAssets();
    final Engine engine;

    private final FreeTypeFonts fonts = new FreeTypeFonts(List::of);
    private final Runnable unbind;
    private long now;

    Harness() {
        this(null);
    }

    /** Takes its assets from a folder, unless that is null. */
    Harness(@Nullable Path folder) {
        AssetSource source =
                folder == null ? assets : new ClasspathAssets(ClassLoader.getPlatformClassLoader(), List.of(folder));
        assets.files.put(PAGE, BinarySamples.png(64 * 64));
        assets.files.put("pack.json", TextSamples.polygonSheet(1).getBytes(UTF_8));
        engine = new Engine(
                Application.of("Harness", 320, 240, Scene::new), platform(source), new GlRenderer(new NullGl()), 0);
        unbind = engine.bind();
        frame();
    }

    Platform platform(AssetSource source) {
        return new Platform(
                interval -> {}, source, new StbImages(), fonts, new SilentAudio(), new MemorySaveStore(), text -> {});
    }

    Director director() {
        return engine.director();
    }

    Scene scene() {
        return Objects.requireNonNull(director().getRunningScene());
    }

    void frame() {
        now += FRAME_NANOS;
        engine.frame(now);
    }

    /** Puts a node on screen for a frame. */
    void show(Node node) {
        scene().addChild(node);
        frame();
        node.removeFromParent();
    }

    /** Gives a file a path, runs what uses that, and releases all that it loaded. */
    void with(String path, byte[] content, Consumer<String> use) {
        assets.files.put(path, content);
        try (AssetScope scope = director().assets().newScope(path)) {
            scope.run(() -> use.accept(path));
        } finally {
            if (!engine.hasEnded()) {
                scene().removeAllChildren();
                frame();
            }
            assets.files.remove(path);
        }
    }

    @Override
    public void close() {
        try (fonts) {
            engine.close();
        } finally {
            unbind.run();
        }
    }
}
