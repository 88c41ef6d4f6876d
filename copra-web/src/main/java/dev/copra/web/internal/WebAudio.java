package dev.copra.web.internal;

import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.SilentAudio;
import dev.copra.platform.internal.SoundData;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.GainNode;

/** Web Audio. A browser keeps it locked until the player's first gesture. */
public final class WebAudio implements AudioDevice {
    private final Page page;
    private final AudioContext context;
    private final GainNode master;

    /** Set as the gesture is heard, while the output is still starting, so that the first tap has its own sound. */
    private boolean unlocked;

    private boolean paused;
    private boolean closed;

    public WebAudio(Page page, AudioContext context) {
        this.page = page;
        this.context = context;
        master = context.createGain();
        master.connect(context.getDestination());
        unlocked = isRunning();
        // Heard for good, because a phone call can lock the output again.
        page.onGesture(this::unlock);
        page.listen(context, "statechange", event -> unlocked = isRunning() || (paused && unlocked));
    }

    public static AudioDevice openOrSilent(Page page) {
        try {
            return new WebAudio(page, new AudioContext());
        } catch (RuntimeException missing) {
            page.warn("This browser has no Web Audio, so the game is silent.");
            return new SilentAudio();
        }
    }

    @Override
    public Clip load(String path, SoundData sound, boolean streamed) {
        return new WebClip(context, master, sound, new SoundDecoder(path, sound, page::warn), streamed);
    }

    @Override
    public boolean isLocked() {
        return !unlocked;
    }

    @Override
    public void setMasterVolume(float volume) {
        master.getGain().setValue(volume);
    }

    @Override
    public void setPaused(boolean nowPaused) {
        paused = nowPaused;
        if (closed) {
            return;
        }
        if (paused) {
            context.suspend();
        } else {
            context.resume();
        }
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            context.close();
        }
    }

    private void unlock() {
        if (!paused && !closed && !isRunning()) {
            unlocked = true;
            context.resume();
        }
    }

    private boolean isRunning() {
        return context.getState().equals(AudioContext.STATE_RUNNING);
    }
}
