package dev.copra.checks.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.actions.Actions;
import dev.copra.input.Key;
import dev.copra.input.KeyPressed;
import dev.copra.input.KeyReleased;
import dev.copra.input.MouseButton;
import dev.copra.input.MouseMoved;
import dev.copra.input.MousePressed;
import dev.copra.input.MouseReleased;
import dev.copra.input.MouseScrolled;
import dev.copra.input.TextTyped;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.input.TouchPhase;
import dev.copra.math.Vec2;
import dev.copra.scene.EventDispatcher;
import dev.copra.scene.Listener;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Finger;
import dev.copra.testkit.TestGame;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest
class InputTest {
    private final List<Object> log = new ArrayList<>();
    private TestGame game;
    private Scene scene;

    private record Scored(int points) {}

    @BeforeEach
    void start(TestGame started) {
        game = started;
        scene = game.start();
    }

    @Test
    void aListenerMayRemoveAddAndDispatchAgain() {
        EventDispatcher events = game.director().events();
        List<Listener> second = new ArrayList<>();
        events.on(Scored.class, 1, event -> {
            log.add("A" + event.points());
            if (event.points() == 1) {
                second.remove(0).cancel();
                events.on(Scored.class, 3, again -> log.add("C" + again.points()));
                events.dispatch(new Scored(2));
            }
        });
        Consumer<Scored> removed = event -> log.add("B");
        WeakReference<Object> reference = new WeakReference<>(removed);
        second.add(events.on(Scored.class, 2, removed));
        removed = null;

        events.dispatch(new Scored(1));
        assertThat(log).containsExactly("A1", "A2", "C2");

        System.gc();
        assertThat(reference.get()).isNull();
    }

    @Test
    void stoppingAnInnerEventLeavesTheOuterOne() {
        EventDispatcher events = game.director().events();
        events.on(Scored.class, 1, event -> events.dispatch("inner"));
        events.on(Scored.class, 2, log::add);
        events.on(String.class, 1, event -> events.stopPropagation());
        events.on(String.class, 2, log::add);

        events.dispatch(new Scored(1));

        assertThat(log).containsExactly(new Scored(1));
    }

    @Test
    void aDroppedNodeIsNotHeldByWhatItWasDoing() {
        Node node = scene.addChild(new Node());
        node.onTap(log::add);
        node.scheduleUpdate();
        node.schedule(1, log::add);
        node.runAction(Actions.moveBy(9, 1, 1));
        game.tap(0, 0);
        game.step();
        WeakReference<Node> reference = new WeakReference<>(node);

        node.removeFromParent(false);
        node = null;
        game.step();

        System.gc();
        assertThat(reference.get()).isNull();
    }

    @Test
    void aTapMustBeginAndEndOnTheShownNode() {
        Node box = box("box", scene);
        game.tap(50, 50);
        game.touchDown(0, 50, 50);
        game.touchUp(0, 150, 50);
        game.touchDown(0, 150, 50);
        game.touchUp(0, 50, 50);
        scene.setVisible(false);
        game.tap(box);
        assertThat(log).containsExactly("box");
    }

    @Test
    void aTapGoesToTheFrontNodeOnlyWhereItReallyIs() {
        box("back", scene);
        Node turned = scene.addChild(new Node());
        turned.setPosition(100, 0);
        turned.setRotation(-45);
        box("front", turned);

        game.tap(90, 60);
        game.tap(40, 10);
        turned.setScale(0);
        game.tap(100, 0);

        assertThat(log).containsExactly("front", "back", "back");
    }

    @Test
    void losingTheFocusCancelsEachFingerOnce() {
        scene.onTouch(new TouchLog());
        box("tap", scene);
        for (int finger = 0; finger < 3; finger++) {
            game.touchDown(finger, 50 + 100 * finger, 50);
        }
        log.clear();

        game.loseFocus();
        game.touchUp(0, 50, 50);
        game.touchUp(1, 150, 50);
        assertThat(log).containsExactly("cancelled 1", "cancelled 2");

        game.gainFocus();
        game.tap(50, 50);
        assertThat(log).endsWith("tap");
    }

