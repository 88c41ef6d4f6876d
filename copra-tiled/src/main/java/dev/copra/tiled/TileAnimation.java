package dev.copra.tiled;

import dev.copra.graphics.Animation;
import dev.copra.graphics.SpriteFrame;
import java.util.Arrays;
import java.util.List;

/** A tile's frames, which loop in step with the map's clock. As in Tiled, a frame of no duration stays for good. */
final class TileAnimation {
    private final List<SpriteFrame> frames;

    /** The millisecond at which each frame gives way to the next. */
    private final double[] ends;

    TileAnimation(List<SpriteFrame> frames, int[] millis) {
        int count = 1;
        while (count < millis.length && millis[count - 1] > 0) {
            count++;
        }
        this.frames = List.copyOf(frames.subList(0, count));
        ends = new double[count];
        for (int i = 0; i < count; i++) {
            ends[i] = millis[i] > 0 ? startOf(i) + millis[i] : Double.POSITIVE_INFINITY;
        }
    }

    SpriteFrame frameAt(double millis) {
        return frames.get(indexAt(millis));
    }

    /** Returns when the frame that shows at some time gives way to the next. */
    double changeAfter(double millis) {
        return millis - intoLoop(millis) + ends[indexAt(millis)];
    }

    Animation forSprites() {
        float[] seconds = new float[ends.length];
        for (int i = 0; i < ends.length; i++) {
            seconds[i] = (float) Math.min(ends[i] - startOf(i), Integer.MAX_VALUE) / 1000;
        }
        return new Animation(1, frames).withDurations(seconds);
    }

    private double startOf(int index) {
        return index == 0 ? 0 : ends[index - 1];
    }

    private double intoLoop(double millis) {
        return millis % ends[ends.length - 1];
    }

    private int indexAt(double millis) {
        int found = Arrays.binarySearch(ends, intoLoop(millis));
        return found >= 0 ? found + 1 : -found - 1;
    }
}
