package dev.copra.dev.internal.watch;

import dev.copra.assets.AssetScope;
import dev.copra.assets.internal.Rebuild;
import dev.copra.assets.internal.Rebuild.Pair;
import dev.copra.graphics.Shader;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.nodes.Label;
import dev.copra.nodes.NineSlice;
import dev.copra.particles.ParticleEffect;
import dev.copra.scene.Node;
import dev.copra.scene.ParticleEmitter;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.scene.internal.EngineDirector;
import dev.copra.sheets.SpriteSheet;
import dev.copra.text.Font;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Shows changed assets in a version that stands still, while a long replay brings the next one to the same moment. It
 * only dresses the nodes on screen: what the game has worked out from the assets comes with the replay.
 */
final class Preview {
    /** Named, since a game need not have the add-on's classes. */
    private static final String TILE_MAP = "a tile map";

    /** An emitter that never stops is shown as it looks once full, but a long wait for that would defeat the purpose. */
    private static final float LONGEST_HEAD_START = 2;

    private final Version version;
    private final Deque<Runnable> undoing = new ArrayDeque<>();
    private final List<ParticleEmitter> standIns = new ArrayList<>();

    Preview(Version version) {
        this.version = version;
    }

    void show(Rebuild rebuild) {
        version.run(() -> rebuild.pairs().forEach(pair -> show(pair, rebuild)));
        advance(0);
    }

    /** Moves the new particles on, since a still picture would tell little of them. */
    void advance(float dt) {
        var steps = ((EngineDirector) version.director()).steps();
        version.run(() -> standIns.forEach(emitter -> steps.updateAlone(emitter, dt)));
    }

    /** Puts the nodes back as they were, for a version that is to run on after all. */
    void undo() {
        standIns.clear();
        version.run(() -> {
            while (!undoing.isEmpty()) {
                undoing.pop().run();
            }
        });
    }

    private void show(Pair pair, Rebuild rebuild) {
        if (pair.old() instanceof Texture old && pair.fresh() instanceof Texture fresh) {
            Swaps.apply(pair, version);
            if (old.width() != fresh.width() || old.height() != fresh.height()) {
                showFrames(Map.of(old.frame(), fresh.frame()));
            }
        } else if (pair.old() instanceof SpriteSheet old && pair.fresh() instanceof SpriteSheet fresh) {
            showFrames(framesByName(old, fresh));
        } else if (pair.old() instanceof Font old && pair.fresh() instanceof Font fresh) {
            showFont(old, fresh);
            showFont(old.bold(), fresh.bold());
        } else if (pair.old() instanceof ParticleEffect old && pair.fresh() instanceof ParticleEffect fresh) {
            showParticles(old, fresh);
        } else if (pair.old() instanceof Shader old && pair.fresh() instanceof Shader fresh) {
            version.renderer.substitute(old, fresh);
        } else if (pair.type().kind().equals(TILE_MAP)) {
            try (AssetScope scope = version.loadedAssets().newScope("a preview")) {
                scope.run(() -> MapPreview.show(this, pair.name(), rebuild));
            }
        }
    }

    <T extends Node> List<T> onScreen(Class<T> type) {
        List<T> nodes = new ArrayList<>();
        Scene scene = version.director().getRunningScene();
        if (scene != null) {
            nodes.addAll(scene.getDescendants(type));
        }
        Node overlay = version.recorder.engine().overlayIfAny();
        if (overlay != null) {
            nodes.addAll(overlay.getDescendants(type));
        }
        return nodes;
    }

    void hide(Node node) {
        change(node::setVisible, node.isVisible(), false);
    }

    void add(Node parent, Node standIn, int zOrder) {
        parent.addChild(standIn, zOrder);
        undoing.push(standIn::removeFromParent);
    }

    private <T> void change(Consumer<T> setter, T before, @Nullable T after) {
        if (after != null) {
            setter.accept(after);
            undoing.push(() -> setter.accept(before));
        }
    }

    private void showFrames(Map<SpriteFrame, SpriteFrame> successors) {
        for (Sprite sprite : onScreen(Sprite.class)) {
            change(sprite::setFrame, sprite.getFrame(), successors.get(sprite.getFrame()));
        }
        for (NineSlice panel : onScreen(NineSlice.class)) {
            change(panel::setFrame, panel.getFrame(), successors.get(panel.getFrame()));
        }
    }

    private void showFont(Font old, Font fresh) {
        for (Label label : onScreen(Label.class)) {
            if (label.getFont() == old) {
                change(label::setFont, old, fresh);
            }
        }
    }

    private void showParticles(ParticleEffect old, ParticleEffect fresh) {
        boolean endless = fresh.duration() == Float.POSITIVE_INFINITY;
        ParticleEffect running = endless
                ? fresh.toBuilder()
                        .headStart(Math.min(fresh.life(), LONGEST_HEAD_START))
                        .build()
                : fresh;
        for (ParticleEmitter emitter : onScreen(ParticleEmitter.class)) {
            Node parent = emitter.getParent();
            if (emitter.getEffect() == old && emitter.isVisible() && parent != null) {
                var standIn = new ParticleEmitter(running);
                standIn.setPosition(emitter.getPosition());
                standIn.setRotation(emitter.getRotation());
                standIn.setScale(emitter.getScaleX(), emitter.getScaleY());
                standIn.setPositionType(emitter.getPositionType());
                hide(emitter);
                add(parent, standIn, emitter.getZOrder());
                standIns.add(standIn);
            }
        }
    }

    private static Map<SpriteFrame, SpriteFrame> framesByName(SpriteSheet old, SpriteSheet fresh) {
        Map<SpriteFrame, SpriteFrame> successors = new HashMap<>();
        for (String name : old.frameNames()) {
            SpriteFrame successor = fresh.findFrame(name);
            if (successor != null) {
                successors.put(old.frame(name), successor);
            }
        }
        return successors;
    }
}
