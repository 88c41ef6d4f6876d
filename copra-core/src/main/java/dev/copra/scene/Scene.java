package dev.copra.scene;

import dev.copra.assets.AssetScope;
import dev.copra.math.Size;
import org.jspecify.annotations.Nullable;

/**
 * The root of a tree of nodes: one screen of the game. The {@link Director} shows one at a time. A scene is as large as
 * the view's design size and follows it, so normalized positions in a scene are fractions of the screen.
 */
public class Scene extends Node {
    private int viewVersion = stage.viewVersion;
    private @Nullable AssetScope assetScope;

    public Scene() {
        setAnchorPoint(0.5f, 0.5f);
        setIgnoreAnchorPointForPosition(true);
        fitView();
        stage.loadingScenes.credit(this);
    }

    /**
     * Returns the scope that closes when this scene has left both the stack and the screen. It holds only what is loaded
     * through it: a plain {@code new Sprite(path)} goes to the game, unless this scope already holds that picture.
     */
    public final AssetScope assetScope() {
        stage.checkThread();
        if (assetScope == null || assetScope.isClosed()) {
            assetScope = stage.director.assets().newScope(toString());
        }
        return assetScope;
    }

    final boolean hasAssetScope() {
        return assetScope != null && !assetScope.isClosed();
    }

    final void closeAssetScope() {
        if (assetScope != null) {
            assetScope.close();
        }
    }

    /** Tells whether the view has changed since this scene was made or last on screen, and forgets that it has. */
    final boolean catchUpWithView() {
        boolean missed = viewVersion != stage.viewVersion;
        viewVersion = stage.viewVersion;
        return missed;
    }

    final void fitView() {
        Size size = stage.view.getDesignSize();
        setContentSize(size.width(), size.height());
    }
}
