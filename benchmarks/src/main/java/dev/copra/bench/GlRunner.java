package dev.copra.bench;

import dev.copra.bench.api.Contender;
import dev.copra.bench.api.Scenario;
import dev.copra.desktop.internal.OffscreenContext;
import org.lwjgl.opengl.GL33C;

/**
 * A contender on real GL, timed on the wall clock. Each gets an offscreen context of the same kind to itself, because
 * an engine takes the GL state to be as it left it.
 */
final class GlRunner implements Rounds.Runner, AutoCloseable {
    private final OffscreenContext context = OffscreenContext.open(Contender.WIDTH, Contender.HEIGHT);
    private final Entrant entrant;
    private final Contender contender;

    GlRunner(Entrant entrant, Scenario scenario) {
        this.entrant = entrant;
        contender = entrant.start(scenario, null);
    }

    @Override
    public Entrant entrant() {
        return entrant;
    }

    @Override
    public long time(int steps, float dt) {
        context.makeCurrent();
        long start = System.nanoTime();
        for (int step = 0; step < steps; step++) {
            contender.step(dt);
            GL33C.glFinish();
        }
        return System.nanoTime() - start;
    }

    Picture picture() {
        context.makeCurrent();
        contender.redraw();
        int error = GL33C.glGetError();
        if (error != GL33C.GL_NO_ERROR) {
            throw new IllegalStateException(entrant + " caused the GL error 0x" + Integer.toHexString(error) + ".");
        }
        return Picture.read();
    }

    void hideText() {
        contender.hideText();
    }

    String renderer() {
        return context.description();
    }

    @Override
    public void close() {
        try (context) {
            context.makeCurrent();
            contender.close();
        }
    }
}
