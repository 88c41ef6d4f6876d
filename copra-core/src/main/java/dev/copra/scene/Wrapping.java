package dev.copra.scene;

import dev.copra.graphics.internal.Section;
import dev.copra.math.internal.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The enabled {@link DrawModifier wrappers} of one node, whose {@link Flags#WRAPPED} says that it has any. */
final class Wrapping {
    /** From the inside out. All are within the cameras, and so move with what those show. */
    final List<DrawModifier> wrappers = new ArrayList<>();

    /** Back to front. */
    final List<Camera> cameras = new ArrayList<>();

    final Section.Viewed viewed = new Section.Viewed();

    /** Whether the node gives a mask its shape, and so is not drawn in the ordinary way. */
    boolean stencil;

    private final Node node;
    private final Box seen = new Box();
    private final Box seenByOne = new Box();

    private Wrapping(Node node) {
        this.node = node;
    }

    static Wrapping of(Node node) {
        NodeExtras extras = node.extras();
        if (extras.wrapping == null) {
            extras.wrapping = new Wrapping(node);
        }
        return extras.wrapping;
    }

    static boolean hasCameras(Node node) {
        return node.has(Flags.WRAPPED) && !of(node).cameras.isEmpty();
    }

    static void setStencil(Node node, boolean stencil) {
        of(node).stencil = stencil;
        rebuild(node);
    }

    /** Call this when a wrapper comes or goes. */
    static void rebuild(Node node) {
        Wrapping wrapping = of(node);
        wrapping.collect();
        node.set(Flags.WRAPPED, wrapping.stencil || !wrapping.wrappers.isEmpty() || !wrapping.cameras.isEmpty());
        if (wrapping.cameras.isEmpty() && node.has(Flags.GROUPED)) {
            node.stage.groups.setSeen(Objects.requireNonNull(node.children()).group, null);
        }
        node.stage.redraw(node);
        node.stage.reordered(node);
    }

    /** Returns the camera that magnifies most. There must be one. */
    Camera closestCamera() {
        Camera closest = cameras.get(0);
        for (int i = 1; i < cameras.size(); i++) {
            closest = cameras.get(i).getZoom() > closest.getZoom() ? cameras.get(i) : closest;
        }
        return closest;
    }

    /** Brings the cameras' lenses up to date, and finds the box around all that they show, if there are any. */
    void findSeen(Box out) {
        for (int i = 0; i < cameras.size(); i++) {
            cameras.get(i).findVisibleBox(i == 0 ? out : seenByOne);
            if (i > 0) {
                out.include(seenByOne);
            }
        }
    }

    /** Fills in the sections for the frame about to be drawn. */
    void refresh() {
        viewed.toWorld.set(node.worldMatrix());
        for (int i = 0; i < wrappers.size(); i++) {
            wrappers.get(i).section().toWorld.set(viewed.toWorld);
            wrappers.get(i).refresh(node);
        }
        findSeen(seen);
        if (!cameras.isEmpty() && node.has(Flags.GROUPED)) {
            seen.transform(viewed.toWorld);
            node.stage.groups.setSeen(Objects.requireNonNull(node.children()).group, seen);
        }
    }

    private void collect() {
        wrappers.clear();
        cameras.clear();
        viewed.lenses.clear();
        Behaviours behaviours = node.behavioursIfAny();
        for (Component component : behaviours == null ? List.<Component>of() : behaviours.components()) {
            if (component instanceof DrawModifier wrapper && component.isEnabled()) {
                wrappers.add(wrapper);
            } else if (component instanceof Camera camera && component.isEnabled()) {
                cameras.add(camera);
                viewed.lenses.add(camera.lens);
            }
        }
    }
}
