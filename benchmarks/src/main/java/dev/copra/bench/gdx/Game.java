package dev.copra.bench.gdx;

/** The game's own work for a frame. */
interface Game {
    void step(float dt);
}
