package dev.copra.actions;

import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import dev.copra.time.Handle;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Happens once and takes no time. */
final class Instant extends Description {
    private final String name;
    private final Consumer<Node> effect;
    private final String oppositeName;
    private final Consumer<Node> opposite;

    /** The factory to name in the error if this acts only on sprites, and otherwise null. */
    private final @Nullable String spriteFactory;

    /** Makes an instant that is its own reverse. */
    Instant(String name, Consumer<Node> effect) {
        this(name, effect, name, effect, null);
    }

    Instant(String name, Consumer<Node> effect, String oppositeName, Consumer<Node> opposite) {
        this(name, effect, oppositeName, opposite, null);
    }

    private Instant(
            String name,
            Consumer<Node> effect,
            String oppositeName,
            Consumer<Node> opposite,
            @Nullable String spriteFactory) {
        super(0);
        this.name = name;
        this.effect = effect;
        this.oppositeName = oppositeName;
        this.opposite = opposite;
        this.spriteFactory = spriteFactory;
    }

    static Instant onSprite(String factory, Consumer<Sprite> effect, Consumer<Sprite> opposite) {
        return new Instant(
                factory,
                node -> effect.accept((Sprite) node),
                factory,
                node -> opposite.accept((Sprite) node),
                factory);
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
    String describe() {
        return name;
    }

    @Override
    public Description reversed() {
        return new Instant(oppositeName, opposite, name, effect, spriteFactory);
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
