package dev.copra.gl.internal;

import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.platform.internal.Pixels;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The GPU's copies of textures. Each is made when first needed, and again after a lost context. */
final class Pictures {
    /** How many clear rows go up at once, so that a clear texture needs no array of its own size. */
    private static final int CLEAR_ROWS = 32;

    final Samplers samplers;

    private final Gl gl;
    private final Counters counters;
    private final int maxSize;
    private final Set<ManagedTexture> resident = new LinkedHashSet<>();

    Pictures(Gl gl, Counters counters) {
        this.gl = gl;
        this.counters = counters;
        maxSize = gl.getInteger(Gl.MAX_TEXTURE_SIZE);
        samplers = new Samplers(gl);
    }

    int maxSize() {
        return maxSize;
    }

    List<ManagedTexture> residents() {
        return new ArrayList<>(resident);
    }

    int nearestSampler() {
        return samplers.clamping(false);
    }

    /** Binds a texture for drawing in a state, and brings it up to date. */
    void bind(int unit, ManagedTexture texture, DrawState state) {
        update(unit, texture, Long.MAX_VALUE);
        if (state.target != null && state.target.texture == texture.deviceHandle()) {
            throw new IllegalArgumentException(
                    "A render texture cannot be drawn into itself. Draw it into a second one.");
        }
        if (texture.needsMipmaps()) {
            gl.generateMipmap();
            texture.setMipmapsCurrent(true);
        }
        gl.bindSampler(unit, samplers.of(texture));
    }

    /** Binds a texture and sends up to about {@code maxBytes} of what the GPU lacks. Returns the bytes sent. */
    long update(int unit, ManagedTexture texture, long maxBytes) {
        texture.checkUsable();
        gl.activeTexture(Gl.TEXTURE0 + unit);
        if (texture.deviceHandle() == 0) {
            create(texture);
        } else {
            gl.bindTexture(texture.deviceHandle());
        }
        return texture.changedUntil() > 0 ? upload(texture, maxBytes) : 0;
    }

    void release(ManagedTexture texture) {
        if (resident.remove(texture)) {
            gl.deleteTexture(texture.deviceHandle());
            texture.setDeviceHandle(0);
        }
    }

    /** Disowns every copy without a GL call, since their context is gone. */
    void forget() {
        for (ManagedTexture texture : resident) {
            texture.setDeviceHandle(0);
        }
        resident.clear();
    }

    private void create(ManagedTexture texture) {
        if (texture.width() > maxSize || texture.height() > maxSize) {
            throw new IllegalStateException("The texture \"" + texture.name() + "\" is " + texture.width() + "x"
                    + texture.height() + ", but this GPU takes at most " + maxSize + " pixels a side. Scale it down"
                    + " or split it.");
        }
        texture.setDeviceHandle(gl.createTexture());
        resident.add(texture);
        gl.bindTexture(texture.deviceHandle());
        gl.texImage2D(Gl.RGBA8, texture.width(), texture.height(), Gl.RGBA, Gl.UNSIGNED_BYTE);
        texture.rowsChanged(0, texture.height());
    }

    private long upload(ManagedTexture texture, long maxBytes) {
        int rowBytes = 4 * texture.width();
        int from = texture.changedFrom();
        int rows = (int) Math.min(texture.changedUntil() - from, Math.max(1, maxBytes / rowBytes));
        Pixels pixels = texture.takePixels(from + rows);
        if (pixels != null) {
            gl.texSubImage2D(from, texture.width(), rows, pixels.rgba(), from * rowBytes);
        } else {
            byte[] clear = new byte[CLEAR_ROWS * rowBytes];
            for (int row = 0; row < rows; row += CLEAR_ROWS) {
                gl.texSubImage2D(from + row, texture.width(), Math.min(CLEAR_ROWS, rows - row), clear, 0);
            }
        }
        counters.addUpload((long) rowBytes * rows);
        return (long) rowBytes * rows;
    }
}
