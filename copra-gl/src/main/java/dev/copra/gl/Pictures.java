package dev.copra.gl;

import dev.copra.graphics.internal.Batch;
import dev.copra.graphics.internal.ManagedTexture;
import java.util.LinkedHashSet;
import java.util.Set;

/** The GPU's copies of textures. Each is made when first drawn, and again after a lost context. */
final class Pictures {
    private final Gl gl;
    private final int maxSize;
    private final int smoothSampler;
    private final int nearestSampler;
    private final Set<ManagedTexture> resident = new LinkedHashSet<>();

    Pictures(Gl gl) {
        this.gl = gl;
        maxSize = gl.getInteger(Gl.MAX_TEXTURE_SIZE);
        smoothSampler = sampler(gl, Gl.LINEAR);
        nearestSampler = sampler(gl, Gl.NEAREST);
    }

    int maxSize() {
        return maxSize;
    }

    int nearestSampler() {
        return nearestSampler;
    }

    /** Binds a batch's textures, bringing each up to date, and returns the bytes that this uploaded. */
    long bind(Batch batch) {
        long bytes = 0;
        for (int unit = 0; unit < batch.textureCount(); unit++) {
            ManagedTexture texture = batch.texture(unit);
            texture.checkUsable();
            gl.activeTexture(Gl.TEXTURE0 + unit);
            gl.bindSampler(unit, texture.isSmooth() ? smoothSampler : nearestSampler);
            if (texture.deviceHandle() == 0) {
                create(texture);
                bytes += upload(texture, 0, texture.height());
            } else {
                gl.bindTexture(texture.deviceHandle());
                bytes +=
                        texture.changedUntil() > 0 ? upload(texture, texture.changedFrom(), texture.changedUntil()) : 0;
            }
        }
        return bytes;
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
    }

    private long upload(ManagedTexture texture, int fromRow, int untilRow) {
        int rowBytes = 4 * texture.width();
        gl.texSubImage2D(
                fromRow,
                texture.width(),
                untilRow - fromRow,
                texture.takePixels().rgba(),
                fromRow * rowBytes);
        return (long) rowBytes * (untilRow - fromRow);
    }

    private static int sampler(Gl gl, int filter) {
        int sampler = gl.createSampler();
        gl.samplerParameteri(sampler, Gl.TEXTURE_MIN_FILTER, filter);
        gl.samplerParameteri(sampler, Gl.TEXTURE_MAG_FILTER, filter);
        gl.samplerParameteri(sampler, Gl.TEXTURE_WRAP_S, Gl.CLAMP_TO_EDGE);
        gl.samplerParameteri(sampler, Gl.TEXTURE_WRAP_T, Gl.CLAMP_TO_EDGE);
        return sampler;
    }
}
