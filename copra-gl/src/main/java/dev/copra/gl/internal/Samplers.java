package dev.copra.gl.internal;

import dev.copra.graphics.Texture;
import dev.copra.graphics.TextureWrap;

/** One sampler object for each way of reading a texture, made on first use. */
final class Samplers {
    private static final int WRAPS = 3;

    private final Gl gl;
    private final int[] byKind = new int[2 * 2 * WRAPS * WRAPS];

    Samplers(Gl gl) {
        this.gl = gl;
    }

    int of(Texture texture) {
        return of(texture.isSmooth(), texture.isMipmapped(), texture.getHorizontalWrap(), texture.getVerticalWrap());
    }

    int clamping(boolean smooth) {
        return of(smooth, false, TextureWrap.CLAMP, TextureWrap.CLAMP);
    }

    private int of(boolean smooth, boolean mipmapped, TextureWrap horizontal, TextureWrap vertical) {
        int kind =
                (((smooth ? 2 : 0) + (mipmapped ? 1 : 0)) * WRAPS + horizontal.ordinal()) * WRAPS + vertical.ordinal();
        if (byKind[kind] == 0) {
            int filter = smooth ? Gl.LINEAR : Gl.NEAREST;
            int mipmapFilter = smooth ? Gl.LINEAR_MIPMAP_LINEAR : Gl.NEAREST_MIPMAP_LINEAR;
            int sampler = gl.createSampler();
            gl.samplerParameteri(sampler, Gl.TEXTURE_MIN_FILTER, mipmapped ? mipmapFilter : filter);
            gl.samplerParameteri(sampler, Gl.TEXTURE_MAG_FILTER, filter);
            gl.samplerParameteri(sampler, Gl.TEXTURE_WRAP_S, modeOf(horizontal));
            gl.samplerParameteri(sampler, Gl.TEXTURE_WRAP_T, modeOf(vertical));
            byKind[kind] = sampler;
        }
        return byKind[kind];
    }

    private static int modeOf(TextureWrap wrap) {
        return switch (wrap) {
            case CLAMP -> Gl.CLAMP_TO_EDGE;
            case REPEAT -> Gl.REPEAT;
            case MIRROR -> Gl.MIRRORED_REPEAT;
        };
    }
}
