package dev.copra.actions;

import dev.copra.scene.Node;
import dev.copra.time.Handle;

/** Plays its parts side by side, for as long as the longest. */
final class Spawn extends Description {
    /** All of one length: each shorter part is padded with a delay, which also puts it last in the reverse. */
    private final Description[] tracks;

    private Spawn(double seconds, Description[] tracks) {
        super(seconds, tracks);
        this.tracks = tracks;
    }

    static Spawn of(Description[] parts) {
        double longest = 0;
        for (Description part : parts) {
            longest = Math.max(longest, part.seconds);
        }
        Description[] tracks = new Description[parts.length];
        for (int i = 0; i < parts.length; i++) {
            Description part = parts[i];
            tracks[i] = part.seconds < longest ? new Sequence(part, new Delay(longest - part.seconds)) : part;
        }
        return new Spawn(longest, tracks);
    }

    @Override
    String describe() {
        return Wording.group("spawn", tracks);
    }

    @Override
    public Description reversed() {
        Description[] backwards = new Description[tracks.length];
        for (int i = 0; i < tracks.length; i++) {
            backwards[i] = tracks[i].reversed();
        }
        return new Spawn(seconds, backwards);
    }

    @Override
    Playback playOn(Node node) {
        Playback[] playbacks = new Playback[tracks.length];
        for (int i = 0; i < tracks.length; i++) {
            playbacks[i] = tracks[i].playOn(node);
        }
        return new Playback() {
            @Override
            public void begin() {
                for (Playback playback : playbacks) {
                    playback.begin();
                }
            }

            @Override
            public void seek(double time, Handle run) {
                for (int i = 0; i < playbacks.length && run.isActive(); i++) {
                    playbacks[i].seek(Time.snap(time, tracks[i].seconds), run);
                }
            }

            @Override
            public void interrupt() {
                for (Playback playback : playbacks) {
                    playback.interrupt();
                }
            }
        };
    }
}
