package dev.copra.actions;

import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import dev.copra.time.Handle;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Happens once and takes no time. */
final class Instant extends Description {
    private final Consumer<Node> effect;
    private final Consumer<Node> opposite;

    /** The factory to name in the error if this acts only on sprites, and otherwise null. */
    private final @Nullable String spriteFactory;

    /** Makes an instant that is its own reverse. */
    Instant(Consumer<Node> effect) {
        this(effect, effect, null);
    }

    Instant(Consumer<Node> effect, Consumer<Node> opposite) {
        this(effect, opposite, null);
    }

    private Instant(Consumer<Node> effect, Consumer<Node> opposite, @Nullable String spriteFactory) {
        super(0);
        this.effect = effect;
        this.opposite = opposite;
        this.spriteFactory = spriteFactory;
    }

    static Instant onSprite(String factory, Consumer<Sprite> effect, Consumer<Sprite> opposite) {
        return new Instant(node -> effect.accept((Sprite) node), node -> opposite.accept((Sprite) node), factory);
    }

    void checkTarget(Node node) {
        if (spriteFactory != null) {
            requireSprite(node, spriteFactory);
        }
    }

    void perform(Node node) {
        effect.accept(node);
    }

    @Override
    public Description reversed() {
        return new Instant(opposite, effect, spriteFactory);
    }

    @Override
    boolean flatten(Program.Builder out) {
        return out.add(this);
    }

    @Override
    Playback playOn(Node node) {
        checkTarget(node);
        return new Playback() {
            private boolean due;

            @Override
            public void begin() {
                due = true;
            }

            @Override
            public void seek(double time, Handle run) {
                if (due) {
                    due = false;
                    perform(node);
                }
            }
        };
    }
}
