package dev.copra.android;

import android.app.Activity;
import android.content.res.Configuration;
import android.graphics.Rect;
import android.hardware.display.DisplayManager;
import android.opengl.GLSurfaceView;
import android.view.Display;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.WindowInsets;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputConnection;
import dev.copra.app.Application;
import dev.copra.platform.internal.ClockWatch;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.PlatformEvent.Lifecycle;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One activity's view of the game. All of this runs on the UI thread, and reaches the game only through its inbox. */
final class GameView extends GLSurfaceView implements DisplayManager.DisplayListener {
    /** Android reports an app as not responding after five seconds. */
    private static final long LONGEST_WAIT_SECONDS = 4;

    private final Activity activity;
    private final AndroidGame game;
    private final InputEvents input;
    private final GameRenderer renderer;
    private final FrameTicker ticker;
    private final DisplayManager displays;
    private final Runnable handleEvents;
    private final ClockWatch clock = ClockWatch.ofJava(this::send);
    private boolean resumed;
    private boolean released;
    private boolean fullScreen;

    GameView(Activity activity, AndroidGame game, Supplier<Application> application) {
        super(activity);
        this.activity = activity;
        this.game = game;
        input = new InputEvents(game.gamepads, this::send);
        renderer = new GameRenderer(game, application);
        ticker = new FrameTicker(this, game::frameInterval, this::frameDue);
        displays = Objects.requireNonNull(activity.getSystemService(DisplayManager.class));
        Es3Context context = new Es3Context();
        Runnable drainInbox = game::handleEvents;
        handleEvents = () -> context.run(drainInbox);
        renderer.setDensity(getResources().getDisplayMetrics().density);
        sendLanguages(getResources().getConfiguration());
        game.text.attach(this);
        setFocusableInTouchMode(true);
        setDefaultFocusHighlightEnabled(false);
        setEGLContextFactory(context);
        setEGLConfigChooser(new Es3Config());
        setPreserveEGLContextOnPause(true);
        setRenderer(renderer);
        setRenderMode(RENDERMODE_WHEN_DIRTY);
    }

    @Override
    public void onResume() {
        resumed = true;
        clock.report();
        send(Lifecycle.FOREGROUND);
        // A recreated activity may inherit a window that has the focus already, and then hears nothing of it.
        if (hasWindowFocus()) {
            send(Lifecycle.FOCUS_GAINED);
        }
        game.audio.setShown(true);
        displays.registerDisplayListener(this, null);
        readDisplay();
        ticker.start();
        super.onResume();
    }

    /** When this returns the saves are on disk: from then on Android may kill the process with no further call. */
    @Override
    public void onPause() {
        if (resumed) {
            resumed = false;
            game.audio.setShown(false);
            ticker.stop();
            renderer.clearDueFrame();
            displays.unregisterDisplayListener(this);
            deliverNow(Lifecycle.BACKGROUND);
        }
        super.onPause();
    }

    /** Parts this view from the game for good. It must be paused. */
    void release(boolean endGame) {
        if (endGame) {
            deliverNow(Lifecycle.QUIT);
            game.close();
        } else {
            // Lets the render thread finish what is queued, before another becomes the game thread.
            deliverNow(Lifecycle.FOCUS_LOST);
        }
        game.text.detach(this);
        released = true;
    }

    /** Hides the system's bars, or shows them if the game has asked to. */
    void placeBars() {
        fullScreen = game.display.fullScreen;
        if (fullScreen) {
            FullScreen.enter(activity.getWindow());
        } else {
            FullScreen.leave(activity.getWindow());
        }
        send(new PlatformEvent.FullScreen(fullScreen));
    }

    void setFocused(boolean focused) {
        if (focused) {
            placeBars();
        }
        send(focused ? Lifecycle.FOCUS_GAINED : Lifecycle.FOCUS_LOST);
        if (!resumed) {
            queueEvent(handleEvents);
        }
        // From API 35 only the top app may have the audio focus, and a resumed one may not have been that yet.
        game.audio.update();
    }

    void pressBack() {
        input.back();
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        return input.touch(event);
    }

    @Override
    public boolean onGenericMotionEvent(MotionEvent event) {
        return input.genericMotion(event) || super.onGenericMotionEvent(event);
    }

    @Override
    public boolean onKeyDown(int code, KeyEvent event) {
        return input.key(event) || super.onKeyDown(code, event);
    }

    @Override
    public boolean onKeyUp(int code, KeyEvent event) {
        return input.key(event) || super.onKeyUp(code, event);
    }

    @Override
    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        Rect covered = FullScreen.coveredEdges(insets);
        send(new PlatformEvent.SafeInsets(covered.left, covered.top, covered.right, covered.bottom));
        game.text.measureKeyboard();
        return insets;
    }

    @Override
    public boolean onCheckIsTextEditor() {
        return game.text.isTakingText();
    }

    @Override
    public @Nullable InputConnection onCreateInputConnection(EditorInfo info) {
        return game.text.connect(this, info);
    }

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        readDisplay();
        ticker.preferFrameRate();
        super.surfaceChanged(holder, format, width, height);
    }

    @Override
    protected void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        readDisplay();
        sendLanguages(configuration);
    }

    /** This is the only news of a half turn, which changes neither the size nor the configuration. */
    @Override
    public void onDisplayChanged(int id) {
        readDisplay();
    }

    @Override
    public void onDisplayAdded(int id) {}

    @Override
    public void onDisplayRemoved(int id) {}

    private void readDisplay() {
        renderer.setDensity(getResources().getDisplayMetrics().density);
        Display display = getDisplay();
        if (display != null) {
            game.hardware.setRotation(display.getRotation());
        }
    }

    private void sendLanguages(Configuration configuration) {
        String tags = configuration.getLocales().toLanguageTags();
        send(new PlatformEvent.SystemLanguages(List.of(tags.split(",", -1))));
    }

    private void frameDue(long nanos) {
        clock.poll();
        // A game that is steered by tilting gets no touches to keep the screen on.
        if (getKeepScreenOn() != game.hardware.isSensing()) {
            setKeepScreenOn(game.hardware.isSensing());
        }
        if (fullScreen != game.display.fullScreen) {
            placeBars();
        }
        if (!Objects.equals(getPointerIcon(), game.display.cursor)) {
            setPointerIcon(game.display.cursor);
        }
        if (game.hasEnded()) {
            ticker.stop();
            activity.finish();
        } else if (game.isIdle()) {
            queueEvent(handleEvents);
        } else {
            renderer.setDueFrame(nanos);
            requestRender();
        }
    }

    private void send(PlatformEvent event) {
        if (!released) {
            game.post(event);
        }
    }

    /** Waits for the game to handle an event. The render thread runs queued work even with no surface to draw on. */
    private void deliverNow(Lifecycle change) {
        send(change);
        CountDownLatch handled = new CountDownLatch(1);
        queueEvent(handleEvents);
        queueEvent(handled::countDown);
        try {
            if (!handled.await(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)) {
                AndroidGame.warn("The game thread is stuck in a long frame or callback, so saves may not be written.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
