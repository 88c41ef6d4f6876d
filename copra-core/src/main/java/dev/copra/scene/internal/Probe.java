package dev.copra.scene.internal;

import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.Projection;
import dev.copra.graphics.internal.Renderer;
import dev.copra.graphics.internal.Section;
import dev.copra.math.Affine;
import dev.copra.math.Rect;
import dev.copra.scene.Component;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.time.internal.Activity;
import dev.copra.time.internal.PhaseWatch;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What an inspector needs of a game beyond the public API. Nothing here changes the course of the game. */
public interface Probe {
    /** Returns the trees on screen, back to front. */
    List<Scene> roots();

    /** Tells whether a root is the Director's overlay or the stats display's, rather than one of the game's scenes. */
    boolean isLayer(Node root);

    List<Component> componentsOf(Node node);

    /** Returns a node's actions, update and timers, in the order in which they run. */
    List<Activity> activitiesOf(Node node);

    /** Counts a node's {@linkplain #activitiesOf activities}, without allocating. */
    int countActivities(Node node);

    /** Returns the nodes that draw something at a point of the screen, the frontmost first. */
    List<Node> nodesAt(float screenX, float screenY);

    /** Returns the ways from a node's own space to the screen: one for each camera that shows it, or else just one. */
    List<Affine> viewsOf(Node node);

    /** Returns a node's content rectangle, or if that is empty a box around what it draws, in its own space. */
    Rect extentOf(Node node);

    /** Walks the trees to find whose each part of the display list is, as of the latest draw. */
    Owners findOwners();

    /** Returns the textures that are on the GPU, or loaded and waiting for their first draw, in no order. */
    List<ManagedTexture> textures();

    PhaseWatch phases();

    Renderer renderer();

    /** Moves the picture on the surface, unknown to the game. It is applied at each draw, and null puts it back. */
    void setPlacement(@Nullable UnaryOperator<Projection> placement);

    /** Runs code that changes the game, with its Director current. */
    void edit(Runnable change);

    /** The nodes behind the parts of a display list. Each answer is null if that node is not on screen. */
    interface Owners {
        @Nullable
        Node ofSlot(int slot);

        @Nullable
        Node ofMeshGroup(int group);

        @Nullable
        Node ofSection(Section section);
    }
}
