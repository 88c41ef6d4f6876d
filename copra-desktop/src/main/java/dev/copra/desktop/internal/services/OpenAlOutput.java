package dev.copra.desktop.internal.services;

import static org.lwjgl.openal.AL10.*;
import static org.lwjgl.openal.ALC10.*;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.openal.SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTDirectChannelsRemix.AL_REMIX_UNMATCHED_SOFT;
import static org.lwjgl.openal.SOFTHRTF.ALC_HRTF_SOFT;
import static org.lwjgl.openal.SOFTPauseDevice.alcDevicePauseSOFT;
import static org.lwjgl.openal.SOFTPauseDevice.alcDeviceResumeSOFT;
import static org.lwjgl.stb.STBVorbis.*;
import static org.lwjgl.system.MemoryUtil.*;

import dev.copra.platform.AudioDevice;
import dev.copra.platform.SoundData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALCCapabilities;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.libc.LibCStdlib;

/** An open OpenAL device with a source for each voice and each track. It belongs to the thread that made it. */
final class OpenAlOutput implements AutoCloseable {
    /** The buffer that holds nothing. */
    static final int NO_SOUND = AL_NONE;

    private final long device;
    private final long context;
    private final int[] sources = new int[AudioDevice.VOICES];
    private final List<Integer> tracks = new ArrayList<>();
    private final List<Integer> buffers = new ArrayList<>();

    private OpenAlOutput(long device, long context) {
        this.device = device;
        this.context = context;
        ALCCapabilities capabilities = ALC.createCapabilities(device);
        // A context for this thread alone lets several games sound in one JVM.
        alcSetThreadContext(context);
        AL.createCapabilities(capabilities);
        Arrays.setAll(sources, voice -> newSource());
    }

    /** Opens the system's default device, or returns null if it has none. */
    static @Nullable OpenAlOutput openDefault() {
        Alsa.silenceErrors();
        // Left to itself, OpenAL colours all sound with a 3D filter when it finds headphones.
        return open(alcOpenDevice((ByteBuffer) null), ALC_HRTF_SOFT, ALC_FALSE, 0);
    }

    /** Takes over a device, or returns null if it is null or gives no context. */
    static @Nullable OpenAlOutput open(long device, int... attributes) {
        if (device == NULL) {
            return null;
        }
        long context = alcCreateContext(device, attributes);
        if (context == NULL) {
            alcCloseDevice(device);
            return null;
        }
        return new OpenAlOutput(device, context);
    }

    int createBuffer(SoundData sound) throws IOException {
        ByteBuffer bytes =
                memAlloc(Math.max(1, sound.bytes().length)).put(sound.bytes()).flip();
        try {
            return switch (sound.encoding()) {
                case PCM_16 -> upload(bytes.asShortBuffer(), sound.channels(), sound.sampleRate());
                case OGG_VORBIS -> uploadVorbis(bytes);
            };
        } finally {
            memFree(bytes);
        }
    }

    void play(int voice, int buffer, float volume, float pitch) {
        int source = sources[voice];
        alSourceStop(source);
        alSourcei(source, AL_BUFFER, buffer);
        alSourcef(source, AL_GAIN, volume);
        alSourcef(source, AL_PITCH, pitch);
        alSourcePlay(source);
    }

    void stop(int voice) {
        alSourceStop(sources[voice]);
    }

    /** Plays a buffer on a source of its own, which is returned and takes the buffer with it when it is ended. */
    int startTrack(int buffer, boolean looping, float volume) {
        int source = newSource();
        tracks.add(source);
        alSourcei(source, AL_BUFFER, buffer);
        alSourcei(source, AL_LOOPING, looping ? AL_TRUE : AL_FALSE);
        alSourcef(source, AL_GAIN, volume);
        alSourcePlay(source);
        return source;
    }

    void setTrackVolume(int source, float volume) {
        alSourcef(source, AL_GAIN, volume);
    }

    void endTrack(int source) {
        int buffer = alGetSourcei(source, AL_BUFFER);
        alDeleteSources(source);
        alDeleteBuffers(buffer);
        tracks.remove(Integer.valueOf(source));
        buffers.remove(Integer.valueOf(buffer));
    }

    void setMasterVolume(float volume) {
        alListenerf(AL_GAIN, volume);
    }

    void setPaused(boolean paused) {
        if (paused) {
            alcDevicePauseSOFT(device);
        } else {
            alcDeviceResumeSOFT(device);
        }
    }

    @Override
    public void close() {
        alDeleteSources(sources);
        for (int source : tracks) {
            alDeleteSources(source);
        }
        for (int buffer : buffers) {
            alDeleteBuffers(buffer);
        }
        AL.setCurrentThread(null);
        alcSetThreadContext(NULL);
        alcDestroyContext(context);
        alcCloseDevice(device);
    }

    private static int newSource() {
        int source = alGenSources();
        // Stereo goes to the speakers as it was mixed, not through a model of a room.
        alSourcei(source, AL_DIRECT_CHANNELS_SOFT, AL_REMIX_UNMATCHED_SOFT);
        return source;
    }

    private int uploadVorbis(ByteBuffer file) throws IOException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer channels = stack.mallocInt(1);
            IntBuffer sampleRate = stack.mallocInt(1);
            ShortBuffer samples = stb_vorbis_decode_memory(file, channels, sampleRate);
            if (samples == null) {
                throw new IOException("its Vorbis data cannot be decoded. Export it again.");
            }
            try {
                return upload(samples, channels.get(0), sampleRate.get(0));
            } finally {
                LibCStdlib.free(samples);
            }
        }
    }

    private int upload(ShortBuffer samples, int channels, int sampleRate) throws IOException {
        alGetError(); // Forgets any earlier error.
        int buffer = alGenBuffers();
        buffers.add(buffer);
        alBufferData(buffer, channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples, sampleRate);
        int error = alGetError();
        if (error != AL_NO_ERROR) {
            throw new IOException("OpenAL refused it (" + alGetString(error) + "). Try a shorter sound.");
        }
        return buffer;
    }
}