    @Test
    void anAllAtOnceListenerHearsACancelWhenItsSceneIsCovered() {
        scene.onTouches((phase, touches) -> log.add(phase + " " + touches.size()));
        game.touch(TouchPhase.BEGAN, new Finger(7, 1, 1), new Finger(9, 2, 2));
        game.director().pushScene(new Scene());
        game.step();
        assertThat(log).containsExactly("BEGAN 2", "CANCELLED 2");
    }

    @Test
    void aFingerThatLostItsReleaseIsCancelledWhenItComesDownAgain() {
        scene.onTouch(new TouchLog());
        game.touchDown(4, 1, 1);
        game.touchDown(4, 2, 2);
        assertThat(log).containsExactly("began 0", "cancelled 0", "began 0");
    }

    @Test
    void aTouchRemembersWhereItHasBeen() {
        scene.onTouches((phase, touches) -> log.add(touches.get(0)));
        game.touchDown(0, 10, 20);
        game.touchMove(0, 15, 20);
        game.touchUp(0, 18, 24);
        assertThat(log.get(2)).isEqualTo(new Touch(0, 18, 24, 15, 20, 10, 20));
        assertThat(((Touch) log.get(2)).delta()).isEqualTo(new Vec2(3, 4));
    }

    @Test
    void theLeftButtonIsAlsoAFinger() {
        scene.onTouch(new TouchLog());
        List.of(MouseMoved.class, MousePressed.class, MouseReleased.class, MouseScrolled.class)
                .forEach(type -> scene.on(type, log::add));

        game.mouseMove(1, 2);
        game.mouseDown(MouseButton.RIGHT, 1, 2);
        game.mouseDown(MouseButton.LEFT, 1, 2);
        game.mouseMove(3, 4);
        game.mouseUp(MouseButton.LEFT, 3, 4);
        game.mouseScroll(3, 4, 0, -1);
        game.loseFocus();

        assertThat(log)
                .containsExactly(
                        new MouseMoved(1, 2),
                        new MousePressed(MouseButton.RIGHT, 1, 2),
                        new MousePressed(MouseButton.LEFT, 1, 2),
                        "began 0",
                        new MouseMoved(3, 4),
                        "moved 0",
                        new MouseReleased(MouseButton.LEFT, 3, 4),
                        "ended 0",
                        new MouseScrolled(3, 4, 0, -1),
                        new MouseReleased(MouseButton.RIGHT, 3, 4));
    }

    @Test
    void keysRepeatTypeAndAreReleasedWithTheFocus() {
        List.of(KeyPressed.class, KeyReleased.class, TextTyped.class).forEach(type -> scene.on(type, log::add));
        scene.onKey(Key.A, () -> log.add("onKey"));

        game.keyDown(Key.A);
        game.keyDown(Key.A);
        game.type("a😀");
        assertThat(game.director().events().isKeyDown(Key.A)).isTrue();
        game.loseFocus();
        game.keyUp(Key.A);

        assertThat(game.director().events().isKeyDown(Key.A)).isFalse();
        assertThat(log)
                .containsExactly(
                        new KeyPressed(Key.A, false),
                        "onKey",
                        new KeyPressed(Key.A, true),
                        new TextTyped("a"),
                        new TextTyped("😀"),
                        new KeyReleased(Key.A, true));
    }

    @Test
    void aListenerThatRemovesItselfAsATouchBeginsDoesNotSwallowIt() {
        scene.onTouch(new TouchLog());
        List<Listener> once = new ArrayList<>();
        once.add(scene.addChild(new Node()).onTouch(touch -> {
            once.get(0).cancel();
            return true;
        }));
        once.get(0).setSwallowing(true);
        game.tap(5, 5);

        assertThat(log).containsExactly("began 0", "ended 0");
    }

    private Node box(String name, Node parent) {
        Node box = parent.addChild(new Node());
        box.setContentSize(100, 100);
        box.onTap(touch -> log.add(name));
        return box;
    }

    private final class TouchLog implements TouchListener {
        @Override
        public boolean onTouchBegan(Touch touch) {
            return log.add("began " + touch.index());
        }

        @Override
        public void onTouchMoved(Touch touch) {
            log.add("moved " + touch.index());
        }

        @Override
        public void onTouchEnded(Touch touch) {
            log.add("ended " + touch.index());
        }

        @Override
        public void onTouchCancelled(Touch touch) {
            log.add("cancelled " + touch.index());
        }
    }
}
