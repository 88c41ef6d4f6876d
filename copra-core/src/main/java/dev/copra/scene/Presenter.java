package dev.copra.scene;

import dev.copra.graphics.internal.DisplayList;
import dev.copra.math.internal.Box;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings the display list up to date with the tree. In a frame where nothing changed it does nothing. */
final class Presenter {
    // The pixels to a unit of the world, on whatever is being prepared.
    float pixelsAcross;
    float pixelsUp;

    private final Stage stage;
    private final DisplayList list;
    private final OrderBuilder builder;
    private final List<QuadSlots> staleQuads = new ArrayList<>();
    private boolean orderStale;
    private boolean busy;
    private boolean displaced;

    // For drawing into textures, which many games never do.
    private @Nullable DisplayList sideList;
    private @Nullable OrderBuilder sideBuilder;

    Presenter(Stage stage, DisplayList list) {
        this.stage = stage;
        this.list = list;
        builder = new OrderBuilder(list.order(), true);
    }

    void invalidateOrder() {
        orderStale = true;
    }

    void buildLater(QuadSlots quads) {
        staleQuads.add(quads);
    }

    /** Makes the screen's list ready to draw. */
    void prepare() {
        pixelsAcross = stage.view.getScaleX();
        pixelsUp = stage.view.getScaleY();
        displaced = false;
        busy = true;
        try {
            stage.sights.tellWatchers();
            buildStaleQuads();
            if (orderStale) {
                orderStale = false;
                rebuildOrder();
            }
            submit(list, builder);
        } finally {
            busy = false;
        }
    }

    /** Makes the screen's list ready again, if drawing into a texture has since taken its place on the GPU. */
    void restore() {
        if (displaced) {
            prepare();
        }
    }

    /** Returns a list that is ready to draw a staged node into an area of its parent's space. */
    DisplayList prepareAlone(Node node, Box area, float pixelsPerUnit) {
        if (sideList == null || sideBuilder == null) {
            sideList = list.newSideList();
            sideBuilder = new OrderBuilder(sideList.order(), false);
        }
        DisplayList side = sideList;
        OrderBuilder walk = sideBuilder;
        pixelsAcross = pixelsPerUnit
                / (node.parent == null ? 1 : node.parent.worldMatrix().stretch());
        pixelsUp = pixelsAcross;
        displaced = true;
        busy = true;
        try {
            stage.sights.tellWatchersWithin(node, area, pixelsPerUnit);
            buildStaleQuads();
            walk.clear();
            walk.walkFrom(node);
            side.order().finish();
            submit(side, walk);
        } finally {
            busy = false;
        }
        return side;
    }

    /** Tells whether game code is being called from in here, when no other list can be prepared. */
    boolean isBusy() {
        return busy;
    }

    private void buildStaleQuads() {
        for (int i = 0; i < staleQuads.size(); i++) {
            staleQuads.get(i).build();
        }
        staleQuads.clear();
    }

    private void rebuildOrder() {
        builder.clear();
        for (int i = 0; i < stage.roots.size(); i++) {
            if (stage.roots.get(i).isVisible()) {
                builder.walkFrom(stage.roots.get(i));
            }
        }
        list.order().finish();
    }

    /** Uploads before any canvas paints, so that what its code does to the tree cannot tear this frame. */
    private void submit(DisplayList ready, OrderBuilder itsBuilder) {
        itsBuilder.refreshSections();
        ready.resolve(stage.view.getVisibleRect());
        stage.renderer.upload(ready);
        ready.paintDrawings();
    }
}
