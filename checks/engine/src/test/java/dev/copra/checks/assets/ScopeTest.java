package dev.copra.checks.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetScope;
import dev.copra.assets.AssetType;
import dev.copra.assets.Assets;
import dev.copra.graphics.Texture;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.transitions.Transitions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@CopraTest
class ScopeTest {
    private TestGame game;
    private Director director;
    private Assets assets;
    private AssetWriter files;

    @BeforeEach
    void start(TestGame newGame, @TempDir Path folder) {
        files = new AssetWriter(folder).picture("a.png").picture("b.png", 32, AssetWriter.GREEN);
        files.text("both.album", "a.png\nb.png");
        game = newGame.useAssets(folder);
        game.start();
        director = game.director();
        assets = director.assets();
    }

    @Test
    void anAssetGoesAtTheEndOfTheFrameInWhichItsLastHolderEnds() {
        AssetScope first = assets.newScope("first");
        AssetScope second = assets.newScope("second");
        Texture texture = first.load("a.png", Texture.TYPE);
        assertThat(second.load("./a.png", Texture.TYPE)).isSameAs(texture);
        first.close();
        game.step();
        assertThat(resident()).containsExactly("a.png");

        Sprite sprite = director.getRunningScene().addChild(new Sprite(texture));
        director.post(second::close);
        List<String> whileDrawing = new ArrayList<>();
        director.afterDraw().connect(() -> whileDrawing.addAll(resident()));
        game.step();

        assertThat(whileDrawing).containsExactly("a.png");
        assertThat(resident()).isEmpty();
        sprite.removeFromParent();
        assertThatThrownBy(() -> new Sprite(texture)).hasMessageContainingAll("\"a.png\"", "scope");
        assertThat(assets.load("a.png", Texture.TYPE)).isNotSameAs(texture);
    }

    @Test
    void anAssetTakenAgainInTheSameFrameIsNotReloaded() {
        AssetScope first = assets.newScope("first");
        Texture texture = first.load("a.png", Texture.TYPE);
        first.close();

        assertThat(assets.newScope("second").load("a.png", Texture.TYPE)).isSameAs(texture);
        game.step();
        assertThat(new Sprite(texture).getWidth()).isEqualTo(4);
    }

    @Test
    void aPlainSpriteOutlivesTheSceneThatMadeIt() {
        Scene maker = new Scene();
        Sprite sprite = maker.addChild(new Sprite("a.png"));
        show(maker);
        sprite.removeFromParent();
        Scene next = new Scene();
        next.addChild(sprite);
        show(next);
        game.step();

        assertThat(holdersOf("a.png")).containsExactly("the game");
    }

    @Test
    void aSceneBeingBuiltNeverLeansOnTheSceneThatItReplaces() {
        show(new Level("a.png"));
        Scene next = new Scene();
        next.addChild(new Sprite("a.png"));
        show(next);
        game.step();

        assertThat(holdersOf("a.png")).containsExactly("the game");
    }

    @Test
    void whatASceneHoldsStaysItsOwnWhenLoadedPlainly() {
        Scene level = new Scene();
        level.assetScope().load("both.album", Album.TYPE);
        level.addChild(new Sprite("a.png"));
        show(level);
        level.addChild(new Sprite("b.png"));

        show(new Scene());

        assertThat(resident()).isEmpty();
    }

    @Test
    void aScopeOfOnesOwnLendsNothingToPlainLoads() {
        AssetScope dialog = assets.newScope("dialog");
        dialog.load("a.png", Texture.TYPE);
        director.getRunningScene().addChild(new Sprite("a.png"));
        dialog.close();
        game.step(2);

        assertThat(holdersOf("a.png")).containsExactly("the game");
    }

    @Test
    void aScenesAssetsLastWhileItIsOnTheStackOrInATransition() {
        show(new Level("a.png"));
        director.pushScene(new Level("b.png"));
        game.step();
        assertThat(resident()).containsExactly("b.png", "a.png");

        director.popScene(Transitions.fade(0.5f));
        game.advance(0.4);
        assertThat(resident()).containsExactly("b.png", "a.png");
        game.advance(0.2);
        assertThat(resident()).containsExactly("a.png");
    }

    @Test
    void aLevelTakesOverFromItsLoadingScreen() {
        Scene loading = new Level("a.png");
        show(loading);
        Scene level = new Scene();
        level.setName("level");
        level.assetScope().holdAll(loading.assetScope());
        show(level);

        assertThat(holdersOf("a.png")).containsExactly("Scene \"level\"");
    }

    @Test
    void theReportGivesSizesAndHolders() {
        assets.newScope("menu").load("both.album", Album.TYPE);
        assets.load("a.png", Texture.TYPE);

        assertThat(assets.report().totalBytes()).isEqualTo(32 * 32 * 4 + 4 * 4 * 4 + 11);
        assertThat(assets.report().contains("b.png")).isTrue();
        assertThat(assets.report().toString().lines())
                .containsExactly(
                        "     4 KiB  b.png: a picture, held by both.album",
                        "     1 KiB  a.png: a picture, held by both.album, the game",
                        "     1 KiB  both.album: an album, held by menu",
                        "     5 KiB  in all");
    }

