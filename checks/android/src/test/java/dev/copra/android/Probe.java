package dev.copra.android;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.checks.android.Phone;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.AppEvent;
import dev.copra.scene.Director;
import dev.copra.scene.ResolutionPolicy;
import dev.copra.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** A red game that writes down what happens to it. One design unit is one pixel of the phone. */
final class Probe implements Application {
    /** The game that the next launcher starts. */
    static volatile Probe next;

    final List<Float> steps = new CopyOnWriteArrayList<>();
    final Set<Thread> threads = ConcurrentHashMap.newKeySet();
    volatile Consumer<Director> whenHidden = director -> {};

    private final List<Object> heard = new CopyOnWriteArrayList<>();

    public static final class Launcher extends CopraActivity {
        @Override
        protected Application createGame() {
            next.note("created");
            return next;
        }
    }

    void note(Object event) {
        threads.add(Thread.currentThread());
        heard.add(event);
    }

    /** Returns what has happened since the last call. */
    List<Object> news() {
        List<Object> news = new ArrayList<>(heard);
        heard.clear();
        return news;
    }

    @Override
    public GameConfig config() {
        return new GameConfig("Probe", Phone.WIDTH, Phone.HEIGHT).withPolicy(ResolutionPolicy.FIXED_HEIGHT);
    }

    @Override
    public void didFinishLaunching(Director director) {
        note("launched");
        director.events().on(AppEvent.class, 1, this::note);
        Scene scene = new Scene() {
            @Override
            protected void update(float dt) {
                steps.add(dt);
            }
        };
        scene.scheduleUpdate();
        scene.addChild(new ColorRect(2000, 2000, Color.RED));
        director.runWithScene(scene);
    }

    @Override
    public void didEnterBackground(Director director) {
        whenHidden.accept(director);
    }

    @Override
    public void willTerminate(Director director) {
        note("ended");
    }
}
