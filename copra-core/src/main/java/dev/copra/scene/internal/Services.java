package dev.copra.scene.internal;

import dev.copra.assets.internal.AssetLoader;
import dev.copra.audio.internal.AudioMixer;
import dev.copra.graphics.Texture;
import dev.copra.graphics.internal.Renderer;
import dev.copra.graphics.internal.TextureStore;
import dev.copra.input.internal.Motors;
import dev.copra.math.Rng;
import dev.copra.math.internal.GameThread;
import dev.copra.platform.internal.Display;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.Readings;
import dev.copra.platform.internal.TextDevice;
import dev.copra.saves.internal.SaveBook;
import dev.copra.text.internal.FontStore;
import java.util.function.Consumer;

/** What a Director is built from. */
public record Services(
        GameThread thread,
        Display display,
        Renderer renderer,
        AssetLoader assets,
        TextureStore textures,
        FontStore fonts,
        AudioMixer audio,
        SaveBook saves,
        DeviceDriver device,
        Motors padMotors,
        TextDevice text,
        Consumer<String> warnings,
        Readings readings,
        Rng random) {
    public static Services of(
            Platform platform, Renderer renderer, long seed, Consumer<PlatformEvent> inbox, Readings readings) {
        GameThread thread = new GameThread();
        AssetLoader assets = new AssetLoader(
                thread, platform.assets(), platform.images(), platform.workers(), inbox, platform.warnings());
        TextureStore textures = new TextureStore(thread, path -> assets.load(path, Texture.TYPE));
        assets.provide(TextureStore.class, textures);
        assets.takeReadingsThrough(readings);
        assets.provide(Renderer.class, renderer);
        var fonts = new FontStore(thread, assets, platform.fonts(), textures);
        assets.provide(FontStore.class, fonts);
        return new Services(
                thread,
                platform.display(),
                renderer,
                assets,
                textures,
                fonts,
                new AudioMixer(thread, assets, platform.audio()),
                new SaveBook(thread, platform.saves(), platform.warnings()),
                new DeviceDriver(thread, platform.hardware()),
                platform.hardware()::rumble,
                platform.text(),
                platform.warnings(),
                readings,
                new Rng(seed));
    }
}
