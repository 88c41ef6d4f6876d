package dev.copra.checks.actions;

import static dev.copra.actions.Actions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.graphics.Animation;
import dev.copra.math.Color;
import dev.copra.math.Ease;
import dev.copra.math.Vec2;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What makes no sense fails at the call, and the message says what to do instead. */
@CopraTest
class MisuseTest {
    private final Action endless = repeatForever(rotateBy(1, 90));

    @ParameterizedTest
    @ValueSource(floats = {-1, Float.NaN, Float.POSITIVE_INFINITY})
    void badTimes(float seconds) {
        refused(() -> moveBy(seconds, 1, 1), "duration");
        refused(() -> delay(seconds), "duration");
        refused(() -> jumpBy(seconds, 1, 1, 1, 1), "duration");
        refused(() -> tintTo(seconds, Color.RED), "duration");
        refused(() -> blink(seconds, 1), "duration");
        refused(() -> tween(seconds, 0, 1, value -> {}), "duration");
        refused(() -> tween(seconds, node -> progress -> {}), "duration");
        refused(() -> delay(1).speed(seconds), "speed");
    }

    @Test
    void badAmounts() {
        refused(() -> moveTo(1, 0, Float.NaN), "division by zero");
        refused(() -> place(Float.NaN, 0), "finite");
        refused(() -> bezierBy(1, Vec2.ZERO, new Vec2(Float.NaN, 0), Vec2.ZERO), "point");
        refused(() -> catmullRomTo(1, List.of()), "points");
        refused(() -> fadeTo(1, 256), "0 to 255");
        refused(() -> blink(1, 0), "blinks");
        refused(() -> repeat(-1, delay(1)), "repeats");
    }

    @Test
    void endlessActionsWhereAnEndIsNeeded() {
        refused(() -> endless.ease(Ease.SINE_IN), "Ease the part that repeats");
        refused(() -> repeat(2, endless), "Run it as it is");
        refused(() -> repeatForever(spawn(delay(1), endless)), "Run it as it is");
        refused(() -> sequence(endless, hide()), "Put it last");
    }

    @Test
    void endlessLoopsThatTakeNoTime() {
        refused(() -> repeatForever(sequence(show(), delay(0))), "Put a delay in the loop");
        refused(() -> repeatForever(delay(1e-20f)), "Put a delay in the loop");
    }

    @Test
    void reversingWhatHasNoWayBack() {
        irreversible(sequence(delay(1), moveTo(1, 0, 0)), "Use moveBy");
        irreversible(rotateTo(1, 0), "Use rotateBy");
        irreversible(scaleTo(1, 2), "Use scaleBy");
        irreversible(skewTo(1, 0, 0), "Use skewBy");
        irreversible(jumpTo(1, 0, 0, 1, 1), "Use jumpBy");
        irreversible(bezierTo(1, Vec2.ZERO, Vec2.ZERO, Vec2.ZERO), "Use bezierBy");
        irreversible(tintTo(1, Color.RED), "Use tintBy");
        irreversible(fadeTo(1, 100), "second fadeTo");
        irreversible(scaleBy(1, 0), "scaleTo");
        irreversible(spawn(delay(1), endless), "one by one");
        irreversible(tween(1, node -> progress -> {}), "second tween");
    }

    @Test
    void theWrongKindOfNodeFailsAtOnceAndStartsNothing(TestGame game) {
        Node node = game.start().addChild(new Node());
        node.setName("ground");
        Action flap = animate(new Animation(1, Frames.strip(game, 2)));

        refused(
                () -> node.runAction(sequence(delay(5), flap)),
                "animate needs a Sprite, but was given Node \"ground\"");
        refused(() -> node.runAction(sequence(delay(5), flipX(true))), "flipX needs a Sprite");
        refused(() -> targeted(node, flipY(true)), "flipY needs a Sprite");
        refused(() -> node.runAction(follow(node)), "layer that holds it");

        assertThat(node.getActionCount()).isZero();
    }

    private static void refused(Runnable misuse, String advice) {
        assertThatIllegalArgumentException().isThrownBy(misuse::run).withMessageContaining(advice);
    }

    private static void irreversible(Action action, String advice) {
        assertThatThrownBy(action::reversed)
                .isInstanceOf(UnsupportedOperationException.class)
                .hasMessageContaining(advice);
    }
}
