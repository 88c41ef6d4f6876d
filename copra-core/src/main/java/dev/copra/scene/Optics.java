package dev.copra.scene;

import dev.copra.graphics.internal.Section;
import dev.copra.math.Affine;
import dev.copra.math.Vec2;
import dev.copra.math.internal.Box;
import dev.copra.math.internal.Matrix;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries points between the screen and the world through cameras, and past clips and masks. */
final class Optics {
    private Optics() {}

    /** Returns the nearest node with cameras, going up from and including this one, or null. */
    static @Nullable Node viewerOf(@Nullable Node node) {
        Node above = node;
        while (above != null && !Wrapping.hasCameras(above)) {
            above = above.parent;
        }
        return above;
    }

    /** Returns where a node's world is shown, through the first camera at each level. */
    static Affine worldToScreen(@Nullable Node node) {
        Node viewer = viewerOf(node);
        return viewer == null
                ? Affine.IDENTITY
                : worldToScreen(viewer, Wrapping.of(viewer).cameras.get(0));
    }

    static Affine worldToScreen(Node viewer, Camera camera) {
        return through(viewer, camera).then(worldToScreen(viewer.parent));
    }

    /** Returns each place where a node's world is shown, through every camera at every level. */
    static List<Affine> allWaysToScreen(@Nullable Node node) {
        List<Affine> ways = new ArrayList<>();
        Node viewer = viewerOf(node);
        if (viewer == null) {
            ways.add(Affine.IDENTITY);
            return ways;
        }
        for (Affine onwards : allWaysToScreen(viewer.parent)) {
            for (Camera camera : Wrapping.of(viewer).cameras) {
                ways.add(through(viewer, camera).then(onwards));
            }
        }
        return ways;
    }

    /**
     * Returns the way from the screen to a node's world, through the frontmost cameras that cover a point of the
     * screen, or null if it is outside their viewports.
     */
    static @Nullable Affine screenToWorldAt(@Nullable Node node, float screenX, float screenY) {
        Node viewer = viewerOf(node);
        if (viewer == null) {
            return Affine.IDENTITY;
        }
        Affine outer = screenToWorldAt(viewer.parent, screenX, screenY);
        if (outer == null) {
            return null;
        }
        Vec2 point = outer.then(viewer.getNodeToWorldTransform().inverse()).apply(screenX, screenY);
        List<Camera> cameras = Wrapping.of(viewer).cameras;
        for (int i = cameras.size() - 1; i >= 0; i--) {
            if (shows(cameras.get(i).focus(), point.x(), point.y())) {
                return outer.then(through(viewer, cameras.get(i)).inverse());
            }
        }
        return null;
    }

    /**
     * Finds the box that the screen, or the cameras further out, would show of a node if it had no camera itself. A
     * scene stands for the screen, wherever a transition moves it. Returns false if the node has no area.
     */
    static boolean findScreenIn(Node node, Box out, Matrix scratch) {
        Node viewer = viewerOf(node.parent);
        scratch.set(1, 0, 0, 1, 0, 0);
        for (Node above = node; above != null && above != viewer && !(above instanceof Scene); above = above.parent) {
            scratch.then(above.localMatrix(node.stage.matrix));
        }
        if (!scratch.invert()) {
            return false;
        }
        if (viewer == null) {
            out.set(node.stage.view.getVisibleRect());
        } else {
            Wrapping.of(viewer).findSeen(out);
        }
        out.transform(scratch);
        return true;
    }

    /** Returns how much cameras magnify a node, in the view in which they do so most. */
    static float greatestZoom(Node node) {
        float zoom = 1;
        for (Node viewer = viewerOf(node); viewer != null; viewer = viewerOf(viewer.parent)) {
            zoom *= Wrapping.of(viewer).closestCamera().getZoom();
        }
        return zoom;
    }

    /** Tells whether a point in a node's own space gets past every clip, mask and viewport on and above that node. */
    static boolean reachesScreen(Node node, float x, float y) {
        if (!node.has(Flags.WRAPPED)) {
            return reachesFromParent(node, x, y);
        }
        Wrapping wrapping = Wrapping.of(node);
        boolean hidden = wrapping.stencil;
        for (int i = 0; i < wrapping.wrappers.size(); i++) {
            hidden |= wrapping.wrappers.get(i).hides(x, y);
        }
        for (int i = 0; !hidden && i < wrapping.cameras.size(); i++) {
            Section.Lens lens = wrapping.cameras.get(i).focus();
            float shownX = lens.transform.mapX(x, y);
            float shownY = lens.transform.mapY(x, y);
            if (shows(lens, shownX, shownY) && reachesFromParent(node, shownX, shownY)) {
                return true;
            }
        }
        return !hidden && wrapping.cameras.isEmpty() && reachesFromParent(node, x, y);
    }

    private static boolean reachesFromParent(Node node, float x, float y) {
        Matrix outwards = node.localMatrix(node.stage.matrix);
        return node.parent == null || reachesScreen(node.parent, outwards.mapX(x, y), outwards.mapY(x, y));
    }

    private static boolean shows(Section.Lens lens, float x, float y) {
        return !lens.clips || lens.viewport.contains(x, y);
    }

    /** Returns the way from the world within a camera to the world around it. */
    private static Affine through(Node viewer, Camera camera) {
        Affine toWorld = viewer.getNodeToWorldTransform();
        Affine toViewer = toWorld.inverse();
        // A node that is scaled to nothing is one point, which its camera cannot move.
        return Float.isNaN(toViewer.a())
                ? Affine.IDENTITY
                : toViewer.then(camera.focus().transform.toAffine()).then(toWorld);
    }
}
