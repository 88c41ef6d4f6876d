package dev.copra.checks.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.assets.AssetVariant;
import dev.copra.assets.Assets;
import dev.copra.graphics.Texture;
import dev.copra.math.Size;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class SearchTest {
    private static final GameConfig CONFIG = new GameConfig("Search", 100, 100);
    private static final AssetVariant HD = AssetVariant.suffixed("-hd", 2);

    private TestGame game;
    private AssetWriter files;

    @BeforeEach
    void useFolder(TestGame newGame, @TempDir Path folder) {
        files = new AssetWriter(folder);
        game = newGame.useAssets(folder);
    }

    @Test
    void searchPathsAreTriedInOrderAndCanChange() {
        files.picture("zh/title.png")
                .picture("de/title.png")
                .picture("title.png")
                .picture("hero.png");
        Assets assets = start(CONFIG.withSearchPaths("zh/", "de"));
        assertThat(found("title.png")).isEqualTo("zh/title.png");
        assertThat(found("hero.png")).isEqualTo("hero.png");

        assets.setSearchPaths(List.of("de"));

        assertThat(assets.getSearchPaths()).containsExactly("de", "");
        assertThat(found("title.png")).isEqualTo("de/title.png");
    }

    @ParameterizedTest
    @CsvSource({
        "50, a.png, 1",
        "105, a.png, 1",
        "150, a-hd.png, 2",
        "200, a-hd.png, 2",
        "300, 4x/a.png, 4",
        "900, 4x/a.png, 4"
    })
    void theScreenChoosesAVariantAndASpriteKeepsItsSize(int window, String file, float scale) {
        files.picture("a.png", 8, AssetWriter.RED).picture("a-hd.png", 16, AssetWriter.RED);
        files.picture("4x/a.png", 32, AssetWriter.RED).picture("only.png");
        Assets assets = start(CONFIG.withWindowSize(window, window).withVariants(AssetVariant.inFolder("4x", 4), HD));

        assertThat(found("a.png")).isEqualTo(file);
        assertThat(assets.getContentScale()).isEqualTo(scale);
        for (String name : List.of("a.png", "a-hd.png", "4x/a.png")) {
            assertThat(new Sprite(name).getContentSize()).as(name).isEqualTo(new Size(8, 8));
        }
        assertThat(new Sprite("only.png").getContentSize()).isEqualTo(new Size(4, 4));
    }

    @Test
    void unmarkedFilesCanHaveAScale() {
        files.picture("a.png");
        start(CONFIG.withVariants(AssetVariant.unmarked(2)));

        assertThat(new Sprite("a.png").getContentSize()).isEqualTo(new Size(2, 2));
    }

    @Test
    void aReferenceKeepsToItsReferrersVariant() {
        files.picture("a.png").picture("a-hd.png").picture("b.png").picture("c-hd.pvr.ccz");
        files.text("low.album", "a.png").text("high-hd.album", "a.png\na-hd.png\nb.png\nc.pvr.ccz");
        Assets assets = start(CONFIG.withWindowSize(200, 200).withVariants(HD));

        assertThat(describe(assets.load("low.album", Album.TYPE))).containsExactly("a.png 1.0");
        assertThat(describe(assets.load("high.album", Album.TYPE)))
                .containsExactly("a-hd.png 2.0", "a-hd.png 2.0", "b.png 2.0", "c-hd.pvr.ccz 2.0");
    }

    @ParameterizedTest
    @CsvSource({
        "near.png, 地图/near.png",
        "..\\My Art\\瓦片 1.PNG, My Art/瓦片 1.PNG",
        "My Art/瓦片 1.PNG, My Art/瓦片 1.PNG",
        "translated.png, zh/地图/translated.png",
        "C:\\Users\\artist\\near.png, 地图/near.png",
        "/home/artist/near.png, 地图/near.png",
        "../../../art/near.png, 地图/near.png"
    })
    void aReferenceIsFoundAsToolsWriteIt(String reference, String file) {
        files.picture("地图/near.png")
                .picture("near.png")
                .picture("My Art/瓦片 1.PNG")
                .picture("zh/地图/translated.png");
        files.text("地图/one.album", reference);

        assertThat(start(CONFIG.withSearchPaths("zh"))
                        .load("地图/one.album", Album.TYPE)
                        .picture(0)
                        .name())
                .isEqualTo(file);
    }

    @Test
    void aMissingAssetNamesEveryPlaceSearched() {
        start(CONFIG.withSearchPaths("zh").withVariants(HD));

        assertThatThrownBy(() -> found("hero.png"))
                .hasMessageContainingAll(
                        "\n  zh/hero.png\n  zh/hero-hd.png\n  hero.png\n  hero-hd.png\n",
                        files.folder().toString())
                .hasMessageNotContaining("nearest");
    }

    @ParameterizedTest
    @CsvSource({
        "art/heor.png, The nearest is \"art/hero.png\"",
        "art/hero, The nearest is \"art/hero.png\"",
        "art/hero.jpg, The nearest is \"art/hero.png\"",
        "hero.png, The nearest is \"art/hero.png\"",
        "Art/Hero.PNG, There is \"art/hero.png\". Case counts",
        "title.png, There is \"zh/Title.png\". Case counts"
    })
    void aMissingAssetNamesWhatMayHaveBeenMeant(String path, String hint) {
        files.picture("art/hero.png").picture("art/villain.png").picture("zh/Title.png");
        start(CONFIG.withSearchPaths("zh"));

        assertThatThrownBy(() -> found(path)).hasMessageContaining(hint);
    }

    @Test
    void askingAfterAWronglyCasedNameWarnsOnce() {
        files.picture("Hero.png");
        Assets assets = start(CONFIG);

        assertThat(List.of(assets.exists("hero.png"), assets.exists("hero.png"), assets.exists("other.png")))
                .containsOnly(false);
        assertThat(game.warnings()).singleElement().asString().contains("\"hero.png\"", "There is \"Hero.png\"");
    }

    private Assets start(GameConfig config) {
        game.start(Application.of(config, Scene::new));
        return game.director().assets();
    }

    private String found(String path) {
        return game.director().assets().load(path, Texture.TYPE).name();
    }

    private static List<String> describe(Album album) {
        return album.contents().stream()
                .map(Texture.class::cast)
                .map(texture -> texture.name() + " " + texture.scale())
                .toList();
    }
}
