package dev.copra.testkit;

import com.sun.management.ThreadMXBean;
import dev.copra.app.Application;
import dev.copra.desktop.internal.RecordingFile;
import dev.copra.desktop.internal.services.FontFolders;
import dev.copra.input.Acceleration;
import dev.copra.input.CursorShape;
import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.input.TextTyped;
import dev.copra.input.TouchPhase;
import dev.copra.math.Vec2;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.replay.internal.Recording;
import dev.copra.replay.internal.ReplayException;
import dev.copra.replay.internal.Replayer;
import dev.copra.replay.internal.Tape;
import dev.copra.scene.Director;
import dev.copra.scene.FrameStats;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game under test, on the real engine and renderer. Time passes only in {@link #step()}. Input and faults reach the
 * game before the call returns, with no frame between. No GL is needed until the first {@link #screenshot}.
 *
 * <p>From {@code start} until {@link #close} the test's thread is the game thread, so a test can make and change nodes
 * directly. Positions are in the world unless named as pixels. Saves are kept in memory. Loading in the background
 * uses no thread, and reads one file before each frame.
 *
 * <p>What needs a running game throws an {@link IllegalStateException} before the first start and after a close.
 */
public final class TestGame implements AutoCloseable {
    private static final int DEFAULT_WIDTH = 960;
    private static final int DEFAULT_HEIGHT = 640;

    private final Circumstances machine;
    private @Nullable Launch launch;
    private @Nullable Path nextRecording;
    private long nowNanos;

    /** Makes a game that has not started. Tests marked {@link CopraTest} are given one. */
    public TestGame() {
        this(new Circumstances());
    }

    TestGame(Circumstances machine) {
        this.machine = machine;
    }

    /** Sets the seed of {@link Director#random} for the next start. It is 0 otherwise. */
    public TestGame useSeed(long newSeed) {
        machine.seed = newSeed;
        return this;
    }

    /** Adds a folder of assets for the next start, beside those on the class path. */
    public TestGame useAssets(Path folder) {
        machine.assetFolders.add(folder);
        return this;
    }

    /**
     * Holds the next start to a browser's rule: a file in a group of {@code on-demand.txt} cannot be read until a load in
     * the background has downloaded that group.
     */
    public TestGame useBrowserLoading() {
        machine.browserLoading = true;
        return this;
    }

    /**
     * Lets the next start use the fonts in these files and folders as the system's, or with no argument those of this
     * machine. Otherwise there are none, so that a test gives the same result everywhere.
     */
    public TestGame useSystemFonts(Path... fonts) {
        machine.systemFonts = fonts.length == 0 ? FontFolders.ofThisMachine() : List.of(fonts);
        return this;
    }

    /** Gives later starts a screen of this size from their first frame on, with a display scale such as 2 for HiDPI. */
    public TestGame useScreen(int pixelWidth, int pixelHeight, float density) {
        machine.screen = screenOf(pixelWidth, pixelHeight, density);
        return this;
    }

    /**
     * Records the next start, and writes the file when that game is closed. It replays only if the test has done nothing
     * to the game but through this class.
     */
    public TestGame recordTo(Path file) {
        nextRecording = Objects.requireNonNull(file, "file");
        return this;
    }

    /** Launches an application and runs its first frame. Starting again ends the game before, and keeps its saves. */
    public void start(Application application) {
        boolean recorded = nextRecording != null;
        prepare(application, machine.browserLoading).start(application, recorded);
        step();
    }

    /** Starts a game of 960 by 640 with one scene, and returns that. */
    public <T extends Scene> T start(Supplier<T> scene) {
        List<T> made = new ArrayList<>();
        start(Application.of("Test", DEFAULT_WIDTH, DEFAULT_HEIGHT, () -> {
            made.add(scene.get());
            return made.get(made.size() - 1);
        }));
        return made.get(0);
    }

    /** Starts a game of 960 by 640 with an empty scene, and returns that. */
    public Scene start() {
        return start(Scene::new);
    }

    /**
     * Starts an application and takes it through a recording, such as {@code --record} or a crash leaves. Afterwards the
     * game is the test's, as it was just before the player quit, and the saves are those that the replay has left. What
     * the game throws goes on, so the recording of a crash fails until that is mended.
     *
     * @throws AssertionError naming the first frame that differs, or why the file cannot be replayed
     */
    public void replay(Application application, Path file) {
        replay(application, () -> RecordingFile.read(file), Replayer.Mode.EXACT);
    }

    /** As {@link #replay}, but compares nothing, so that the recording still serves after the game has been changed. */
    public void replayInput(Application application, Path file) {
        replay(application, () -> RecordingFile.read(file), Replayer.Mode.INPUT_ONLY);
    }

    public Director director() {
        return running().game().director();
    }

    /** Returns the running scene, and fails the test if it is not of this type. */
    public <T extends Scene> T scene(Class<T> type) {
        Scene scene = director().getRunningScene();
        if (scene == null || !type.isInstance(scene)) {
            throw new AssertionError("Expected a " + type.getSimpleName() + " to be running, but it is " + scene + ".");
        }
        return type.cast(scene);
    }

    public boolean hasEnded() {
        return running().game().hasEnded();
    }

    // ---- Time

    /** Runs one frame, of 1/60 s unless the {@linkplain #setRefreshRate refresh rate} has been changed. */
    public void step() {
        step(1);
    }

    public void step(int frames) {
        step(frames, machine.frameSeconds);
    }

    /** Runs frames that are {@code seconds} apart. The Director's maximum delta time still applies. */
    public void step(int frames, double seconds) {
        if (frames < 0 || !(seconds >= 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException("Cannot run " + frames + " frames of " + seconds + " s.");
        }
        for (int frame = 0; frame < frames; frame++) {
            nowNanos += Math.round(seconds * 1e9);
            running().workInBackground(Math.round(seconds * 1e9));
            running().game().frame(nowNanos);
        }
    }

    /** Runs as many frames as make up this time. */
    public void advance(double seconds) {
        step(framesIn(seconds));
    }

    /** Runs frames until a condition holds, and fails the test if it does not within the limit. */
    public void stepUntil(BooleanSupplier condition, int maxFrames) {
        for (int frame = 0; !condition.getAsBoolean(); frame++) {
            if (frame >= maxFrames) {
                throw new AssertionError("The condition was still false after " + maxFrames + " frames.");
            }
            step();
        }
    }

    /** Sets how many frames make a second from here on, as on a screen of 30 or 144 Hz. It is 60 at first. */
    public void setRefreshRate(double hertz) {
        if (!(hertz > 0 && Double.isFinite(hertz))) {
            throw new IllegalArgumentException("A screen cannot refresh at " + hertz + " Hz.");
        }
        machine.frameSeconds = 1 / hertz;
    }

    // ---- Touch

    /** Puts a finger down and lifts it. */
    public void tap(float x, float y) {
        touchDown(0, x, y);
        touchUp(0, x, y);
    }

    /** Taps the middle of a node, and so whatever is in front of it there. */
    public void tap(Node node) {
        Vec2 middle = node.convertToScreenSpace(node.getWidth() / 2, node.getHeight() / 2);
        tap(middle.x(), middle.y());
    }

    /** Puts a finger down. Its number tells it from the other fingers that are down. */
    public void touchDown(int finger, float x, float y) {
        touch(TouchPhase.BEGAN, fingerAt(finger, x, y));
    }

    public void touchMove(int finger, float x, float y) {
        touch(TouchPhase.MOVED, fingerAt(finger, x, y));
    }

    public void touchUp(int finger, float x, float y) {
        touch(TouchPhase.ENDED, fingerAt(finger, x, y));
    }

    /** Changes several fingers in one event. */
    public void touch(TouchPhase phase, Finger... fingers) {
        List<PlatformEvent.Finger> changed = new ArrayList<>();
        for (Finger finger : fingers) {
            changed.add(new PlatformEvent.Finger(finger.id(), finger.pixelX(), finger.pixelY()));
        }
        send(new PlatformEvent.Touches(phase, changed));
    }

    // ---- Keyboard, mouse and gamepads

    /** Presses a key and releases it. */
    public void press(Key key) {
        keyDown(key);
        keyUp(key);
    }

    public void keyDown(Key key) {
        send(new PlatformEvent.KeyChange(key, true));
    }

    public void keyUp(Key key) {
        send(new PlatformEvent.KeyChange(key, false));
    }

    /** Types text, a character at a time: into a text session, or else as {@link TextTyped}. */
    public void type(String text) {
        text.codePoints().forEach(character -> send(new PlatformEvent.Text(Character.toString(character))));
    }

    /** Returns the input method, soft keyboard and clipboard. They last until the next start. */
    public TestTyping typing() {
        return running().typing;
    }

    public void mouseMove(float x, float y) {
        Vec2 pixel = pixelAt(x, y);
        send(new PlatformEvent.MouseMove(pixel.x(), pixel.y()));
    }

    public void mouseDown(MouseButton button, float x, float y) {
        Vec2 pixel = pixelAt(x, y);
        send(new PlatformEvent.MouseClick(button, true, pixel.x(), pixel.y()));
    }

    public void mouseUp(MouseButton button, float x, float y) {
        Vec2 pixel = pixelAt(x, y);
        send(new PlatformEvent.MouseClick(button, false, pixel.x(), pixel.y()));
    }

    /** Turns the wheel by some notches, positive to the right and up, with the mouse at a point. */
    public void mouseScroll(float x, float y, float amountX, float amountY) {
        Vec2 pixel = pixelAt(x, y);
        send(new PlatformEvent.MouseWheel(pixel.x(), pixel.y(), amountX, amountY));
    }

    /** Plugs in a gamepad, which takes the lowest free seat. It lasts until the next start. */
    public TestGamepad connectGamepad() {
        return running().hardware.connectGamepad(this::send);
    }

    // ---- What happens to a game from outside

    /** Gives the screen a new size, and a display scale of 1. */
    public void resize(int pixelWidth, int pixelHeight) {
        resize(pixelWidth, pixelHeight, 1);
    }

    /** Gives the screen a new size, and a display scale such as 2 for HiDPI. */
    public void resize(int pixelWidth, int pixelHeight, float density) {
        PlatformEvent.Resize screen = screenOf(pixelWidth, pixelHeight, density);
        running().screen.resize(pixelWidth, pixelHeight);
        send(screen);
    }

    /** Covers this many pixels at each edge of the screen, as a phone's notch and system bars do. */
    public void setSafeInsets(int left, int top, int right, int bottom) {
        if (left < 0 || top < 0 || right < 0 || bottom < 0) {
            throw new IllegalArgumentException(
                    "Insets cannot be negative, but are " + List.of(left, top, right, bottom) + ".");
        }
        send(new PlatformEvent.SafeInsets(left, top, right, bottom));
    }

    /** Gives one {@link Acceleration}. As on a phone, it goes unheard unless the game has switched the sensor on. */
    public void tilt(float x, float y, float z) {
        if (running().hardware.isAccelerometerEnabled()) {
            send(new PlatformEvent.Tilt(x, y, z));
        }
    }

    /** Sets the system's languages, most wanted first, for a running game and later starts. They are English at first. */
    public void setLanguages(String... tags) {
        machine.languages = List.of(tags);
        if (launch != null) {
            send(new PlatformEvent.SystemLanguages(machine.languages));
        }
    }

    /**
     * Sets the device's clock, to the minute, for a running game and later starts. It says noon UTC on 15 January 2030 at
     * first, and steps do not move it.
     */
    public void setDateTime(OffsetDateTime dateTime) {
        machine.clock = Circumstances.readingOf(dateTime);
        if (launch != null) {
            send(machine.clock);
        }
    }

    /** Makes each file that loads in the background, and each download, take this long, one after another. */
    public void setLoadDelay(double seconds) {
        if (!(seconds >= 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException("A load cannot take " + seconds + " s.");
        }
        machine.loadDelayNanos = Math.round(seconds * 1e9);
    }

    /**
     * Makes reading an asset fail, in the background or not, or work again. What is loaded already stays.
     *
     * @param path from the root of the assets, with any search path or variant's folder
     */
    public void setUnreadable(String path, boolean unreadable) {
        if (unreadable) {
            machine.unreadable.add(Objects.requireNonNull(path, "path"));
        } else {
            machine.unreadable.remove(path);
        }
    }

    /** Makes every write of a save fail, as on a full disk, or work again. */
    public void setStorageFull(boolean full) {
        machine.saves.full = full;
    }

    /** Enters or leaves the full screen as a player can. The game's own wishes are granted by the next frame. */
    public void setFullScreen(boolean fullScreen) {
        send(new PlatformEvent.FullScreen(fullScreen));
    }

    public void loseFocus() {
        send(PlatformEvent.Lifecycle.FOCUS_LOST);
    }

    public void gainFocus() {
        send(PlatformEvent.Lifecycle.FOCUS_GAINED);
    }

    /** Withholds sound from the next frame or input on, as a browser does until the first click. It may come before a start. */
    public void setSoundLocked(boolean locked) {
        machine.soundLocked = locked;
        if (launch != null) {
            launch.sounds.setLocked(locked);
        }
    }

    /** Sends the game to the background. Until {@link #resume}, steps move the clock but run no frame. */
    public void suspend() {
        loseFocus();
        send(PlatformEvent.Lifecycle.BACKGROUND);
    }

    public void resume() {
        send(PlatformEvent.Lifecycle.FOREGROUND);
        gainFocus();
    }

    /** Destroys the graphics context and gives the game an empty one, as phones and browsers do. */
    public void loseContext() {
        running().screen.destroyContext();
        send(PlatformEvent.Lifecycle.CONTEXT_RECREATED);
    }

    /** Makes the downloads of {@link #useBrowserLoading} fail, or work again. */
    public void setOnline(boolean online) {
        running().online = online;
    }

    // ---- What the game did

    /** Returns the draw calls and uploads of the latest frame. */
    public FrameStats stats() {
        return director().stats();
    }

    /** Returns the paths of the effects played since the start, in order, less any that were muted or locked out. */
    public List<String> playedSounds() {
        return running().sounds.played();
    }

    /** Returns the path of the music that a player would hear now, or null if it is over, muted or held. */
    public @Nullable String audibleMusic() {
        return running().sounds.audibleMusic();
    }

    /** Returns all that a player would hear now, effects first, with the levels and position of each. */
    public List<AudibleSound> audibleSounds() {
        return running().sounds.audible();
    }

    /** Returns the length in seconds of each vibration since the start, in order. */
    public List<Float> vibrations() {
        return running().hardware.vibrations();
    }

    /** Returns the system cursor that is showing, or null if a picture is. */
    public @Nullable CursorShape cursor() {
        return running().display.shape;
    }

    /** Returns the path of the picture that is the cursor, or null if none is. */
    public @Nullable String cursorPicture() {
        return running().display.picture;
    }

    /** Returns what the engine would have told the developer on the console. */
    public List<String> warnings() {
        return List.copyOf(running().warnings);
    }

    /** Runs frames, and returns the bytes that they allocated on the heap. Step past start-up work first. */
    public long bytesAllocatedBy(int frames) {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long before = threads.getCurrentThreadAllocatedBytes();
        step(frames);
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    /**
     * Runs up to five stretches of this many frames, and returns the fewest bytes that one allocated. The JVM itself
     * allocates a little now and then as it compiles, so this is the figure that should be exactly 0.
     */
    public long steadyAllocation(int frames) {
        long least = Long.MAX_VALUE;
        for (int stretch = 0; stretch < 5 && least > 0; stretch++) {
            least = Math.min(least, bytesAllocatedBy(frames));
        }
        return least;
    }

    /**
     * Draws the scene as it is now with real OpenGL, without advancing time. From here on every frame uses it.
     *
     * @throws IllegalStateException if the game has ended
     */
    public Screenshot screenshot() {
        Launch current = running();
        if (current.game().hasEnded()) {
            throw new IllegalStateException("The game has ended, so there is nothing to take a picture of.");
        }
        return new Screenshot(current.screen.photograph(current.game()::redraw));
    }

    /** Ends the game, if one has started. */
    @Override
    public void close() {
        Launch ending = launch;
        launch = null;
        if (ending != null) {
            ending.close();
        }
    }

    Tape startRecorded(Application application) {
        prepare(application, machine.browserLoading).start(application, true);
        step();
        return Objects.requireNonNull(tape());
    }

    void replay(Application application, Supplier<Recording> source, Replayer.Mode mode) {
        close(); // The source may be the recording of the game before.
        try {
            Recording recorded = source.get();
            // The recording says which files had not been downloaded.
            prepare(application, false).replay(application, recorded, mode);
        } catch (ReplayException e) {
            throw new AssertionError(e.getMessage(), e);
        }
    }

    /** Returns null unless a game is being recorded. */
    @Nullable
    Tape tape() {
        return launch == null ? null : launch.tape();
    }

    int framesIn(double seconds) {
        if (!(seconds >= 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException("Cannot advance by " + seconds + " s.");
        }
        return Math.toIntExact(Math.round(seconds / machine.frameSeconds));
    }

    private Launch prepare(Application application, boolean browserLoading) {
        close();
        launch = new Launch(application.config(), machine, browserLoading, nextRecording);
        nextRecording = null;
        return launch;
    }

    private static PlatformEvent.Resize screenOf(int pixelWidth, int pixelHeight, float density) {
        if (pixelWidth < 1 || pixelHeight < 1 || !(density > 0 && Float.isFinite(density))) {
            throw new IllegalArgumentException(
                    "A screen cannot be " + pixelWidth + "x" + pixelHeight + " pixels at a scale of " + density + ".");
        }
        return new PlatformEvent.Resize(pixelWidth, pixelHeight, density);
    }

    Launch running() {
        if (launch == null) {
            throw new IllegalStateException("The game is not running. Call start first.");
        }
        return launch;
    }

    private void send(PlatformEvent event) {
        running().game().post(event);
        running().game().handleEvents();
    }

    private Vec2 pixelAt(float x, float y) {
        return director().view().worldToPixel(x, y);
    }

    private Finger fingerAt(int id, float x, float y) {
        Vec2 pixel = pixelAt(x, y);
        return new Finger(id, pixel.x(), pixel.y());
    }
}
