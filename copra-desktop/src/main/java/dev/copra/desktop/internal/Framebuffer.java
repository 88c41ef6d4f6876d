package dev.copra.desktop.internal;

import static org.lwjgl.opengl.GL33C.*;

/** A framebuffer object with RGBA8 colour and a stencil. It lasts as long as the context it was made in. */
final class Framebuffer {
    private final int name = glGenFramebuffers();
    private final int color = glGenRenderbuffers();
    private final int stencil = glGenRenderbuffers();

    private int width;
    private int height;

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    void bind() {
        glBindFramebuffer(GL_FRAMEBUFFER, name);
    }

    /** Binds it, with a new size in pixels and an undefined picture. */
    void resize(int width, int height) {
        int limit = glGetInteger(GL_MAX_RENDERBUFFER_SIZE);
        if (width < 1 || height < 1 || width > limit || height > limit) {
            throw LaunchException.failure("An offscreen picture cannot be " + width + "x" + height
                    + " pixels: with this graphics driver each side must be from 1 to " + limit + ".");
        }
        this.width = width;
        this.height = height;
        bind();
        attach(color, GL_RGBA8, GL_COLOR_ATTACHMENT0);
        // The only format with a stencil that every 3.3 driver must accept.
        attach(stencil, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw LaunchException.failure("The graphics driver has no room for an offscreen picture of " + width + "x"
                    + height + " pixels. Choose a smaller size.");
        }
    }

    /** Takes a copy of the window's back buffer, which a swap would spoil, and leaves the window bound. */
    void copyWindow(int width, int height) {
        if (width != this.width || height != this.height) {
            resize(width, height);
        }
        boolean scissored = glIsEnabled(GL_SCISSOR_TEST);
        glDisable(GL_SCISSOR_TEST);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, name);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        if (scissored) {
            glEnable(GL_SCISSOR_TEST);
        }
    }

    private void attach(int renderbuffer, int format, int attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorage(GL_RENDERBUFFER, format, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    }
}
