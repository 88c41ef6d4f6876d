package dev.copra.android;

import android.opengl.GLES30;
import android.opengl.GLSurfaceView;
import dev.copra.app.Application;
import dev.copra.platform.internal.PlatformEvent;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.opengles.GL10;

/** The three calls that a view makes on its render thread: start the engine, resize it, and run a frame. */
final class GameRenderer implements GLSurfaceView.Renderer {
    private static final long NO_FRAME = Long.MIN_VALUE;

    private final AndroidGame game;
    private final Supplier<Application> application;
    private final AtomicLong dueFrame = new AtomicLong(NO_FRAME);
    private volatile float density = 1;
    private PlatformEvent.Resize size = new PlatformEvent.Resize(1, 1, 1);

    GameRenderer(AndroidGame game, Supplier<Application> application) {
        this.game = game;
        this.application = application;
    }

    void setDensity(float newDensity) {
        density = newDensity;
    }

    /** Makes the next draw a frame at this time. A game that has fallen behind skips to the latest. */
    void setDueFrame(long nanos) {
        dueFrame.set(nanos);
    }

    void clearDueFrame() {
        dueFrame.set(NO_FRAME);
    }

    @Override
    public void onSurfaceCreated(GL10 unused, EGLConfig config) {
        game.contextCreated(application);
    }

    @Override
    public void onSurfaceChanged(GL10 unused, int width, int height) {
        resize(width, height);
    }

    @Override
    public void onDrawFrame(GL10 unused) {
        // The player's choice of display size changes the density, and leaves the surface as it is.
        if (density != size.density()) {
            resize(size.width(), size.height());
        }
        long nanos = dueFrame.getAndSet(NO_FRAME);
        if (nanos == NO_FRAME) {
            game.redraw();
        } else {
            game.frame(nanos);
        }
        if (game.hasEnded()) {
            // The view swaps all the same, and would show whatever an old buffer holds.
            GLES30.glDisable(GLES30.GL_SCISSOR_TEST);
            GLES30.glClearColor(0, 0, 0, 1);
            GLES30.glClear(GLES30.GL_COLOR_BUFFER_BIT);
        }
    }

    private void resize(int width, int height) {
        size = new PlatformEvent.Resize(width, height, density);
        game.post(size);
    }
}
