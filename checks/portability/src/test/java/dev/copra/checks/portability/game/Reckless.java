package dev.copra.checks.portability.game;

import dev.copra.app.Unportable;
import dev.copra.checks.portability.library.Gadget;
import java.awt.Rectangle;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Supplier;

/** Stands for a game. A comment at the end of a line is what must be said of it, and no other line may be named. */
public final class Reckless {
    private record Score(int points) {}

    private static final class Loader extends ClassLoader {}

    private static final class Toy extends Gadget {}

    /** Each fault is apart, because TeaVM reads no further than the first in a stretch of code. */
    public Reckless() {
        directly();
        later(() -> {
            show("first");
            return Character.codePointOf("BELL"); // lacks java.lang.Character.codePointOf(String).
        });
        later(ModuleLayer::boot); // lacks java.lang.ModuleLayer.
        inherited();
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

    private static void directly() {
        show(new Rectangle()); // lacks java.awt.Rectangle.
    }

    private static void inherited() {
        show(new Loader().getName()); // .getName().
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
