package dev.copra.scene.internal;

import dev.copra.scene.Director;

/** The one kind of Director. Being a subclass lets it hand the engine what the public API keeps back. */
public final class EngineDirector extends Director {
    public EngineDirector(Services services) {
        super(services);
    }

    public FrameSteps steps() {
        return frameSteps();
    }
}
