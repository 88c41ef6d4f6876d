package dev.copra.scene;

import dev.copra.time.Handle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the children of its node in order of height, the lowest in front, as top-down games need. It goes by position,
 * so anchor each child at its feet. A higher z order still comes in front.
 */
public final class YSort extends Component {
    private @Nullable Handle watch;

    public YSort() {}

    @Override
    protected void onAdd() {
        watch = getOwner().watchSight(sight -> sort());
    }

    @Override
    protected void onRemove() {
        Objects.requireNonNull(watch).cancel();
    }

    private void sort() {
        Node node = getOwner();
        Children children = node.children();
        if (isEnabled() && children != null && children.sortByHeight(node.stage.sorter)) {
            node.stage.reordered(node);
        }
    }
}
