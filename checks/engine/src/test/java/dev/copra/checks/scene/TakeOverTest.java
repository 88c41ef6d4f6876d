package dev.copra.checks.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.scene.Listener;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@CopraTest
class TakeOverTest {
    private Listener dragger;

    @Test
    void aTouchThatIsTakenOverIsCancelledForAllOthersAndTheNextIsNot(TestGame game) {
        Scene scene = game.start();
        List<String> heard = new ArrayList<>();
        scene.onTouches((phase, touches) -> heard.add("all " + phase));
        scene.onTap(touch -> heard.add("tap")).setSwallowing(false);
        dragger = scene.addChild(new Node()).onTouch(new TouchListener() {
            @Override
            public boolean onTouchBegan(Touch touch) {
                return true;
            }

            @Override
            public void onTouchMoved(Touch touch) {
                dragger.takeOver(touch);
                heard.add("dragged");
            }
        });

        game.touchDown(0, 10, 10);
        game.touchMove(0, 20, 10);
        game.touchMove(0, 30, 10);
        game.touchUp(0, 30, 10);
        game.tap(10, 10);

        assertThat(heard)
                .containsExactly("all BEGAN", "all CANCELLED", "dragged", "dragged", "all BEGAN", "tap", "all ENDED");
    }
}
