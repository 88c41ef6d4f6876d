package dev.copra.conformance;

import dev.copra.scene.Scene;

/** A scene that logs what happens to it. */
final class LoggingScene extends Scene {
    private final String id;
    private final Log log;

    LoggingScene(String id, Log log) {
        this.id = id;
        this.log = log;
    }

    @Override
    protected void onEnter() {
        log.trace("lifecycle", "onEnter", id);
    }

    @Override
    protected void onEnterTransitionDidFinish() {
        log.trace("lifecycle", "onEnterTransitionDidFinish", id);
    }

    @Override
    protected void onExitTransitionDidStart() {
        log.trace("lifecycle", "onExitTransitionDidStart", id);
    }

    @Override
    protected void onExit() {
        log.trace("lifecycle", "onExit", id);
    }

    @Override
    protected void onCleanup() {
        log.trace("lifecycle", "cleanup", id);
    }

    @Override
    protected void update(float dt) {
        log.add("update", id, dt);
    }
}
