package dev.copra.checks.button;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.copra.app.Application;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.math.Size;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.TapButton;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@CopraTest
class TapButtonTest {
    private static final float X = 80;
    private static final float Y = 270;

    private final List<String> clicks = new ArrayList<>();
    private TestGame game;
    private Scene scene;
    private Node menu;
    private TapButton play;
    private TapButton quit;

    @BeforeEach
    void start(TestGame game) {
        this.game = game;
        game.start(Application.of("Buttons", 480, 320, Scene::new));
        scene = game.scene(Scene.class);
        scene.addChild(new ColorRect(480, 320, Color.rgb(0xF4EFE6))).onTap(touch -> clicks.add("behind"));
        menu = scene.addChild(new Node());
        play = place(menu, new TapButton("Play", () -> clicks.add("play")), X, Y);
        quit = place(scene, new TapButton("Quit", () -> clicks.add("quit")), 240, Y);
        game.step();
    }

    @Test
    void firesOnReleaseAndHidesTheTouchFromWhatIsBehind() {
        game.touchDown(0, X, Y);
        assertThat(play.isPressed()).isTrue();
        assertThat(clicks).isEmpty();

        game.touchUp(0, X, Y);
        assertThat(play.isPressed()).isFalse();
        game.tap(X, 100);
        assertThat(clicks).containsExactly("play", "behind");
    }

    @Test
    void theFingerMaySlideOffAndBackOn() {
        game.touchDown(0, X, Y);
        game.touchMove(0, X, 100);
        assertThat(play.isPressed()).isFalse();
        game.touchMove(0, X + 5, Y);
        assertThat(play.isPressed()).isTrue();
        game.touchUp(0, X + 5, Y);

        game.touchDown(0, X, Y);
        game.touchMove(0, quit.getX(), Y);
        game.touchUp(0, quit.getX(), Y);
        assertThat(clicks).containsExactly("play");
    }

    @Test
    void followsOnlyTheFirstFinger() {
        game.touchDown(0, X, Y);
        game.touchDown(1, X + 5, Y);
        game.touchUp(1, X + 5, Y);
        assertThat(play.isPressed()).isTrue();
        assertThat(clicks).isEmpty();

        game.touchUp(0, X, Y);
        assertThat(clicks).containsExactly("play");
    }

    @Test
    void disablingAbandonsThePressAndBlocksTouches() {
        game.touchDown(0, X, Y);
        play.setEnabled(false);
        assertThat(play.isPressed()).isFalse();
        play.setEnabled(true);
        game.touchUp(0, X, Y);

        play.setEnabled(false);
        game.tap(play);
        assertThat(clicks).isEmpty();

        play.setEnabled(true);
        game.tap(play);
        assertThat(clicks).containsExactly("play");
    }

    @Test
    void aHiddenButtonTakesNoTouches() {
        game.touchDown(0, X, Y);
        menu.setVisible(false);
        assertThat(play.isPressed()).isFalse();
        game.touchUp(0, X, Y);
        game.tap(X, Y);

        assertThat(clicks).containsExactly("behind");
    }

    @Test
    void worksWhileTheDirectorIsPaused() {
        game.director().pause();
        Color raised = game.screenshot().pixel((int) X, 320 - (int) Y - 27);
        game.touchDown(0, X, Y);
        game.step();
        assertThat(game.screenshot().pixel((int) X, 320 - (int) Y - 27)).isNotEqualTo(raised);

        game.touchUp(0, X, Y);
        assertThat(clicks).containsExactly("play");
    }

    @ParameterizedTest
    @MethodSource
    void removedUnderTheFingerItDoesNotFire(Consumer<TapButton> remove) {
        game.touchDown(0, X, Y);
        remove.accept(play);
        game.step();
        game.touchUp(0, X, Y);
        game.tap(quit);
        assertThat(clicks).containsExactly("quit");

        play.removeFromParent();
        scene.addChild(play);
        game.step();
        assertThat(play.isPressed()).isFalse();
        game.tap(play);
        assertThat(clicks).containsExactly("quit", "play");
    }

    static Stream<Named<Consumer<TapButton>>> removedUnderTheFingerItDoesNotFire() {
        return Stream.of(
                Named.of("by itself", TapButton::removeFromParent),
                Named.of("without cleanup", button -> button.removeFromParent(false)),
                Named.of("with all children", button -> button.getParent().removeAllChildren()),
                Named.of("with its parent", button -> button.getParent().removeFromParent()));
    }

