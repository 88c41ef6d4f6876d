package dev.copra.scene;

import dev.copra.assets.AssetScope;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Works out whose code may be asking for an asset. Nothing tells that directly, and while one scene gives way to another
 * it can be either. So all of them are named, and what one of them holds is then kept for each.
 */
final class LoadingScenes {
    private final List<AssetScope> scopes = new ArrayList<>();

    /** The scene whose code alone is taken to be running, because it is being built or is entering. */
    private @Nullable Scene sole;

    /** Takes the loads that follow to be this scene's alone, or with null stops doing so. */
    void credit(@Nullable Scene scene) {
        sole = scene;
    }

    /** A scene that goes on the stack has been built, so the code that follows may be its maker's again. */
    void onStacked(Scene scene) {
        if (sole == scene) {
            sole = null;
        }
    }

    /** Returns the scopes of the scenes that may be loading, in a list that is reused. */
    List<AssetScope> scopesAmong(@Nullable Scene leaving, @Nullable Scene running, @Nullable Scene next) {
        scopes.clear();
        if (sole != null) {
            // It may never be shown, and then nothing would close a scope that was made for it here.
            add(hasScope(sole) ? sole : null);
        } else if (hasScope(leaving) || hasScope(running) || hasScope(next)) {
            add(leaving);
            add(running);
            add(next);
        }
        return scopes;
    }

    private static boolean hasScope(@Nullable Scene scene) {
        return scene != null && scene.hasAssetScope();
    }

    private void add(@Nullable Scene scene) {
        if (scene != null) {
            scopes.add(scene.assetScope());
        }
    }
}
