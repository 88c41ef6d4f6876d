package dev.copra.desktop.internal;

/** An OpenGL 3.3 core context as the system's own API hands it out. */
interface GlContext extends AutoCloseable {
    /** Makes this the calling thread's context, whichever API the one before it came from. */
    void makeCurrent();

    /** Destroys the context and every GL object in it. */
    @Override
    void close();
}
