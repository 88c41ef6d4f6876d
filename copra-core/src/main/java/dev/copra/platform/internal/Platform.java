package dev.copra.platform.internal;

import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * The services that a platform lends to one game. Whoever made them closes them, after the engine has closed.
 *
 * @param warnings takes messages for the developer about trouble that the game survives
 * @param workers read and parse assets in the background: on other threads, or on the game thread between frames
 */
public record Platform(
        Display display,
        AssetSource assets,
        ImageDecoder images,
        FontEngine fonts,
        AudioDevice audio,
        SaveStore saves,
        Hardware hardware,
        Consumer<String> warnings,
        Executor workers,
        TextDevice text) {
    /** Describes a machine with no input method and no clipboard. */
    public Platform(
            Display display,
            AssetSource assets,
            ImageDecoder images,
            FontEngine fonts,
            AudioDevice audio,
            SaveStore saves,
            Hardware hardware,
            Consumer<String> warnings,
            Executor workers) {
        this(display, assets, images, fonts, audio, saves, hardware, warnings, workers, TextDevice.none());
    }

    /** Describes a machine with no accelerometer and no vibration motor, whose background work is done at once. */
    public Platform(
            Display display,
            AssetSource assets,
            ImageDecoder images,
            FontEngine fonts,
            AudioDevice audio,
            SaveStore saves,
            Consumer<String> warnings) {
        this(display, assets, images, fonts, audio, saves, Hardware.none(), warnings, Runnable::run);
    }

    public Platform withAssets(AssetSource source) {
        return new Platform(display, source, images, fonts, audio, saves, hardware, warnings, workers, text);
    }

    public Platform withSaves(SaveStore store) {
        return new Platform(display, assets, images, fonts, audio, store, hardware, warnings, workers, text);
    }

    public Platform withHardware(Hardware other) {
        return new Platform(display, assets, images, fonts, audio, saves, other, warnings, workers, text);
    }

    public Platform withWorkers(Executor others) {
        return new Platform(display, assets, images, fonts, audio, saves, hardware, warnings, others, text);
    }

    public Platform withText(TextDevice device) {
        return new Platform(display, assets, images, fonts, audio, saves, hardware, warnings, workers, device);
    }
}
