package dev.copra.checks.window;

import static org.lwjgl.opengl.GL33C.*;

import dev.copra.desktop.Desktop;
import dev.copra.desktop.internal.OffscreenContext;
import dev.copra.scene.Director;

/** Plays in a window while an offscreen context is current, and prints that context's colour during and after. */
final class SharedThread {
    private SharedThread() {}

    public static void main(String[] args) {
        try (var offscreen = OffscreenContext.open(4, 4)) {
            glClearColor(0, 1, 0, 1);
            glClear(GL_COLOR_BUFFER_BIT);
            var game = new Probe() {
                @Override
                public void willTerminate(Director director) {
                    printColor(offscreen);
                }
            };
            Desktop.run(game, args);
            printColor(offscreen);
        }
    }

    private static void printColor(OffscreenContext offscreen) {
        offscreen.makeCurrent();
        int[] rgba = {0};
        glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_INT_8_8_8_8, rgba);
        System.out.println("offscreen " + Integer.toHexString(rgba[0]));
    }
}
