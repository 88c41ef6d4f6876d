package dev.copra.platform;

import java.util.function.Consumer;

/**
 * The services that a platform lends to one game. Whoever made them closes them, after the engine has closed.
 *
 * @param warnings takes messages for the developer about trouble that the game survives
 */
public record Platform(
        Display display,
        AssetSource assets,
        ImageDecoder images,
        FontEngine fonts,
        AudioDevice audio,
        SaveStore saves,
        Hardware hardware,
        Consumer<String> warnings) {
    /** Describes a machine with no accelerometer and no vibration motor. */
    public Platform(
            Display display,
            AssetSource assets,
            ImageDecoder images,
            FontEngine fonts,
            AudioDevice audio,
            SaveStore saves,
            Consumer<String> warnings) {
        this(display, assets, images, fonts, audio, saves, Hardware.none(), warnings);
    }
}
