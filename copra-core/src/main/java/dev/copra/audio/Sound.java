package dev.copra.audio;

import dev.copra.assets.AssetType;
import dev.copra.audio.internal.LoadedSound;

/**
 * A WAV, Ogg Vorbis or MP3 file, as an asset. Load one by its type to give it a scope, or to load it in the background.
 * What is playing when its scope ends plays on, but to start it after that throws {@link IllegalStateException}.
 */
public sealed interface Sound permits LoadedSound {
    /** A sound that is decoded whole, so that it starts at once. {@link Audio} loads a path as this. */
    AssetType<Sound> TYPE = LoadedSound.type("a sound", false);

    /** A sound that is decoded as it plays, and takes little more memory than its file. {@link Music} loads this. */
    AssetType<Sound> STREAMED = LoadedSound.type("music", true);

    String path();

    /** Returns the length in seconds, without any padding that the encoder added and declared. */
    double duration();

    /** Returns the samples a second in each channel. */
    int sampleRate();

    /** Returns 1 or 2. */
    int channels();
}
