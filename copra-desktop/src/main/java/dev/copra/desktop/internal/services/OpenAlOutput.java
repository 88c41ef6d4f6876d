package dev.copra.desktop.internal.services;

import static org.lwjgl.openal.AL10.*;
import static org.lwjgl.openal.ALC10.*;
import static org.lwjgl.openal.EXTDisconnect.ALC_CONNECTED;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.openal.SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTDirectChannelsRemix.AL_REMIX_UNMATCHED_SOFT;
import static org.lwjgl.openal.SOFTHRTF.ALC_HRTF_SOFT;
import static org.lwjgl.openal.SOFTPauseDevice.alcDevicePauseSOFT;
import static org.lwjgl.openal.SOFTPauseDevice.alcDeviceResumeSOFT;
import static org.lwjgl.openal.SOFTReopenDevice.alcReopenDeviceSOFT;
import static org.lwjgl.openal.SOFTXHoldOnDisconnect.AL_STOP_SOURCES_ON_DISCONNECT_SOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.copra.platform.internal.SoundData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALCCapabilities;

/** An open OpenAL device, which makes sources and buffers. It belongs to the thread that made it. */
final class OpenAlOutput implements AutoCloseable {
    private final long device;
    private final long context;
    private final int[] attributes;
    private final Set<Integer> buffers = new HashSet<>();
    // From AL_SOFTX_source_panning, which the bundled OpenAL has but LWJGL does not name.
    private final int panningEnabled;
    private final int pan;

    private OpenAlOutput(long device, long context, int[] attributes) {
        this.device = device;
        this.context = context;
        this.attributes = attributes;
        ALCCapabilities capabilities = ALC.createCapabilities(device);
        // A context for this thread alone lets several games sound in one JVM.
        alcSetThreadContext(context);
        AL.createCapabilities(capabilities);
        // Sources then keep their places while the device is unplugged, and go on when it is reopened.
        alDisable(AL_STOP_SOURCES_ON_DISCONNECT_SOFT);
        panningEnabled = alGetEnumValue("AL_PANNING_ENABLED_SOFT");
        pan = alGetEnumValue("AL_PAN_SOFT");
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
        return new OpenAlOutput(device, context, attributes);
    }

    /** Returns false once the device has been unplugged, until {@link #reopen} succeeds. */
    boolean isConnected() {
        return alcGetInteger(device, ALC_CONNECTED) == ALC_TRUE;
    }

    /** Moves every source and buffer to the system's default device, and returns false if there is none. */
    boolean reopen() {
        return alcReopenDeviceSOFT(device, (ByteBuffer) null, attributes);
    }

    int createSource() throws IOException {
        alGetError(); // Forgets any earlier error.
        int source = alGenSources();
        requireNoError();
        // Sound goes to the speakers as it was mixed, not through a model of a room. With panning, so does mono.
        alSourcei(source, AL_DIRECT_CHANNELS_SOFT, AL_REMIX_UNMATCHED_SOFT);
        alSourcei(source, panningEnabled, AL_TRUE);
        return source;
    }

    void setLevels(int source, float volume, float pitch, float balance) {
        alSourcef(source, AL_GAIN, volume);
        alSourcef(source, AL_PITCH, pitch);
        alSourcef(source, pan, balance);
    }

    int createBuffer(SoundData format, short[] samples) throws IOException {
        alGetError();
        int buffer = alGenBuffers();
        buffers.add(buffer);
        alBufferData(
                buffer, format.channels() == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples, format.sampleRate());
        requireNoError();
        return buffer;
    }

    void deleteBuffer(int buffer) {
        alDeleteBuffers(buffer);
        buffers.remove(buffer);
    }

    /** Returns how many bytes of samples OpenAL holds. */
    long bufferedBytes() {
        return buffers.stream()
                .mapToLong(buffer -> alGetBufferi(buffer, AL_SIZE))
                .sum();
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

    /** Call it after deleting every source. */
    @Override
    public void close() {
        for (int buffer : buffers) {
            alDeleteBuffers(buffer);
        }
        AL.setCurrentThread(null);
        alcSetThreadContext(NULL);
        alcDestroyContext(context);
        alcCloseDevice(device);
    }

    private static void requireNoError() throws IOException {
        int error = alGetError();
        if (error != AL_NO_ERROR) {
            throw new IOException("OpenAL refused it (" + alGetString(error) + ")");
        }
    }
}
