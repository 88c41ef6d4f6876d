package dev.copra.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What most nodes never have. It is made on demand, which keeps a plain sprite small. */
final class NodeExtras {
    float width;
    float height;
    float anchorX;
    float anchorY;
    float skewX;
    float skewY;
    float rotationY;
    float normalizedX;
    float normalizedY;
    float globalZ;
    boolean realTime;
    int tag = Node.NO_TAG;

    @Nullable
    String name;

    @Nullable
    Children children;

    @Nullable
    Behaviours behaviours;

    @Nullable
    Wrapping wrapping;

    /** Replaced rather than edited, because a watcher may cancel itself. */
    List<Sights.Watch> watches = List.of();
}
