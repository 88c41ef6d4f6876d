package dev.copra.app.internal;

import dev.copra.platform.internal.PlatformEvent;
import dev.copra.scene.Director;

/** Passes every call on, so that a wrapper need only override what it changes. */
public abstract class ForwardingGame implements RunningGame {
    protected ForwardingGame() {}

    protected abstract RunningGame inner();

    @Override
    public Director director() {
        return inner().director();
    }

    @Override
    public void post(PlatformEvent event) {
        inner().post(event);
    }

    @Override
    public boolean frame(long nowNanos) {
        return inner().frame(nowNanos);
    }

    @Override
    public void handleEvents() {
        inner().handleEvents();
    }

    @Override
    public void redraw() {
        inner().redraw();
    }

    @Override
    public boolean isIdle() {
        return inner().isIdle();
    }

    @Override
    public boolean hasEnded() {
        return inner().hasEnded();
    }

    @Override
    public void beforeEdit() {
        inner().beforeEdit();
    }

    @Override
    public void moveToCurrentThread() {
        inner().moveToCurrentThread();
    }

    @Override
    public void close() {
        inner().close();
    }
}
