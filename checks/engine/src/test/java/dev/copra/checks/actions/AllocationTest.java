package dev.copra.checks.actions;

import static dev.copra.actions.Actions.*;
import static dev.copra.actions.Actions.tintTo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.graphics.Animation;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.math.Ease;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.List;
import org.junit.jupiter.api.Test;

@CopraTest
class AllocationTest {
    private int laps;

    @Test
    void steadyFramesAllocateNothingEvenAcrossLaps(TestGame game) {
        Scene scene = game.start();
        List<SpriteFrame> frames = Frames.strip(game, 4);
        Node world = scene.addChild(new Node());
        Action walk = moveBy(0.11f, 40, 0).ease(Ease.BACK_IN_OUT);
        List<Vec2> points = List.of(Vec2.ZERO, new Vec2(30, 10), Vec2.ZERO);
        List<Action> loops = List.of(
                sequence(moveBy(0.1f, 40, 0), rotateBy(0.1f, 90), moveBy(0.1f, -40, 0)),
                sequence(walk, flipX(true), walk.reversed(), fadeOut(0.1f), fadeIn(0.1f), call(() -> laps++)),
                spawn(jumpBy(0.2f, 0, 0, 20, 2), catmullRomBy(0.1f, points), animate(new Animation(0.05f, frames))),
                sequence(repeat(2, scaleTo(0.1f, 2)), blink(0.1f, 2).speed(2)).ease(Ease.BOUNCE_OUT),
                sequence(tintTo(0.1f, Color.RED), tintTo(0.1f, Color.BLUE)),
                targeted(world, tween(0.1f, 1, 2, world::setScale)));
        for (Action loop : loops) {
            Sprite sprite = world.addChild(new Sprite(frames.get(0)));
            sprite.runAction(repeatForever(loop));
            sprite.runAction(repeatForever(skewBy(0.1f, 1, 0)));
        }
        world.runAction(follow(world.getChild(0), new Rect(0, 0, 4000, 4000)));
        game.step(600);
        int lapsBefore = laps;

        assertThat(game.steadyAllocation(300)).isZero();
        assertThat(laps).isGreaterThan(lapsBefore + 10);
    }
}
