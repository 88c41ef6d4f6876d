package dev.copra.checks.window;

import com.sun.management.ThreadMXBean;
import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.desktop.Desktop;
import dev.copra.input.Key;
import dev.copra.input.KeyPressed;
import dev.copra.input.KeyReleased;
import dev.copra.input.MousePressed;
import dev.copra.input.MouseScrolled;
import dev.copra.input.TextClient;
import dev.copra.input.TextCommand;
import dev.copra.input.TextKind;
import dev.copra.input.TextTyped;
import dev.copra.input.TextValue;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.AppEvent;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import dev.copra.scene.TextSession;
import dev.copra.scene.View;
import dev.copra.scene.ViewChanged;
import java.lang.management.ManagementFactory;
import java.util.Objects;

/** A game of 400 by 200 that prints what happens to it. It is blue, with a red square in its bottom-left corner. */
class Probe implements Application {
    private static final int MEASURED_FRAMES = 30;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private int frames;
    private long allocatedBefore;
    private boolean reportsAllocation;

    public static void main(String[] args) {
        Desktop.run(new Probe(), args);
        say("returned");
    }

    @Override
    public GameConfig config() {
        return new GameConfig("Probe", 400, 200).withId("probe").withResizable(true);
    }

    @Override
    public void didFinishLaunching(Director director) {
        int launches = director.saves().getInt("launches", 0) + 1;
        director.saves().putInt("launches", launches);
        say("launch " + launches);
        sayView(director.view());

        var scene = new Scene();
        scene.addChild(new ColorRect(400, 200, Color.BLUE));
        scene.addChild(new ColorRect(100, 100, Color.RED)).onTap(touch -> say("tap " + at(touch.x(), touch.y())));
        scene.on(MousePressed.class, e -> say("mouse " + e.button() + " " + at(e.x(), e.y())));
        scene.on(MouseScrolled.class, e -> say("wheel " + at(e.amountX(), e.amountY()) + " at " + at(e.x(), e.y())));
        scene.on(KeyPressed.class, e -> say("down " + e.key()));
        scene.on(KeyReleased.class, e -> say("up " + e.key()));
        scene.on(TextTyped.class, e -> say("text " + e.text()));
        scene.on(AppEvent.class, e -> say("app " + e));
        scene.on(ViewChanged.class, e -> sayView(director.view()));
        scene.onKey(Key.F1, director::end);
        scene.onKey(Key.F2, () -> {
            throw new IllegalStateException("thrown by the game");
        });
        scene.onKey(Key.F3, () -> System.exit(7));
        scene.onKey(Key.F4, () -> reportsAllocation = true);
        scene.onKey(Key.F9, () -> takeText(director));
        scene.onKey(
                Key.F10,
                () -> Objects.requireNonNull(director.textEntry().getSession()).stop());
        director.afterDraw().connect(this::countFrame);
        director.runWithScene(scene);
    }

    @Override
    public void willTerminate(Director director) {
        say("terminate after " + frames);
    }

    /** Copying takes the whole text. */
    private static void takeText(Director director) {
        TextSession session = director.textEntry().start(TextKind.TEXT, TextValue.EMPTY, new TextClient() {
            private String text = "";

            @Override
            public void onEdit(TextValue value) {
                text = value.text();
                say("edit " + text);
            }

            @Override
            public boolean onCommand(TextCommand command, boolean selecting) {
                if (command == TextCommand.COPY) {
                    director.clipboard().copy(text);
                } else if (command == TextCommand.PASTE) {
                    director.clipboard().requestPaste();
                }
                return true;
            }

            @Override
            public void onStop() {
                say("session stopped");
            }
        });
        session.setPlace(new Rect(10, 10, 200, 30), new Rect(20, 15, 2, 20));
        say("session started");
    }

    private void countFrame() {
        if (++frames == 1) {
            say("ready");
        }
        if (reportsAllocation && frames % MEASURED_FRAMES == 0) {
            long allocated = threads.getCurrentThreadAllocatedBytes() - allocatedBefore;
            say("allocated " + allocated);
            allocatedBefore = threads.getCurrentThreadAllocatedBytes();
        }
    }

    private static void sayView(View view) {
        say("view " + at(view.getFrameSize().width(), view.getFrameSize().height()) + " x" + view.getDensity());
    }

    private static String at(float x, float y) {
        return Math.round(x) + "," + Math.round(y);
    }

    private static void say(String line) {
        System.out.println(line);
    }
}