    @Test
    void closingATextureDropsWhatIsMadeOfIt() {
        Album album = assets.load("both.album", Album.TYPE);
        album.picture(0).close();
        game.step();

        assertThat(resident()).isEmpty();
        assertThat(new Sprite(assets.load("both.album", Album.TYPE).picture(0)).getWidth())
                .isEqualTo(4);
    }

    @Test
    void aFailedLoadLeavesNothingBehindAndCanBeTriedAgain() {
        List<String> released = new ArrayList<>();
        AssetType<Texture> type = AssetType.of("a pair", file -> {
            file.onRelease(() -> released.add(file.path()));
            file.load("a.png", Texture.TYPE);
            return file.load("late.png", Texture.TYPE);
        });
        assertThatThrownBy(() -> assets.load("both.album", type))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("\"late.png\", which \"both.album\" refers to, is missing");
        game.step();
        assertThat(resident()).isEmpty();
        assertThat(released).containsExactly("both.album");

        files.picture("late.png");
        assertThat(assets.load("both.album", type).name()).isEqualTo("late.png");
    }

    @Test
    void aCircleOfReferencesIsAnError() {
        files.text("x.album", "y.album").text("y.album", "x.album");

        assertThatThrownBy(() -> assets.load("x.album", Album.TYPE))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("\"x.album\" refers to itself");
    }

    @Test
    void aRestartClosesEveryScopeButTheGames() {
        AssetScope own = assets.newScope("own");
        own.load("a.png", Texture.TYPE);
        assets.load("b.png", Texture.TYPE);
        director.restart();
        game.step();

        assertThat(resident()).containsExactly("b.png");
        assertThatThrownBy(() -> own.load("a.png", Texture.TYPE)).hasMessageContaining("\"own\" is closed");
        assertThatThrownBy(assets.gameScope()::close).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void loadingWhatIsLoadedAllocatesNothing() {
        Scene level = new Level("a.png");
        show(level);
        director.beforeUpdate().connect(() -> {
            assets.load("a.png", Texture.TYPE);
            assets.load("b.png", Texture.TYPE);
        });
        game.step(5);

        assertThat(game.steadyAllocation(20)).isZero();
    }

    @Test
    void whatASceneLoadsAsItEntersThroughATransitionStaysItsOwn() {
        Scene level = new Scene() {
            @Override
            protected void onEnter() {
                addChild(new Sprite("a.png"));
            }
        };
        level.assetScope().load("a.png", Texture.TYPE);

        director.replaceScene(level, Transitions.fade(1));
        game.step();

        assertThat(holdersOf("a.png")).containsExactly(level.assetScope().name());
    }

    @ParameterizedTest
    @EnumSource
    void whatACoveredSceneLoadedOnItsWayOutOutlivesTheSceneThatCoveredIt(Moment moment) {
        Scene menu = new Scene() {
            @Override
            protected void onExitTransitionDidStart() {
                showIf(Moment.AS_THE_TRANSITION_STARTS, moment, this);
            }

            @Override
            protected void onExit() {
                showIf(Moment.ON_EXIT, moment, this);
            }
        };
        show(menu);

        director.pushScene(new Level("a.png"), Transitions.fade(0.5f));
        showIf(Moment.AFTER_THE_PUSH, moment, menu);
        game.advance(0.2);
        showIf(Moment.DURING_THE_TRANSITION, moment, menu);
        game.advance(0.5);
        director.popScene();
        game.step(2);

        assertThat(menu.getChildCount()).isEqualTo(1);
        assertThat(holdersOf("a.png")).containsExactly(menu.assetScope().name());
    }

    @Test
    void whatAReplacedSceneLoadsOnItsWayOutDoesNotStayWithTheGame() {
        Scene level = new Level("a.png");
        show(level);
        director.replaceScene(new Scene(), Transitions.fade(0.5f));
        game.advance(0.2);
        level.addChild(new Sprite("a.png"));
        game.advance(0.5);

        show(new Scene());

        assertThat(resident()).isEmpty();
    }

    @Test
    void whatAPushedSceneLoadsAsItIsBuiltAndEntersGoesWithIt() {
        Scene level = new Level("a.png") {
            @Override
            protected void onEnter() {
                addChild(new Sprite("a.png"));
            }
        };
        level.addChild(new Sprite("a.png"));
        director.pushScene(level, Transitions.fade(0.5f));
        game.advance(0.6);

        director.popScene();
        game.step();

        assertThat(resident()).isEmpty();
    }

    private static void showIf(Moment now, Moment wanted, Scene scene) {
        if (now == wanted && scene.getChildCount() == 0) {
            scene.addChild(new Sprite("a.png"));
        }
    }

    private void show(Scene scene) {
        director.replaceScene(scene);
        game.step();
    }

    private List<String> resident() {
        return assets.report().assets().stream().map(asset -> asset.path()).toList();
    }

    private List<String> holdersOf(String path) {
        return assets.report().assets().get(resident().indexOf(path)).holders();
    }

    private enum Moment {
        AFTER_THE_PUSH,
        AS_THE_TRANSITION_STARTS,
        DURING_THE_TRANSITION,
        ON_EXIT
    }

    private static class Level extends Scene {
        Level(String picture) {
            assetScope().run(() -> addChild(new Sprite(picture)));
        }
    }
}
