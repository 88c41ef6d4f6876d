package dev.copra.checks.soak;

import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.rotateBy;

import dev.copra.audio.Sound;
import dev.copra.effects.Blur;
import dev.copra.graphics.Texture;
import dev.copra.input.KeyPressed;
import dev.copra.math.Rng;
import dev.copra.nodes.Label;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsWorld;
import dev.copra.scene.Mask;
import dev.copra.scene.ParticleEmitter;
import dev.copra.scene.RenderTexture;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.sheets.SpriteSheet;
import dev.copra.tiled.TileMap;
import dev.copra.ui.Button;
import dev.copra.ui.Popup;
import dev.copra.ui.TextField;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A scene with a random few of the things that hold memory, GL objects or voices. Its scope holds all that it loads. */
final class LoadedScene extends Scene {
    private static final int ONE_PART_IN = 6;

    private @Nullable RenderTexture canvas;

    LoadedScene(Rng random) {
        List<Runnable> parts = List.of(
                this::addMap,
                this::addSheet,
                this::addParticles,
                () -> addText(random),
                this::addEffects,
                this::addPainting,
                this::addBodies,
                this::addWidgets,
                this::playEffect,
                this::playMusic,
                this::loadInBackground);
        assetScope().run(() -> {
            add("star.png").runAction(repeatForever(rotateBy(1, 90)));
            for (Runnable part : parts) {
                if (random.nextInt(ONE_PART_IN) == 0) {
                    part.run();
                }
            }
        });
        schedule(0.02f, seconds -> setName("ticking"));
        on(KeyPressed.class, press -> setName("pressed"));
    }

    @Override
    protected void onCleanup() {
        if (canvas != null) {
            canvas.close();
        }
    }

    private Sprite add(String picture) {
        Sprite sprite = addChild(new Sprite(picture));
        sprite.setPosition(480, 270);
        return sprite;
    }

    private void addMap() {
        addChild(new TileMap("maps/valley.tmx"));
    }

    private void addSheet() {
        SpriteSheet sheet = SpriteSheet.load("sheets/things.plist");
        addChild(new Sprite(sheet.frame(sheet.frameNames().get(0))));
    }

    private void addParticles() {
        addChild(new ParticleEmitter("particles/petals.plist"));
    }

    private void addText(Rng random) {
        addChild(new Label("LEVEL 7", getDirector().fonts().load("text/poster.fnt")));
        addChild(new Label("Score " + random.nextInt(100_000), random.nextFloat(10, 60)));
    }

    private void addEffects() {
        add("crate.png").addComponent(new Blur(4));
        add("ball.png").addComponent(new Mask(new Sprite("star.png")));
    }

    private void addPainting() {
        canvas = new RenderTexture(64, 64);
        canvas.draw(new Sprite("star.png"));
        addChild(new Sprite(canvas.texture()));
    }

    private void addBodies() {
        addComponent(new PhysicsWorld());
        add("ball.png").addComponent(PhysicsBody.circle());
        add("crate.png").addComponent(PhysicsBody.box());
    }

    private void addWidgets() {
        var field = new TextField();
        new Popup(field, new Button("Close", () -> setName("closed"))).open(this);
        field.requestFocus();
    }

    private void playEffect() {
        getDirector().audio().play("audio/chime.wav");
    }

    private void playMusic() {
        getDirector().audio().music().loop("audio/calm.ogg");
    }

    /** The scene is often gone before this ends. */
    private void loadInBackground() {
        assetScope()
                .loadInBackground()
                .add(Texture.TYPE, "loading/gems/ruby.png", "formats/lossless.webp", "formats/grey.jpg")
                .add(Sound.TYPE, "audio/fanfare.wav")
                .onFinish(() -> setName("loaded"));
    }
}
