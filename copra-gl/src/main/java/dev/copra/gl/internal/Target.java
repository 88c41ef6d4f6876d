package dev.copra.gl.internal;

/** A framebuffer that draws into a texture. */
final class Target {
    final int texture;
    final int width;
    final int height;
    final int framebuffer;

    /** For a layer: the latest frame that used it. */
    long lastUsed;

    private final Gl gl;
    private int stencil;

    /** Makes it, and leaves it bound. */
    Target(Gl gl, int texture, int width, int height) {
        this.gl = gl;
        this.texture = texture;
        this.width = width;
        this.height = height;
        framebuffer = gl.createFramebuffer();
        gl.bindFramebuffer(framebuffer);
        gl.framebufferTexture2D(texture);
    }

    /** Most targets never hold a mask, so the stencil's memory is taken only now. This target must be bound. */
    void needStencil() {
        if (stencil == 0) {
            stencil = gl.attachStencil(width, height);
        }
    }

    /** Deletes all but the texture. */
    void delete() {
        gl.deleteFramebuffer(framebuffer);
        if (stencil != 0) {
            gl.deleteRenderbuffer(stencil);
        }
    }
}
