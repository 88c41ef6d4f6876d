package dev.copra.scene;

import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.MeshSearch;
import dev.copra.graphics.internal.Projection;
import dev.copra.graphics.internal.Renderer;
import dev.copra.math.Affine;
import dev.copra.math.Rect;
import dev.copra.math.internal.Box;
import dev.copra.scene.internal.Probe;
import dev.copra.time.internal.Activity;
import dev.copra.time.internal.PhaseWatch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Answers an inspector's questions about one game. */
final class StageProbe implements Probe {
    private final Stage stage;
    private final MainLoop loop;

    StageProbe(Stage stage, MainLoop loop) {
        this.stage = stage;
        this.loop = loop;
    }

    @Override
    public List<Scene> roots() {
        return Collections.unmodifiableList(stage.roots);
    }

    @Override
    public boolean isLayer(Node root) {
        return root instanceof Layer;
    }

    @Override
    public List<Component> componentsOf(Node node) {
        Behaviours behaviours = node.behavioursIfAny();
        return behaviours == null ? List.of() : Collections.unmodifiableList(behaviours.components());
    }

    @Override
    public List<Activity> activitiesOf(Node node) {
        List<Activity> found = new ArrayList<>();
        if (node.actions != null) {
            node.actions.describeChain(found);
        }
        Behaviours behaviours = node.behavioursIfAny();
        if (behaviours != null) {
            behaviours.describeTasks(found);
        }
        return found;
    }

    @Override
    public int countActivities(Node node) {
        Behaviours behaviours = node.behavioursIfAny();
        return node.getActionCount() + (behaviours == null ? 0 : behaviours.countTasks());
    }

    @Override
    public List<Node> nodesAt(float screenX, float screenY) {
        return new Picker(stage, screenX, screenY).pick();
    }

    @Override
    public List<Affine> viewsOf(Node node) {
        List<Affine> views = Optics.allWaysToScreen(node);
        views.replaceAll(node.getNodeToWorldTransform()::then);
        return views;
    }

    @Override
    public Rect extentOf(Node node) {
        Rect content = new Rect(0, 0, node.getWidth(), node.getHeight());
        if (content.width() > 0 && content.height() > 0) {
            return content;
        }
        Rect drawn = null;
        if (node instanceof CanvasNode canvas && canvas.isShown()) {
            drawn = MeshSearch.extentOf(stage.displayList.mesh(), canvas.group());
        } else if (node instanceof QuadsNode quads) {
            drawn = extentOfQuads(quads);
        }
        return drawn == null ? content : drawn;
    }

    @Override
    public Owners findOwners() {
        return new OwnerIndex(stage);
    }

    @Override
    public List<ManagedTexture> textures() {
        Set<ManagedTexture> all = new LinkedHashSet<>(stage.renderer.residents());
        all.addAll(stage.textures.ofAssets());
        return new ArrayList<>(all);
    }

    @Override
    public PhaseWatch phases() {
        return stage.scheduler.phases();
    }

    @Override
    public Renderer renderer() {
        return stage.renderer;
    }

    @Override
    public void setPlacement(@Nullable UnaryOperator<Projection> placement) {
        loop.placement = placement;
    }

    @Override
    public void edit(Runnable change) {
        Director previous = loop.bind();
        try {
            change.run();
        } finally {
            loop.unbind(previous);
        }
    }

    private @Nullable Rect extentOfQuads(QuadsNode node) {
        var all = new Box();
        var one = new Box();
        boolean any = false;
        for (int quad = 0; quad < node.slotCount(); quad++) {
            if (stage.quads.findBox(node.slotOf(quad), one)) {
                if (any) {
                    all.include(one);
                } else {
                    all.set(one);
                }
                any = true;
            }
        }
        return any ? new Rect(all.left, all.bottom, all.width(), all.height()) : null;
    }
}
