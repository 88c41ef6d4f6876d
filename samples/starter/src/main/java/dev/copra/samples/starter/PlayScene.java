package dev.copra.samples.starter;

import static dev.copra.actions.Actions.fadeOut;
import static dev.copra.actions.Actions.removeSelf;
import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.rotateBy;
import static dev.copra.actions.Actions.scaleTo;
import static dev.copra.actions.Actions.sequence;

import dev.copra.graphics.SpriteFrame;
import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.math.Color;
import dev.copra.math.Rng;
import dev.copra.nodes.Label;
import dev.copra.particles.ParticleEffect;
import dev.copra.saves.Saves;
import dev.copra.scene.Node;
import dev.copra.scene.ParticleEmitter;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.text.TextAlignment;
import java.util.List;

/** One round: catch the fruit, which falls ever faster, until three have hit the sand. */
final class PlayScene extends Scene {
    private static final int LIVES = 3;
    private static final float SAND = 50;
    private static final Color INK = Color.rgb(0x2B1B4D);
    private static final ParticleEffect JUICE = ParticleEffect.builder()
            .burst(18)
            .life(0.5f, 0.15f)
            .direction(0, 80)
            .speed(320, 120)
            .gravity(0, -900)
            .startSize(22, 6)
            .startColor(Color.rgb(0xFF9442))
            .build();

    private final List<SpriteFrame> kinds =
            SpriteFrame.grid(getDirector().textures().load("fruit.png"), 6, 1);

    // Each of these is drawn over those before it.
    private final Sprite beach = addChild(new Sprite("beach.png"));
    private final Hero hero = addChild(new Hero());
    private final Node falling = addChild(new Node());
    private final Node hearts = addChild(new Node());
    private final Label counter = addLabel("0", 56, Game.HEIGHT - 50);
    private final Label message = addLabel("Catch the fruit!\nDrag, or use the arrow keys", 30, 330);

    private int score;
    private float secondsToDrop;

    PlayScene() {
        beach.setAnchorPoint(0, 0);
        for (int i = 0; i < LIVES; i++) {
            hearts.addChild(new Sprite("heart.png")).setPosition(44 + i * 46, Game.HEIGHT - 44);
        }
        scheduleUpdate();
    }

    int score() {
        return score;
    }

    int lives() {
        return hearts.getChildCount();
    }

    /** Drops a fruit from above the top of the screen. */
    void drop(float x) {
        // The engine's random numbers follow its seed, so that tests and replays repeat them.
        Rng random = getDirector().random();
        Sprite fruit = falling.addChild(new Sprite(kinds.get(random.nextInt(kinds.size()))));
        fruit.setPosition(x, Game.HEIGHT + 40);
        fruit.runAction(repeatForever(rotateBy(1, random.nextFloat(-160, 160))));
    }

    @Override
    protected void update(float dt) {
        float pace = 1 + score / 20f;
        secondsToDrop -= dt * pace;
        if (secondsToDrop <= 0) {
            secondsToDrop = 1.3f;
            drop(getDirector().random().nextFloat(80, Game.WIDTH - 80));
        }
        // Backwards, because a fruit may leave the list.
        for (int i = falling.getChildCount() - 1; i >= 0 && lives() > 0; i--) {
            Sprite fruit = (Sprite) falling.getChild(i);
            fruit.setY(fruit.getY() - 150 * pace * dt);
            if (hero.reaches(fruit)) {
                eat(fruit);
            } else if (fruit.getY() < SAND) {
                miss(fruit);
            }
        }
    }

    private void eat(Sprite fruit) {
        score++;
        counter.setText(Integer.toString(score));
        message.setVisible(false);
        hero.gulp();
        getDirector().audio().play("catch.wav").setPitch(1 + score % 8 / 16f);

        ParticleEmitter splash = addChild(new ParticleEmitter(JUICE));
        splash.setPosition(fruit.getPosition());
        splash.setAutoRemove(true);
        fruit.removeFromParent();
    }

    private void miss(Sprite fruit) {
        getDirector().audio().play("miss.wav");
        hearts.getChild(lives() - 1).removeFromParent();

        fruit.removeFromParent();
        addChild(fruit).setRotation(0);
        fruit.runAction(sequence(scaleTo(0.08f, 1.5f, 0.35f), fadeOut(0.8f), removeSelf()));
        if (lives() == 0) {
            endRound();
        }
    }

    private void endRound() {
        unscheduleUpdate();
        falling.removeAllChildren();
        Saves saves = getDirector().saves();
        int best = Math.max(score, saves.getInt("best", 0));
        saves.putInt("best", best);
        message.setText("Best: " + best + "\nTap or press Space to play again");
        message.setVisible(true);

        Runnable again = () -> getDirector().replaceScene(new PlayScene());
        onTap(touch -> again.run());
        onInputAction(getDirector().inputs().define("again", Key.SPACE, GamepadButton.SOUTH), again);
    }

    private Label addLabel(String text, float size, float y) {
        Label label = addChild(new Label(text, getDirector().fonts().defaultBold(), size));
        label.setAlignment(TextAlignment.CENTER);
        label.setOutline(3, INK);
        label.setPosition(Game.WIDTH / 2f, y);
        return label;
    }
}
