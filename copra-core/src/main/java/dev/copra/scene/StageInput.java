package dev.copra.scene;

import dev.copra.input.internal.InputHost;
import dev.copra.scene.internal.Services;
import org.jspecify.annotations.Nullable;

/** Lends the stage's listeners and the game's saves to gamepads and named actions. */
final class StageInput implements InputHost {
    private final Stage stage;
    private final Services services;

    StageInput(Stage stage, Services services) {
        this.stage = stage;
        this.services = services;
    }

    @Override
    public boolean offer(Object event) {
        return stage.events.offer(event);
    }

    @Override
    public boolean isBlocked() {
        return stage.director.isStopped() || stage.director.isInTransition();
    }

    @Override
    public @Nullable String load(String key) {
        return services.saves().has(key) ? services.saves().getString(key, "") : null;
    }

    @Override
    public void store(String key, @Nullable String text) {
        if (text == null) {
            services.saves().remove(key);
        } else {
            services.saves().putString(key, text);
        }
    }

    @Override
    public void warn(String message) {
        services.warnings().accept(message);
    }
}
