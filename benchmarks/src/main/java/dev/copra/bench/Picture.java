package dev.copra.bench;

import dev.copra.bench.api.Contender;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL33C;

/** A frame's pixels, drawn on black. */
final class Picture {
    static final int PIXELS = Contender.WIDTH * Contender.HEIGHT;

    /** Covers rounding: one engine premultiplies its colours, and the other keeps alpha in seven bits. */
    private static final int CHANNEL_TOLERANCE = 8;

    private final ByteBuffer rgba = BufferUtils.createByteBuffer(4 * PIXELS);

    private Picture() {}

    /** Reads the current context's framebuffer. */
    static Picture read() {
        var picture = new Picture();
        GL33C.glReadPixels(
                0, 0, Contender.WIDTH, Contender.HEIGHT, GL33C.GL_RGBA, GL33C.GL_UNSIGNED_BYTE, picture.rgba);
        return picture;
    }

    int litPixels() {
        return differingPixels(new Picture());
    }

    /** Returns the sum of one channel, 0 for red to 2 for blue, over the picture. */
    long light(int channel) {
        long sum = 0;
        for (int at = channel; at < rgba.capacity(); at += 4) {
            sum += rgba.get(at) & 255;
        }
        return sum;
    }

    int differingPixels(Picture other) {
        int count = 0;
        for (int at = 0; at < rgba.capacity(); at += 4) {
            if (differs(other, at) || differs(other, at + 1) || differs(other, at + 2)) {
                count++;
            }
        }
        return count;
    }

    private boolean differs(Picture other, int at) {
        return Math.abs((rgba.get(at) & 255) - (other.rgba.get(at) & 255)) > CHANNEL_TOLERANCE;
    }
}
