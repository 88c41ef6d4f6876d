package dev.copra.desktop.internal.services;

import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The threads that load in the background. They start when there is work and end when idle, so nobody closes them. */
public final class AssetThreads {
    private static final int MOST = 4;

    private AssetThreads() {}

    /** Leaves a core to the game. */
    public static Executor create() {
        int count = Math.max(1, Math.min(MOST, Runtime.getRuntime().availableProcessors() - 1));
        var pool = new ThreadPoolExecutor(
                count, count, 2, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), AssetThreads::newThread);
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    private static Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "Copra assets");
        thread.setDaemon(true);
        return thread;
    }
}
