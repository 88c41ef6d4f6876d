package dev.copra.bench.api;

/** One engine playing one scenario. A new one has drawn its scene, and no game time has passed. */
public interface Contender extends AutoCloseable {
    int WIDTH = 1280;
    int HEIGHT = 720;
    float FRAME_SECONDS = 1 / 60f;

    /** Runs a frame, game code included. In a touch scenario it dispatches one tap instead. */
    void step(float dt);

    /** Draws the scene as it is. */
    void redraw();

    /** Hides the scenario's labels, if it has any. */
    void hideText();

    @Override
    void close();
}
