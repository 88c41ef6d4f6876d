package dev.copra.desktop.internal;

import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Makes Ctrl+C or a termination signal end the game as closing its window does, with its saves flushed. */
final class QuitOnShutdown implements AutoCloseable {
    /** A game that hangs must not make its process impossible to stop. */
    private static final long GRACE_SECONDS = 5;

    private final CountDownLatch ended = new CountDownLatch(1);
    private final Thread gameThread = Thread.currentThread();
    private final Thread hook = new Thread(this::quitAndWait, "copra-quit");

    private volatile Runnable quit = () -> {};
    private volatile boolean signalled;

    /** Create it on the game thread, and close it when everything that the game used has been closed. */
    QuitOnShutdown() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Sets how to ask the game to end, from another thread. */
    void quitWith(Runnable quit) {
        this.quit = quit;
        if (signalled) {
            quit.run(); // The signal came while the window was opening.
        }
    }

    @Override
    public void close() {
        ended.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and has just been released.
        }
    }

    private void quitAndWait() {
        if (gameCalledExit()) {
            return;
        }
        signalled = true;
        quit.run();
        try {
            if (!ended.await(GRACE_SECONDS, TimeUnit.SECONDS)) {
                System.err.println("The game did not end within " + GRACE_SECONDS + " seconds, so it was stopped.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Then its thread is waiting for this hook, and will never run another frame. */
    private boolean gameCalledExit() {
        return Arrays.stream(gameThread.getStackTrace())
                .anyMatch(call -> call.getClassName().equals(Runtime.class.getName())
                        && call.getMethodName().equals("exit"));
    }
}
