package dev.copra.checks.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.graphics.PixelFormat;
import android.opengl.GLSurfaceView;
import android.os.Bundle;
import android.os.Looper;
import android.view.InputDevice;
import android.view.MotionEvent;
import android.view.ViewGroup;
import dev.copra.android.CopraActivity;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.rules.ExternalResource;
import org.robolectric.Robolectric;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.shadows.ShadowChoreographer;
import org.robolectric.shadows.ShadowLog;

/** Does to an activity what Android and a player would. The test's thread is the UI thread, and it turns the clock. */
public final class Phone extends ExternalResource {
    public static final int WIDTH = 640;
    public static final int HEIGHT = 360;

    /** Only a test that is failing waits this long. */
    static final long PATIENCE_SECONDS = 60;

    private final List<Throwable> crashes = new CopyOnWriteArrayList<>();
    private Thread.UncaughtExceptionHandler formerHandler;
    private ActivityController<? extends CopraActivity> controller;
    private Duration refresh = Duration.ofMillis(20);

    @Override
    protected void before() {
        formerHandler = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, crash) -> crashes.add(crash));
        ShadowChoreographer.setPaused(true);
        ShadowChoreographer.setFrameDelay(refresh);
        MesaEgl.reset();
        Speaker.unplug();
    }

    @Override
    protected void after() {
        try {
            if (controller != null && crashes.isEmpty()) {
                controller.get().finish();
                controller.close();
            }
        } finally {
            Thread.setDefaultUncaughtExceptionHandler(formerHandler);
        }
        assertThat(crashes).isEmpty();
    }

    public void launch(Class<? extends CopraActivity> type) {
        launchWithoutSurface(type);
        showSurface(WIDTH, HEIGHT);
        refresh(1);
    }

    public void launchWithoutSurface(Class<? extends CopraActivity> type) {
        controller = Robolectric.buildActivity(type).setup();
    }

    public ActivityController<? extends CopraActivity> controller() {
        return controller;
    }

    public CopraActivity activity() {
        return controller.get();
    }

    public GLSurfaceView view() {
        return (GLSurfaceView)
                activity().<ViewGroup>findViewById(android.R.id.content).getChildAt(0);
    }

    public void showSurface(int width, int height) {
        MesaEgl.width = width;
        MesaEgl.height = height;
        view().surfaceCreated(view().getHolder());
        view().surfaceChanged(view().getHolder(), PixelFormat.OPAQUE, width, height);
        settle();
    }

    public void pressHome() {
        controller.windowFocusChanged(false).pause().stop();
        view().surfaceDestroyed(view().getHolder());
    }

    public void returnToGame() {
        controller.restart().resume().windowFocusChanged(true);
        showSurface(MesaEgl.width, MesaEgl.height);
    }

    /** Destroys the activity and makes another, as a change of configuration does. */
    public void recreate() {
        // Step by step, because Robolectric's own recreate cannot wait for a screen that refreshes only on request.
        Bundle state = new Bundle();
        controller
                .windowFocusChanged(false)
                .pause()
                .stop()
                .saveInstanceState(state)
                .destroy();
        controller = Robolectric.buildActivity(activity().getClass()).setup(state);
        shadowOf(Looper.getMainLooper()).idleFor(refresh);
        controller.windowFocusChanged(true);
        showSurface(MesaEgl.width, MesaEgl.height);
    }

    /** Has the driver report a lost context at the next swap. */
    public void loseContext() {
        MesaEgl.loseContext = true;
        view().requestRender();
        settle();
    }

    public int contextsMade() {
        return MesaEgl.CONTEXTS.get();
    }

    public int swaps() {
        return MesaEgl.SWAPS.get();
    }

    /** Sets the time between refreshes. Robolectric's screen counts in whole milliseconds. */
    public void setRefreshMillis(int milliseconds) {
        refresh = Duration.ofMillis(milliseconds);
        ShadowChoreographer.setFrameDelay(refresh);
    }

    /** Lets the screen refresh, 50 times to a second unless told otherwise, and the game keep up with it. */
    public void refresh(int times) {
        MesaEgl.unseen = true;
        for (int i = 0; i < times; i++) {
            shadowOf(Looper.getMainLooper()).idleFor(refresh);
            settle();
        }
        MesaEgl.unseen = false;
    }

    /** Returns what the game draws now, with no time passing. */
    public BufferedImage screenshot() {
        MesaEgl.captured = null;
        MesaEgl.capture = true;
        view().requestRender();
        settle();
        MesaEgl.capture = false;
        assertThat(MesaEgl.captured).as("the picture").isNotNull();
        return MesaEgl.captured;
    }

    public void tap(float x, float y) {
        touch(MotionEvent.ACTION_DOWN, 0, new Pointer(0, x, y));
        touch(MotionEvent.ACTION_UP, 0, new Pointer(0, x, y));
    }

    public record Pointer(int id, float x, float y) {}

    /** Sends an event and recycles it at once, as Android does. */
    public void touch(int action, int flags, Pointer... pointers) {
        MotionEvent event = motion(InputDevice.SOURCE_TOUCHSCREEN, action, flags, 0, pointers);
        view().dispatchTouchEvent(event);
        event.recycle();
    }

    public void mouse(int action, float x, float y, float scroll) {
        view().dispatchGenericMotionEvent(motion(InputDevice.SOURCE_MOUSE, action, 0, scroll, new Pointer(0, x, y)));
    }

    public <T> T onGameThread(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        view().queueEvent(task);
        await(task::isDone);
        try {
            return task.get();
        } catch (ExecutionException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    public List<String> warnings() {
        return ShadowLog.getLogsForTag("Copra").stream().map(item -> item.msg).toList();
    }

    /** Waits for the game thread to die of an exception, and returns that. */
    public Throwable awaitCrash() {
        shadowOf(Looper.getMainLooper()).idleFor(refresh);
        waitUntil(() -> !crashes.isEmpty());
        controller = null;
        return crashes.remove(0);
    }

    /** Waits for another thread, and gives up at once if one has crashed. */
    public void await(BooleanSupplier condition) {
        waitUntil(() -> condition.getAsBoolean() || !crashes.isEmpty());
        if (!crashes.isEmpty()) {
            throw new AssertionError("A thread crashed.", crashes.get(0));
        }
    }

    /** Waits until the render thread has done all that it has been given, and is waiting for more. */
    private void settle() {
        // It runs queued work before it draws, and waits on its monitor only when there is neither.
        Thread renderThread = onGameThread(Thread::currentThread);
        await(() -> isWaitingForWork(renderThread));
    }

    private static boolean isWaitingForWork(Thread thread) {
        StackTraceElement[] stack = thread.getState() == Thread.State.WAITING ? thread.getStackTrace() : null;
        for (int i = 1; stack != null && i < stack.length; i++) {
            if (stack[i - 1].getMethodName().equals("wait")
                    && stack[i].getMethodName().endsWith("guardedRun")) {
                return true;
            }
        }
        return false;
    }

    private static void waitUntil(BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - deadline)
                    .as("nanoseconds past the deadline")
                    .isNegative();
            LockSupport.parkNanos(100_000);
        }
    }

    private static MotionEvent motion(int source, int action, int flags, float scroll, Pointer... pointers) {
        var properties = new MotionEvent.PointerProperties[pointers.length];
        var places = new MotionEvent.PointerCoords[pointers.length];
        for (int i = 0; i < pointers.length; i++) {
            properties[i] = new MotionEvent.PointerProperties();
            properties[i].id = pointers[i].id();
            places[i] = new MotionEvent.PointerCoords();
            places[i].x = pointers[i].x();
            places[i].y = pointers[i].y();
            places[i].setAxisValue(MotionEvent.AXIS_VSCROLL, scroll);
        }
        return MotionEvent.obtain(0, 0, action, pointers.length, properties, places, 0, 0, 1, 1, 0, 0, source, flags);
    }
}
