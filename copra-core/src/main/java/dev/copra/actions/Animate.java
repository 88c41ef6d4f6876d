package dev.copra.actions;

import dev.copra.graphics.Animation;
import dev.copra.graphics.SpriteFrame;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import dev.copra.time.Handle;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Shows an animation's frames on a sprite. */
final class Animate extends Description {
    private final Animation animation;
    private final @Nullable BiConsumer<Sprite, Map<String, Object>> listener;

    Animate(Animation animation, @Nullable BiConsumer<Sprite, Map<String, Object>> listener) {
        super(animation.loops() == Animation.FOREVER ? Time.ENDLESS : animation.duration() * animation.loops());
        if (isEndless() && animation.duration() < Repeat.SHORTEST_ENDLESS_LAP) {
            throw new IllegalArgumentException("An endless animation must take some time. Lengthen its frames.");
        }
        this.animation = animation;
        this.listener = listener;
    }

    @Override
    String describe() {
        int frames = animation.frames().size();
        return "animate(" + frames + (frames == 1 ? " frame)" : " frames)");
    }

    @Override
    public Description reversed() {
        return new Animate(animation.reversed(), listener);
    }

    @Override
    Playback playOn(Node node) {
        return new Showing(requireSprite(node, "animate"));
    }

    private final class Showing implements Playback {
        private final Sprite sprite;
        private final int count = animation.frames().size();
        private @Nullable SpriteFrame original;

        /** How many frames have had their notifications, counted through all the loops. */
        private long announced;

        Showing(Sprite sprite) {
            this.sprite = sprite;
        }

        @Override
        public void begin() {
            original = animation.restoresOriginalFrame() ? sprite.getFrame() : null;
            announced = 0;
        }

        @Override
        public void seek(double time, Handle run) {
            long loop = (long) (Math.max(0, time + Time.SLACK) / animation.duration());
            loop = isEndless() ? loop : Math.min(loop, animation.loops() - 1);
            int index = animation.indexAt(time - loop * animation.duration());
            // A long step passes frames that are never drawn. Their notifications still come, in order.
            while (listener != null && announced <= loop * count + index) {
                int passed = (int) (announced++ % count);
                if (!animation.notification(passed).isEmpty()) {
                    sprite.setFrame(animation.frames().get(passed));
                    listener.accept(sprite, animation.notification(passed));
                    if (!run.isActive()) {
                        return;
                    }
                }
            }
            sprite.setFrame(
                    original != null && time == seconds
                            ? original
                            : animation.frames().get(index));
        }

        @Override
        public void interrupt() {
            if (original != null) {
                sprite.setFrame(original);
            }
        }
    }
}
