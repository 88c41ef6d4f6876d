package dev.copra.checks.soak;

import dev.copra.app.Application;
import dev.copra.desktop.internal.LwjglGl;
import dev.copra.desktop.internal.services.LoopbackSpeaker;
import dev.copra.gl.internal.Gl;
import dev.copra.testkit.Rigging;
import dev.copra.testkit.TestGame;
import dev.copra.text.internal.GlyphCache;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.IntConsumer;

/** A running game on real OpenGL and OpenAL, with the gauges attached. */
final class Rig implements AutoCloseable {
    static final int WIDTH = 480;
    static final int HEIGHT = 270;

    static final String HEAP = "heap";
    static final String MALLOC = "malloc";
    static final String RESIDENT = "resident";
    static final String GL_PREFIX = "GL ";
    static final String VOICES = "voices";
    static final String SOUND_BUFFERS = "sound buffers";

    private static final long KIB = 1024;
    private static final int FRAMES_IN_A_SECOND = 60;
    private static final int FRAMES_IN_A_MIX = 30;

    /** A software driver would spend most of the run on vertices, and on compiling shaders after each lost context. */
    private static final int FRAMES_BETWEEN_DRAWINGS = 101;

    final TestGame game;
    final Gl gl;

    private final Set<String> warnings = new ConcurrentSkipListSet<>();
    private final GlCensus census = new GlCensus(new LwjglGl(), this::isDrawing);
    private final LoopbackSpeaker speaker = new LoopbackSpeaker(warnings::add);
    private final List<Gauge> gauges = new ArrayList<>();
    private long frames;
    private int losses;
    private boolean photographing;

    Rig(long seed) {
        gl = census.gl();
        game = Rigging.gameOn(gl, new UntimedAudio(speaker.device()));
        game.useSeed(seed).useScreen(WIDTH, HEIGHT, 1);
        // In this order, since the sound thread must have caught up before memory is read, and a collection frees some.
        gauges.add(new Gauge(VOICES, 0, speaker::sources));
        gauges.add(new Gauge(SOUND_BUFFERS, 0, speaker::buffers));
        census.kinds().forEach(kind -> gauges.add(new Gauge(GL_PREFIX + kind, 0, () -> census.count(kind))));
        gauges.add(new Gauge(HEAP, 128 * KIB, Memory::liveHeap));
        if (Memory.canMeasureNative()) {
            gauges.add(new Gauge(MALLOC, 512 * KIB, Memory::allocated));
            gauges.add(new Gauge(RESIDENT, 8192 * KIB, Memory::resident));
        }
    }

    /** Starts a game with the assets of the sample that a class belongs to. */
    void start(Application application, Class<?> ofSample) {
        Thread thread = Thread.currentThread();
        ClassLoader usual = thread.getContextClassLoader();
        thread.setContextClassLoader(new SampleAssets(ofSample));
        try {
            game.start(application);
        } finally {
            thread.setContextClassLoader(usual);
        }
        game.director().afterDraw().connect(this::countFrame);
        game.screenshot();
    }

    void loseContext() {
        census.contextLost();
        game.loseContext();
        losses++;
    }

    /**
     * Does something so many times, and at even intervals brings the game to rest and reads the gauges.
     *
     * @param work is given the number of each turn, from 0
     * @param rest leaves the game in much the same state each time, so that readings compare
     */
    Stretch measure(String name, int turns, int readingsInAQuarter, IntConsumer work, Runnable rest) {
        List<Trend> trends = gauges.stream()
                .map(gauge -> new Trend(gauge, readingsInAQuarter))
                .toList();
        long framesBefore = frames;
        int lossesBefore = losses;
        int laps = Trend.QUARTERS * readingsInAQuarter;
        int turn = 0;
        for (int lap = 1; lap <= laps; lap++) {
            while (turn < (long) turns * lap / laps) {
                work.accept(turn++);
            }
            rest.run();
            // It may rightly hold 16 MiB, and fills so slowly that it would pass for a leak.
            GlyphCache.empty(game.director().fonts());
            game.step();
            photograph();
            warnings.addAll(game.warnings());
            Rigging.forgetHistory(game);
            trends.forEach(Trend::read);
        }
        return new Stretch(name, frames - framesBefore, losses - lossesBefore, trends, List.copyOf(warnings));
    }

    @Override
    public void close() {
        try (speaker) {
            game.close();
        }
    }

    /** Only here are pixels filled. Mesa frees what a picture took when it begins the next, so there are two. */
    private void photograph() {
        photographing = true;
        game.screenshot();
        game.screenshot();
        photographing = false;
    }

    private boolean isDrawing() {
        return photographing || frames % FRAMES_BETWEEN_DRAWINGS == 0;
    }

    private void countFrame() {
        if (++frames % FRAMES_IN_A_MIX == 0) {
            speaker.mix((double) FRAMES_IN_A_MIX / FRAMES_IN_A_SECOND);
        }
    }
}
