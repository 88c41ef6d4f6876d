package dev.copra.checks.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetScope;
import dev.copra.assets.AssetType;
import dev.copra.assets.Assets;
import dev.copra.assets.Loading;
import dev.copra.graphics.Texture;
import dev.copra.math.Color;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class BackgroundLoadingTest {
    private final List<String> heard = new ArrayList<>();
    private TestGame game;
    private AssetWriter files;

    @BeforeEach
    void writeAssets(TestGame newGame, @TempDir Path folder) {
        files = new AssetWriter(folder).picture("a.png").picture("b.png").text("both.album", "a.png\nb.png");
        files.picture("levels/1/sky.png").picture("levels/2/sky.png").picture("extras/hat.png");
        files.text("far.album", "levels/1/sky.png\nextras/hat.png");
        files.text("on-demand.txt", "\uFEFF# Left until asked for\r\nlevels\\*\r\n\r\nextras/\r\n");
        game = newGame.useAssets(folder).useBrowserLoading();
        game.start();
    }

    @Test
    void progressRisesToOneAndThenItIsDone() {
        List<Float> progress = new ArrayList<>();
        Loading loading = listen(assets().loadInBackground()
                .add(Album.TYPE, "both.album")
                .add(Texture.TYPE, "a.png", "extras/hat.png")
                .onProgress(progress::add));
        assertThat(assets().report().assets()).isEmpty();
        game.director().pause();

        finish(loading);

        assertThat(progress)
                .hasSizeGreaterThan(3)
                .isSorted()
                .doesNotHaveDuplicates()
                .endsWith(1f);
        assertThat(heard).containsExactly("done");
        assertThat(assets().report().assets()).hasSize(4);
        files.text("a.png", "no longer a picture");
        assertThat(new Sprite("a.png").getWidth()).isEqualTo(4);
        assertThatThrownBy(() -> loading.add(Texture.TYPE, "b.png")).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void evenAnEmptyLoadEndsInALaterFrame() {
        listen(assets().loadInBackground());
        assertThat(heard).isEmpty();

        game.step();
        assertThat(heard).containsExactly("done");
    }

    @Test
    void aLargePictureGoesToTheGpuOverSeveralFrames() {
        files.picture("large.png", 2048, AssetWriter.GREEN);
        game.screenshot();
        Loading loading = assets().loadInBackground().add(Texture.TYPE, "large.png");
        game.stepUntil(() -> assets().report().contains("large.png"), 5);

        game.step(2);
        assertThat(loading.isActive()).as("12 of its 16 MiB have gone").isTrue();
        game.step(2);
        assertThat(loading.isActive()).isFalse();

        Sprite sprite = game.scene(Scene.class).addChild(new Sprite("large.png"));
        sprite.setPosition(480, 320);
        sprite.setScale(0.25f);
        game.step();
        assertThat(game.stats().uploadedBytes()).isLessThan(1 << 20);
        assertThat(List.of(game.screenshot().pixel(480, 70), game.screenshot().pixel(480, 570)))
                .containsOnly(new Color(0, 255, 0, 255));
    }

    @Test
    void everyFailureIsCollectedAndTheRestStillLoads() {
        files.text("broken.png", "not a picture")
                .text("bad.album", "broken.png")
                .text("loop.album", "loop.album");
        Loading loading = listen(assets().loadInBackground()
                .add(Texture.TYPE, "missing.png", "a.png")
                .add(Album.TYPE, "bad.album", "loop.album"));

        finish(loading);

        assertThat(heard).singleElement().asString().contains("\"missing.png\" is missing");
        assertThat(loading.failures())
                .satisfiesExactly(
                        missing -> assertThat(missing).hasMessageContaining("missing.png"),
                        broken -> assertThat(broken).hasMessageContaining("\"broken.png\" cannot be read as a picture"),
                        loop -> assertThat(loop).hasMessageContaining("refers to itself"));
        assertThat(assets().report().assets())
                .singleElement()
                .matches(asset -> asset.path().equals("a.png"));
    }

    @Test
    void aFailureThatNobodyListensForIsThrown() {
        assets().loadInBackground().add(Texture.TYPE, "missing.png");

        assertThatThrownBy(game::step).isInstanceOf(AssetException.class).hasMessageContaining("missing.png");
    }

    @Test
    void aParserMayNotLoad() {
        AssetType<Texture> hasty = AssetType.of("a test", file -> file.load("a.png", Texture.TYPE), (file, a) -> a);
        assets().loadInBackground().add(hasty, "both.album");

        assertThatThrownBy(() -> game.step(3))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("prefetch");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void aLoadCancelledAtAnyPointIsSilentAndLeavesNothing(int frames) {
        Loading loading = listen(assets().loadInBackground().add(Album.TYPE, "both.album"));
        game.step(frames);
        assertThat(loading.isActive()).isTrue();

        loading.cancel();
        game.step(10);

        assertThat(heard).isEmpty();
        assertThat(assets().report().assets()).isEmpty();
    }

    @Test
    void closingAScopeCancelsItsLoadButNotAnothersOfTheSameAsset() {
        AssetScope closing = assets().newScope("closing");
        closing.loadInBackground().add(Album.TYPE, "both.album").onFinish(() -> heard.add("closed scope"));
        Loading other = listen(assets().loadInBackground().add(Album.TYPE, "both.album"));
        game.step(2);
        closing.close();

        finish(other);

        assertThat(heard).containsExactly("done");
    }

    @Test
    void anAssetLoadedDirectlyMeanwhileIsNotMadeTwice() {
        Loading loading = assets().loadInBackground().add(Album.TYPE, "both.album");
        game.step(2);
        Texture direct = assets().load("b.png", Texture.TYPE);

        finish(loading);

        assertThat(assets().load("both.album", Album.TYPE).picture(1)).isSameAs(direct);
    }

    @Test
    void aGroupCannotBeReadUntilItIsDownloaded() {
        assertThat(assets().exists("levels/1/sky.png")).isTrue();
        assertThatThrownBy(() -> new Sprite("levels/1/sky.png"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("levels/1/sky.png", "group \"levels/1\"", "loadInBackground");

        finish(assets().loadInBackground().download("levels/1"));

        assertThat(assets().report().assets()).isEmpty();
        assertThat(new Sprite("levels/1/sky.png").getWidth()).isEqualTo(4);
        assertThatThrownBy(() -> new Sprite("levels/2/sky.png")).isInstanceOf(AssetException.class);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theGroupsOfAnAssetsReferencesAreDownloadedToo(boolean inOneStep) {
        finish(listen(assets().loadInBackground().add(inOneStep ? Album.IN_ONE_STEP : Album.TYPE, "far.album")));

        assertThat(heard).containsExactly("done");
        assertThat(assets().report().contains("extras/hat.png")).isTrue();
    }

    @Test
    void aFailedDownloadCanBeTriedAgain() {
        game.setOnline(false);
        finish(listen(assets().loadInBackground().add(Album.TYPE, "far.album")));
        game.setOnline(true);
        finish(listen(assets().loadInBackground().add(Album.TYPE, "far.album")));
        finish(listen(assets().loadInBackground().download("levels/3")));

        assertThat(heard).hasSize(3);
        assertThat(heard.get(0)).contains("\"levels/1\" could not be downloaded");
        assertThat(heard.get(1)).isEqualTo("done");
        assertThat(heard.get(2)).contains("no group of assets \"levels/3\"", "[extras, levels/1, levels/2]");
    }

    private Assets assets() {
        return game.director().assets();
    }

    private Loading listen(Loading loading) {
        return loading.onFinish(() -> heard.add("done")).onFailure(failure -> heard.add(failure.getMessage()));
    }

    private void finish(Loading loading) {
        game.stepUntil(() -> !loading.isActive(), 60);
    }
}
