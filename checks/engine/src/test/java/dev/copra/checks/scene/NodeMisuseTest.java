package dev.copra.checks.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.actions.Actions;
import dev.copra.assets.AssetException;
import dev.copra.graphics.Texture;
import dev.copra.input.Touch;
import dev.copra.math.Affine;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.Director;
import dev.copra.scene.EventDispatcher;
import dev.copra.scene.Listener;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.time.Handle;
import dev.copra.transitions.Transitions;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each mistake fails at the call, says what to do, and leaves the tree as it was. */
@CopraTest
class NodeMisuseTest {
    private TestGame game;
    private Scene scene;
    private Node parent;
    private ColorRect child;
    private Affine placement;

    @BeforeEach
    void start(TestGame started) {
        game = started;
        scene = game.start();
        parent = scene.addChild(new Node());
        child = parent.addChild(new ColorRect(10, 10, Color.RED));
        child.setName("box");
        child.setPosition(3, 4);
        placement = child.getNodeToWorldTransform();
    }

    @AfterEach
    void theTreeIsWhole() {
        game.step();
        assertThat(scene.getChildren()).containsExactly(parent);
        assertThat(parent.getChildren()).containsExactly(child);
        assertThat(child.getChildren()).isEmpty();
        assertThat(child.isShown()).isTrue();
        assertThat(child.getZOrder()).isZero();
        assertThat(child.getOpacity()).isEqualTo(255);
        assertThat(child.getNodeToWorldTransform()).isEqualTo(placement);
        assertThat(game.stats().quads()).isEqualTo(1);
        assertThat(game.director().getStackDepth()).isEqualTo(1);
    }

    @Test
    void addingTwice() {
        assertThatThrownBy(() -> scene.addChild(child, 5))
                .hasMessageContainingAll("ColorRect \"box\" is already a child", "removeFromParent()");
    }

    @Test
    void addingToItselfOrADescendant() {
        parent.removeFromParent();
        assertThatThrownBy(() -> child.addChild(parent)).hasMessageContaining("inside itself");
        assertThatThrownBy(() -> parent.addChild(parent)).hasMessageContaining("inside itself");
        scene.addChild(parent);
    }

    @Test
    void mistakesWithScenes() {
        Director director = game.director();
        assertThatThrownBy(() -> child.addChild(new Scene())).hasMessageContaining("pushScene");
        assertThatThrownBy(() -> director.pushScene(scene)).hasMessageContaining("already on the scene stack");
        assertThatThrownBy(() -> director.runWithScene(new Scene())).hasMessageContaining("replaceScene");
        assertThatThrownBy(() -> director.popToSceneStackLevel(-1)).hasMessageContaining("level must be 0 or more");
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY})
    void numbersThatAreNotFinite(float bad) {
        List<Runnable> calls = List.of(
                () -> child.setPosition(1, bad),
                () -> child.setX(bad),
                () -> child.setNormalizedPosition(1, bad),
                () -> child.setRotation(bad),
                () -> child.setRotationSkew(1, bad),
                () -> child.setScale(2, bad),
                () -> child.setSkew(1, bad),
                () -> child.setAnchorPoint(1, bad),
                () -> child.setContentSize(1, bad),
                () -> child.setGlobalZOrder(bad),
                () -> child.schedule(bad, dt -> {}),
                () -> game.director().scheduler().setTimeScale(bad));
        for (Runnable call : calls) {
            assertThatThrownBy(call::run)
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContainingAll(Float.toString(bad), "division by zero");
        }
    }

    @Test
    void numbersOutOfRange() {
        assertThatThrownBy(() -> child.scheduleOnce(-1, () -> {})).hasMessageContaining("delay must be");
        assertThatThrownBy(() -> child.scheduleFixed(1 / 60, dt -> {})).hasMessageContaining("above 0");
        assertThatThrownBy(() -> Transitions.fade(-1)).hasMessageContaining("duration must be");
        assertThatThrownBy(() -> child.setOpacity(256)).hasMessageContaining("from 0 to 255");
        assertThatThrownBy(() -> child.setContentSize(-1, 1)).hasMessageContaining("width must be");
    }

    @Test
    void listenersThatCouldNeverHear() {
        EventDispatcher events = game.director().events();
        assertThatThrownBy(() -> child.on(Touch.class, touch -> {})).hasMessageContaining("onTouch");
        assertThatThrownBy(() -> child.on(Runnable.class, Runnable::run)).hasMessageContaining("exact class");
        assertThatThrownBy(() -> events.onTouch(0, touch -> true)).hasMessageContaining("negative");
        assertThatThrownBy(events::stopPropagation).hasMessageContaining("inside a listener");
    }

    @Test
    void aKeyThatIsNull() {
        assertThatThrownBy(() -> scene.onKey(null, () -> {})).hasMessage("key");
    }

    @Test
    void aMissingPicture() {
        assertThatThrownBy(() -> parent.addChild(new Sprite("nowhere.png")))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("nowhere.png");
    }

    @Test
    void aNodeOrTextureFromAnotherGame() {
        Node foreign;
        Texture foreignTexture;
        try (TestGame other = new TestGame()) {
            other.start();
            foreign = new Node();
            foreignTexture = other.director().textures().white();
        }
        assertThatThrownBy(() -> child.addChild(foreign)).hasMessageContaining("another game");
        assertThatThrownBy(() -> child.setFrame(foreignTexture.frame())).hasMessageContaining("another game");
    }

    @Test
    void callsFromAnotherThread() {
        Director director = game.director();
        Node spare = new Node();
        Handle timer = child.schedule(1, dt -> {});
        Listener listener = child.onTap(touch -> {});
        List<Runnable> calls = List.of(
                Node::new,
                () -> new Sprite("hero.png"),
                () -> child.setPosition(0, 0),
                () -> child.setRotation(1),
                () -> child.setOpacity(1),
                () -> child.setVisible(false),
                () -> child.setZOrder(1),
                () -> child.addChild(spare),
                () -> child.runAction(Actions.moveBy(0, 1, 1)),
                child::removeFromParent,
                child::scheduleUpdate,
                child::pause,
                timer::cancel,
                listener::cancel,
                director::popScene,
                director::pause,
                () -> director.events().dispatch("event"));
        for (Runnable call : calls) {
            assertThatThrownBy(() -> CompletableFuture.runAsync(call, task -> new Thread(task, "loader").start())
                            .join())
                    .cause()
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContainingAll("\"loader\"", "director.post(");
        }
    }
}
