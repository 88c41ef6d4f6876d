package dev.copra.desktop.internal.services;

import static org.lwjgl.openal.SOFTSystemEvents.ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT;
import static org.lwjgl.openal.SOFTSystemEvents.ALC_PLAYBACK_DEVICE_SOFT;
import static org.lwjgl.openal.SOFTSystemEvents.alcEventCallbackSOFT;
import static org.lwjgl.openal.SOFTSystemEvents.alcEventControlSOFT;
import static org.lwjgl.openal.SOFTSystemEvents.nalcEventCallbackSOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.SOFTSystemEventProc;

/**
 * Tells when the system picks another device to play on. OpenAL has one callback for this in a whole process, so of two
 * games that sound at once, only the later hears.
 */
final class DefaultSpeaker {
    private final Runnable listener;
    private @Nullable SOFTSystemEventProc callback;

    /** The listener runs on a thread of the system's, and must not call OpenAL. */
    DefaultSpeaker(Runnable listener) {
        this.listener = listener;
    }

    /** Needs OpenAL to be loaded. */
    void follow() {
        if (ALC.getCapabilities().ALC_SOFT_system_events) {
            callback = SOFTSystemEventProc.create((event, kind, device, length, message, unused) -> changed(kind));
            alcEventCallbackSOFT(callback, NULL);
            alcEventControlSOFT(new int[] {ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT}, true);
        }
    }

    void stopFollowing() {
        if (callback != null) {
            // This waits for a call that is under way.
            nalcEventCallbackSOFT(NULL, NULL);
            callback.free();
            callback = null;
        }
    }

    void changed(int deviceKind) {
        if (deviceKind == ALC_PLAYBACK_DEVICE_SOFT) {
            listener.run();
        }
    }
}
