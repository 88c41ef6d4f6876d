package dev.copra.scene;

import dev.copra.graphics.internal.Section;
import dev.copra.scene.internal.Probe;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Leads from the display list back to the nodes, which no frame needs and so nothing keeps. */
final class OwnerIndex implements Probe.Owners {
    private final @Nullable Node[] bySlot;
    private final Map<Integer, Node> byMeshGroup = new HashMap<>();
    private final IdentityHashMap<Section, Node> bySection = new IdentityHashMap<>();

    OwnerIndex(Stage stage) {
        bySlot = new Node[stage.quads.centers().size()];
        for (Node root : stage.roots) {
            add(root);
        }
    }

    @Override
    public @Nullable Node ofSlot(int slot) {
        return slot < bySlot.length ? bySlot[slot] : null;
    }

    @Override
    public @Nullable Node ofMeshGroup(int group) {
        return byMeshGroup.get(group);
    }

    @Override
    public @Nullable Node ofSection(Section section) {
        return bySection.get(section);
    }

    private void add(Node node) {
        if (node instanceof CanvasNode canvas) {
            byMeshGroup.put(canvas.group(), canvas);
        } else if (node instanceof DrawableNode drawable) {
            for (int quad = 0; quad < drawable.slotCount(); quad++) {
                bySlot[drawable.slotOf(quad)] = drawable;
            }
        }
        if (node.has(Flags.WRAPPED)) {
            Wrapping wrapping = Wrapping.of(node);
            bySection.put(wrapping.viewed, node);
            for (DrawModifier wrapper : wrapping.wrappers) {
                bySection.put(wrapper.section(), node);
            }
        }
        for (int i = 0; i < node.getChildCount(); i++) {
            add(node.getChild(i));
        }
    }
}
