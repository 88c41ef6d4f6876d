package dev.copra.nodes;

import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.math.Vec2;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reports a touch that begins and ends on one link. Touches on the rest of the label go to whatever is behind. */
final class LinkListener implements TouchListener {
    private final Label label;
    private final Consumer<String> callback;
    private @Nullable String pressed;

    LinkListener(Label label, Consumer<String> callback) {
        this.label = label;
        this.callback = callback;
    }

    @Override
    public boolean onTouchBegan(Touch touch) {
        if (pressed != null) {
            return false;
        }
        pressed = linkUnder(touch);
        return pressed != null;
    }

    @Override
    public void onTouchEnded(Touch touch) {
        String link = pressed;
        pressed = null;
        if (link != null && link.equals(linkUnder(touch))) {
            callback.accept(link);
        }
    }

    @Override
    public void onTouchCancelled(Touch touch) {
        pressed = null;
    }

    private @Nullable String linkUnder(Touch touch) {
        if (!label.isHitAt(touch.x(), touch.y())) {
            return null;
        }
        Vec2 point = label.convertToNodeSpace(touch.x(), touch.y());
        return label.getLinkAt(point.x(), point.y());
    }
}
