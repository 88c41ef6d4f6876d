package dev.copra.checks.portability.game;

import dev.copra.app.Unportable;
import dev.copra.checks.portability.library.Gadget;
import java.awt.Color;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Supplier;

/** Stands for a game. A comment at the end of a line is what must be said of it, and no other line may be named. */
public final class Reckless {
    private record Score(int points) {}

    private static final class Loader extends ClassLoader {}

    private static final class Toy extends Gadget {}

    public Reckless() {
        show(Runtime.version()); // lacks java.lang.Runtime.version().
        show(new Color(0)); // lacks java.awt.Color.
        later(() -> {
            show("first");
            return System.getLogger("game"); // lacks java.lang.System.getLogger(String).
        });
        later(Runtime::version); // lacks java.lang.Runtime.version().
        show(new Loader().getName()); // .getName().
        show(Gadget.describe()); // Gadget.deeper().
        Toy toy = new Toy();
        show(toy.identify()); // Gadget.identify().

        // D8 rewrites all of these.
        show(new Score(1) + "-".repeat(2) + List.of(1) + ByteBuffer.allocate(1).flip());
        try {
            show(guarded());
        } catch (LinkageError e) {
            show("not here");
        }
    }

    public static void main(String[] args) {
        show(new Reckless());
    }

    static void desktopLauncher() {
        later(() -> new java.awt.Frame());
    }

    @Unportable
    private static Object guarded() {
        later(java.awt.Frame::getFrames);
        return new Gadget().neverCalled();
    }

    private static void later(Supplier<Object> work) {
        show(work.get());
    }

    private static void show(Object thing) {
        System.out.println(thing);
    }
}
