package dev.copra.desktop.internal.services;

import static org.lwjgl.openal.SOFTSystemEvents.ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT;
import static org.lwjgl.openal.SOFTSystemEvents.ALC_PLAYBACK_DEVICE_SOFT;
import static org.lwjgl.openal.SOFTSystemEvents.alcEventCallbackSOFT;
import static org.lwjgl.openal.SOFTSystemEvents.alcEventControlSOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.lwjgl.openal.ALC;

/** Tells when the system picks another device to play on. OpenAL has one callback for this in a whole process. */
final class DefaultSpeaker {
    private static final List<Runnable> LISTENERS = new CopyOnWriteArrayList<>();

    private static boolean subscribed;

    private DefaultSpeaker() {}

    /** Needs OpenAL to be loaded. The listener runs on a thread of the system's, and must not call OpenAL. */
    static synchronized void addListener(Runnable listener) {
        LISTENERS.add(listener);
        if (!subscribed && ALC.getCapabilities().ALC_SOFT_system_events) {
            subscribed = true;
            alcEventCallbackSOFT((event, kind, device, length, message, unused) -> changed(kind), NULL);
            alcEventControlSOFT(new int[] {ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT}, true);
        }
    }

    static void removeListener(Runnable listener) {
        LISTENERS.remove(listener);
    }

    static void changed(int deviceKind) {
        if (deviceKind == ALC_PLAYBACK_DEVICE_SOFT) {
            LISTENERS.forEach(Runnable::run);
        }
    }
}
