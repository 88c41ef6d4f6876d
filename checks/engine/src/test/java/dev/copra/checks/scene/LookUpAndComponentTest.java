package dev.copra.checks.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.Component;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@CopraTest
class LookUpAndComponentTest {
    private final List<String> log = new ArrayList<>();

    @Test
    void findsByNameTagAndType(TestGame game) {
        Scene scene = game.start();
        Node level = scene.addChild(new Node());
        ColorRect deep = level.addChild(new ColorRect(1, 1, Color.RED));
        ColorRect near = scene.addChild(new ColorRect(1, 1, Color.RED));
        level.setName("door");
        level.setTag(4);
        deep.setName("door");

        assertThat(scene.getChildByName("door")).isSameAs(level);
        assertThat(scene.getChildByTag(4)).isSameAs(level);
        assertThat(scene.getChildByTag(5)).isNull();
        assertThat(scene.getDescendant("door", Sprite.class)).isSameAs(deep);
        assertThat(scene.getDescendants(Sprite.class)).containsExactly(near, deep);
        assertThat(deep.getScene()).isSameAs(scene);
    }

    @Test
    void aFailedLookUpSaysWhatIsThere(TestGame game) {
        Scene scene = game.start();
        scene.addChild(new Node()).setName("hero");

        assertThatThrownBy(() -> scene.getDescendant("Hero", Node.class)).hasMessageContainingAll("\"Hero\"", "[hero]");
        assertThatThrownBy(() -> scene.getDescendant("hero", Sprite.class))
                .hasMessageContainingAll("is not a", "Sprite");
    }

    @Test
    void aComponentLivesWithItsNode(TestGame game) {
        Scene scene = game.start();
        Node node = new Node();
        Logger logger = node.addComponent(new Logger());
        game.step();
        scene.addChild(node);
        game.step();
        node.removeFromParent();
        game.step();
        scene.addChild(node);
        game.step();
        assertThat(node.getComponent(Logger.class)).isSameAs(logger);
        logger.removeFromOwner();
        game.step();

        assertThat(log).containsExactly("add", "enter", "update", "exit", "enter", "update", "exit", "remove");
        assertThat(node.getComponent(Logger.class)).isNull();
    }

    @Test
    void aComponentHoldsWhenDisabledOrPaused(TestGame game) {
        Scene scene = game.start();
        Logger logger = scene.addComponent(new Logger());
        logger.setEnabled(false);
        game.step();
        scene.pause();
        logger.setEnabled(true);
        game.step();
        assertThat(log).containsExactly("add", "enter");

        scene.resume();
        game.step();
        assertThat(log).endsWith("update");
    }

    @Test
    void aComponentMayRemoveItselfAsItEnters(TestGame game) {
        game.start().addComponent(new Logger() {
            @Override
            protected void onEnter() {
                super.onEnter();
                removeFromOwner();
            }
        });
        game.step();
        assertThat(log).containsExactly("add", "enter", "exit", "remove");
    }

    private class Logger extends Component {
        @Override
        protected void onAdd() {
            log.add("add");
        }

        @Override
        protected void onEnter() {
            log.add("enter");
        }

        @Override
        protected void update(float dt) {
            log.add("update");
        }

        @Override
        protected void onExit() {
            log.add("exit");
        }

        @Override
        protected void onRemove() {
            log.add("remove");
        }
    }
}
