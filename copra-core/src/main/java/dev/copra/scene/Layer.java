package dev.copra.scene;

/** A root that stays on screen in front of the scenes. */
final class Layer extends Scene {
    /** Makes a layer, and starts it running in front of all that is on screen. */
    static Layer open() {
        Layer layer = new Layer();
        layer.stage.show(layer, layer.stage.roots.size());
        Lifecycle.enter(layer);
        Lifecycle.settle(layer);
        return layer;
    }

    void close() {
        Lifecycle.announceExit(this);
        Lifecycle.exit(this);
        stage.hide(this);
        Lifecycle.cleanUp(this);
    }

    @Override
    public String toString() {
        return "the overlay";
    }
}
