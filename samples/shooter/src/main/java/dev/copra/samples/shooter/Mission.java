package dev.copra.samples.shooter;

import static dev.copra.actions.Actions.call;
import static dev.copra.actions.Actions.catmullRomBy;
import static dev.copra.actions.Actions.delay;
import static dev.copra.actions.Actions.moveBy;
import static dev.copra.actions.Actions.removeSelf;
import static dev.copra.actions.Actions.repeat;
import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.sequence;
import static dev.copra.actions.Actions.spawn;
import static dev.copra.samples.shooter.Enemy.Kind.BOMBER;
import static dev.copra.samples.shooter.Enemy.Kind.BOSS;
import static dev.copra.samples.shooter.Enemy.Kind.FIGHTER;
import static dev.copra.samples.shooter.Enemy.Kind.SCOUT;
import static dev.copra.samples.shooter.Pickup.Kind.BOMB;
import static dev.copra.samples.shooter.Pickup.Kind.POWER;
import static dev.copra.samples.shooter.Pickup.Kind.REPAIR;
import static dev.copra.samples.shooter.Pickup.Kind.STAR;

import dev.copra.math.Ease;
import dev.copra.math.Vec2;
import dev.copra.scene.Action;
import java.util.ArrayList;
import java.util.List;

/** Who comes when, and along what path. The whole mission is one action, which pauses when its node does. */
final class Mission {
    private static final float ABOVE = Shooter.HEIGHT + 80;
    private static final float MIDDLE = Shooter.WIDTH / 2f;
    private static final int LEFT = -1;
    private static final int RIGHT = 1;

    private final Battle battle;
    private final Hud hud;

    Mission(Battle battle, Hud hud) {
        this.battle = battle;
        this.hud = hud;
    }

    Action script() {
        return sequence(
                announce("WAVE 1"),
                wedge(MIDDLE, POWER),
                swoop(LEFT, STAR),
                swoop(RIGHT, STAR),
                fighters(STAR, 150, 390),
                loop(LEFT, POWER),
                spawn(wedge(140, STAR), wedge(400, STAR)),
                bomber(MIDDLE, BOMB),
                swoop(RIGHT, STAR),
                delay(2),
                announce("WAVE 2"),
                spawn(swoop(LEFT, STAR), swoop(RIGHT, POWER)),
                fighters(STAR, 90, 270, 450),
                loop(RIGHT, STAR),
                bomber(150, REPAIR),
                spawn(wedge(400, STAR), fighters(STAR, 330, 460)),
                bomber(390, STAR),
                spawn(loop(LEFT, STAR), fighters(POWER, 80, 210)),
                delay(2),
                announce("WAVE 3"),
                spawn(loop(LEFT, STAR), loop(RIGHT, STAR)),
                fighters(BOMB, 70, 200, 340, 470),
                spawn(bomber(130, POWER), bomber(410, STAR), wedge(MIDDLE, STAR)),
                spawn(swoop(LEFT, STAR), swoop(RIGHT, STAR)),
                spawn(wedge(130, STAR), wedge(410, STAR), fighters(REPAIR, 200, 340)),
                spawn(loop(LEFT, STAR), loop(RIGHT, POWER)),
                delay(3),
                call(() -> {
                    battle.getDirector().audio().play("sounds/alarm.wav");
                    battle.getDirector().audio().music().fadeOut(2);
                }),
                announce("WARNING!"),
                boss());
    }

    private Action announce(String text) {
        return sequence(call(() -> hud.announce(text)), delay(1.5f));
    }

    /** Five scouts in a V, which dive straight down. */
    private Action wedge(float x, Pickup.Kind cargo) {
        Action dive = sequence(moveBy(4, 0, -Shooter.HEIGHT - 260), removeSelf());
        Action[] scouts = new Action[5];
        for (int i = 0; i < scouts.length; i++) {
            int place = i - 2;
            scouts[i] = launch(SCOUT, place == 0 ? cargo : STAR, x + place * 52, ABOVE + Math.abs(place) * 44, dive);
        }
        return sequence(spawn(scouts), delay(2.6f));
    }

    /** A line of scouts that comes down one side and leaves by the other. */
    private Action swoop(int side, Pickup.Kind cargo) {
        return line(side, cargo, catmullRomBy(3.4f, path(side, 0, 0, 20, -330, 190, -540, 400, -480, 580, -300)));
    }

    /** A line of scouts that circles in the middle, and then dives. */
    private Action loop(int side, Pickup.Kind cargo) {
        return line(
                side,
                cargo,
                catmullRomBy(
                        5.5f,
                        path(side, 0, 0, 10, -330, 170, -520, 340, -370, 190, -200, 70, -420, 180, -750, 240, -1060)));
    }

    private Action line(int side, Pickup.Kind cargo, Action route) {
        Action flight = sequence(route, removeSelf());
        float x = MIDDLE + side * 190;
        return sequence(
                repeat(6, sequence(launch(SCOUT, STAR, x, ABOVE, flight), delay(0.26f))),
                launch(SCOUT, cargo, x, ABOVE, flight),
                delay(1.8f));
    }

    /** Fighters that drop in one after another, hang there firing, and then charge. The last has the cargo. */
    private Action fighters(Pickup.Kind cargo, float... columns) {
        Action flight = sequence(
                moveBy(1.2f, 0, -300).ease(Ease.QUAD_OUT),
                moveBy(3, 0, -50),
                moveBy(2, 0, -720).ease(Ease.QUAD_IN),
                removeSelf());
        Action[] arrivals = new Action[columns.length];
        for (int i = 0; i < columns.length; i++) {
            Pickup.Kind load = i == columns.length - 1 ? cargo : STAR;
            arrivals[i] = sequence(launch(FIGHTER, load, columns[i], ABOVE, flight), delay(0.4f));
        }
        return sequence(sequence(arrivals), delay(3));
    }

    private Action bomber(float x, Pickup.Kind cargo) {
        Action flight = sequence(
                moveBy(2, 0, -240).ease(Ease.QUAD_OUT),
                moveBy(7, 0, -140),
                moveBy(4, 0, -700).ease(Ease.QUAD_IN),
                removeSelf());
        return sequence(launch(BOMBER, cargo, x, ABOVE, flight), delay(4.5f));
    }

    private Action boss() {
        Action out = moveBy(1.6f, 90, 0).ease(Ease.SINE_OUT);
        Action otherWay = moveBy(1.6f, -90, 0).ease(Ease.SINE_OUT);
        Action flight = sequence(
                moveBy(3, 0, -350).ease(Ease.QUAD_OUT),
                repeatForever(sequence(out, out.reversed(), otherWay, otherWay.reversed())));
        return sequence(
                call(() -> battle.getDirector().audio().music().loop("sounds/boss.ogg")),
                launch(BOSS, STAR, MIDDLE, ABOVE + 60, flight));
    }

    private Action launch(Enemy.Kind kind, Pickup.Kind cargo, float x, float y, Action flight) {
        return call(() -> battle.launch(kind, cargo, x, y).runAction(flight));
    }

    /** Takes the x and y of each point of a path that starts on the left, and mirrors it for the right. */
    private static List<Vec2> path(int side, float... coordinates) {
        List<Vec2> points = new ArrayList<>();
        for (int i = 0; i < coordinates.length; i += 2) {
            points.add(new Vec2(-side * coordinates[i], coordinates[i + 1]));
        }
        return points;
    }
}