    @Test
    void mayRemoveItselfInItsCallback() {
        Node dialog = scene.addChild(new Node());
        game.tap(place(dialog, new TapButton("Close", dialog::removeAllChildren), 240, 100));
        game.step();
        game.tap(240, 100);

        assertThat(clicks).containsExactly("behind");
    }

    @Test
    void losingTheFocusReleasesEveryButtonWithoutFiring() {
        Screenshot released = game.screenshot();
        game.touchDown(0, X, Y);
        game.touchDown(1, X + 5, Y);
        game.touchDown(2, quit.getX(), Y);
        game.step();
        game.loseFocus();

        assertThat(List.of(play, quit)).noneMatch(TapButton::isPressed);
        game.screenshot().assertSameAs(released);
        assertThat(clicks).isEmpty();

        game.gainFocus();
        game.tap(play);
        assertThat(clicks).containsExactly("play");
    }

    @Test
    void fitsItsTextUnlessGivenASize() {
        float before = play.getWidth();
        play.setText("Play again");
        assertThat(play.getWidth()).isGreaterThan(before + 50);

        play.setContentSize(300, 40);
        play.setText("Go");
        assertThat(play.getContentSize()).isEqualTo(new Size(300, 40));
        assertThat(play.getText()).isEqualTo("Go");
    }

    @Test
    void drawsAtAnySize() {
        for (float side : new float[] {0, 0.01f, 1, 3, 100_000}) {
            play.setContentSize(side, 40);
            quit.setContentSize(40, side);
            game.step();
        }
        assertThat(game.screenshot().pixel(470, 50).blue()).isGreaterThan(200);
        assertThat(game.screenshot().pixel(470, 50).red()).isLessThan(60);
    }

    @Test
    void aPictureButtonHasItsPicturesSizeAndNoText() {
        TapButton icon = new TapButton(disc(), () -> {});

        assertThat(icon.getContentSize()).isEqualTo(new Size(64, 64));
        assertThatIllegalStateException().isThrownBy(() -> icon.setText("a")).withMessageContaining("shows a picture");
    }

    @Test
    void looksRightInEveryStateOnHiDpiAndAfterALostContext() {
        place(scene, new TapButton("Off", () -> {}), 400, Y).setEnabled(false);
        TapButton wide = place(scene, new TapButton("Own size and colours", 18, () -> {}), 170, 190);
        wide.setContentSize(290, 48);
        wide.setBackgroundColor(Color.rgb(0xFFC93C));
        wide.setTextColor(Color.rgb(0x4A3200));
        TapButton turned = place(scene, new TapButton("Turned", 16, () -> {}), 400, 190);
        turned.setBackgroundColor(Color.rgb(0x27AE60));
        turned.setRotation(-12);
        for (int column = 0; column < 3; column++) {
            place(scene, new TapButton(disc(), () -> {}), 80 + 160 * column, 80).setEnabled(column < 2);
        }
        game.touchDown(0, 240, Y);
        game.touchDown(1, 240, 80);
        Screenshot ordinary = game.screenshot();
        ordinary.assertMatches("buttons");

        game.loseContext();
        game.screenshot().assertSameAs(ordinary);

        game.resize(960, 640, 2);
        game.screenshot().assertMatches("buttons-hidpi");
    }

    @Test
    void looksTheSameWhenItsSceneComesBack() {
        Screenshot before = game.screenshot();
        game.director().pushScene(new Scene());
        game.step(2);
        game.director().popScene();
        game.step();

        game.screenshot().assertSameAs(before);
    }

    private SpriteFrame disc() {
        int[] argb = new int[64 * 64];
        for (int i = 0; i < argb.length; i++) {
            double distance = Math.hypot(i % 64 - 31.5, Math.floor(i / 64.0) - 31.5);
            int alpha = (int) (255 * Math.max(0, Math.min(1, 31 - distance)));
            argb[i] = alpha << 24 | (distance < 14 ? 0xFFFFFF : 0xE8553E);
        }
        return game.director().textures().create("disc", 64, 64, argb).frame();
    }

    private static TapButton place(Node parent, TapButton button, float x, float y) {
        parent.addChild(button).setPosition(x, y);
        return button;
    }
}
