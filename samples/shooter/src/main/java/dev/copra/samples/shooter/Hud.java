package dev.copra.samples.shooter;

import static dev.copra.actions.Actions.delay;
import static dev.copra.actions.Actions.fadeIn;
import static dev.copra.actions.Actions.fadeOut;
import static dev.copra.actions.Actions.scaleTo;
import static dev.copra.actions.Actions.sequence;
import static dev.copra.actions.Actions.spawn;

import dev.copra.input.InputAction;
import dev.copra.math.Ease;
import dev.copra.nodes.Label;
import dev.copra.scene.Action;
import dev.copra.scene.Sprite;
import dev.copra.ui.ActionButton;
import dev.copra.ui.Anchor;
import dev.copra.ui.Button;
import dev.copra.ui.Column;
import dev.copra.ui.Image;
import dev.copra.ui.ProgressBar;
import dev.copra.ui.Row;
import dev.copra.ui.Screen;

/** The score, hearts, bombs and the boss's health, with buttons for a player who has no keys. */
final class Hud extends Screen {
    private static final Action ANNOUNCE = sequence(
            scaleTo(0, 2.5f), spawn(fadeIn(0.15f), scaleTo(0.35f, 1).ease(Ease.BACK_OUT)), delay(1), fadeOut(0.3f));

    private final Battle battle;
    private final StringBuilder digits = new StringBuilder();
    private final Label score = Art.label("0", 36);
    private final Label banner = Art.label("", 64);
    private final Row hearts = icons("heart", Player.MOST_HEARTS);
    private final Row bombs = icons("bomb", Player.MOST_BOMBS);
    private final ProgressBar bossHealth = new ProgressBar(0);

    Hud(Battle battle, InputAction bomb, Runnable pause) {
        this.battle = battle;
        setFocusable(false);
        setPadding(14);
        add(hearts, Anchor.TOP_LEFT);
        add(new Column(score, bossHealth), Anchor.TOP);
        add(new Button(new Image(Art.frame("pause")), pause), Anchor.TOP_RIGHT);
        add(bombs, Anchor.BOTTOM_LEFT);
        add(new ActionButton(bomb, new Image(Art.frame("bomb"))), Anchor.BOTTOM_RIGHT);
        add(banner, Anchor.CENTER);
        banner.setTextColor(Art.GOLD);
        bossHealth.setFixedWidth(200);
        scheduleUpdate(2);
    }

    void announce(String text) {
        banner.setText(text);
        banner.runAction(ANNOUNCE);
    }

    @Override
    protected void update(float dt) {
        digits.setLength(0);
        score.setText(digits.append(battle.score()));
        light(hearts, battle.player().hearts());
        light(bombs, battle.player().bombs());
        bossHealth.setVisible(battle.bossStrength() > 0);
        bossHealth.setProgress(battle.bossStrength());
    }

    private static Row icons(String frame, int count) {
        Row row = new Row();
        row.setGap(0);
        for (int i = 0; i < count; i++) {
            row.addChild(new Sprite(Art.frame(frame)));
        }
        return row;
    }

    private static void light(Row icons, int count) {
        for (int i = 0; i < icons.getChildCount(); i++) {
            icons.getChild(i).setOpacity(i < count ? 255 : 60);
        }
    }
}
