package dev.copra.gl.internal;

import java.util.ArrayList;
import java.util.List;

/** The targets that effects draw into, lent out for part of a frame and kept for the next. */
final class Layers {
    /** Sizes are rounded up to this, so that a node which grows or turns does not need a new one each frame. */
    private static final int GRAIN = 128;

    private static final int IDLE_FRAMES_KEPT = 120;

    private final Gl gl;
    private final int maxSize;
    private final List<Target> free = new ArrayList<>();
    private long frame;

    Layers(Gl gl, int maxSize) {
        this.gl = gl;
        this.maxSize = maxSize;
    }

    /** Returns the smallest that is large enough. It may change which framebuffer is bound. */
    Target borrow(int width, int height) {
        int best = -1;
        for (int i = 0; i < free.size(); i++) {
            Target layer = free.get(i);
            if (layer.width >= width && layer.height >= height && (best < 0 || area(layer) < area(free.get(best)))) {
                best = i;
            }
        }
        return best >= 0 ? free.remove(best) : create(roundUp(width), roundUp(height));
    }

    void giveBack(Target layer) {
        layer.lastUsed = frame;
        free.add(layer);
    }

    void endFrame() {
        frame++;
        for (int i = free.size() - 1; i >= 0; i--) {
            if (frame - free.get(i).lastUsed > IDLE_FRAMES_KEPT) {
                Target idle = free.remove(i);
                idle.delete();
                gl.deleteTexture(idle.texture);
            }
        }
    }

    private Target create(int width, int height) {
        int texture = gl.createTexture();
        gl.activeTexture(Gl.TEXTURE0);
        gl.bindTexture(texture);
        gl.texImage2D(Gl.RGBA8, width, height, Gl.RGBA, Gl.UNSIGNED_BYTE);
        return new Target(gl, texture, width, height);
    }

    private int roundUp(int pixels) {
        return Math.min(maxSize, (pixels + GRAIN - 1) / GRAIN * GRAIN);
    }

    private static int area(Target layer) {
        return layer.width * layer.height;
    }
}
