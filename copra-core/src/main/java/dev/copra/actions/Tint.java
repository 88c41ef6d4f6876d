package dev.copra.actions;

import dev.copra.scene.Node;
import dev.copra.time.Handle;

/** Takes a node's colour to a given one, or shifts it by signed amounts. */
final class Tint extends Description {
    private final boolean relative;
    private final int red;
    private final int green;
    private final int blue;

    Tint(float seconds, boolean relative, int red, int green, int blue) {
        super(Time.duration(seconds));
        this.relative = relative;
        this.red = red;
        this.green = green;
        this.blue = blue;
    }

    @Override
    String describe() {
        return Wording.call(relative ? "tintBy" : "tintTo", seconds, red, green, blue);
    }

    @Override
    public Description reversed() {
        if (!relative) {
            throw irreversible("tintTo", "Use tintBy.");
        }
        return new Tint(duration(), true, -red, -green, -blue);
    }

    @Override
    Playback playOn(Node node) {
        return new Playback() {
            private int startRed;
            private int startGreen;
            private int startBlue;

            @Override
            public void begin() {
                int start = node.getColorRgb();
                startRed = start >> 16;
                startGreen = start >> 8 & 255;
                startBlue = start & 255;
            }

            @Override
            public void seek(double time, Handle run) {
                float progress = Time.progress(time, seconds);
                node.setColor(
                        channel(startRed, red, progress),
                        channel(startGreen, green, progress),
                        channel(startBlue, blue, progress));
            }
        };
    }

    private int channel(float start, float argument, float progress) {
        return Change.channel(Change.blend(start, relative ? start + argument : argument, progress));
    }
}
