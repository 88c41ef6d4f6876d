package dev.copra.assets.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.assets.AssetException;
import dev.copra.graphics.Texture;
import dev.copra.math.internal.GameThread;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssetLoaderTest {
    private final MapAssets source = new MapAssets();
    private final AssetLoader assets = source.loader(new GameThread());

    @ParameterizedTest
    @ValueSource(strings = {"levels/1.txt", "./levels//1.txt", "levels\\1.txt", "art/../levels/1.txt"})
    void findsAFileHoweverItsPathIsWritten(String path) {
        source.files.put("levels/1.txt", new byte[] {1, 2});

        assertThat(assets.exists(path)).isTrue();
        assertThat(assets.bytes(path)).containsExactly(1, 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../a.txt", "b/../../a.txt", "..\\a.txt", "/a.txt", "C:\\a.txt", "a\0.txt", "", "."})
    void refusesPathsOutsideTheAssetsBeforeLooking(String path) {
        assertThatThrownBy(() -> assets.bytes(path))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("Put the file in the game's assets folder");
        assertThatThrownBy(() -> assets.exists(path)).isInstanceOf(AssetException.class);
        assertThat(source.reads).isEmpty();
    }

    @Test
    void aMissingAssetNamesEveryPlaceSearched() {
        assertThat(assets.exists("hero.png")).isFalse();
        assertThatThrownBy(() -> assets.load("hero.png", Texture.TYPE))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("\"hero.png\"", "the first place", "the second place", "add the file");
    }

    @Test
    void aNameInTheWrongCaseIsPointedOut() {
        source.files.put("Hero.PNG", new byte[0]);

        assertThatThrownBy(() -> assets.bytes("hero.png")).hasMessageContaining("There is \"Hero.PNG\"");
    }

    @Test
    void aBrokenAssetNamesTheFileAndTheCause() {
        source.files.put("hero.png", new byte[3]);

        assertThatThrownBy(() -> assets.load("hero.png", Texture.TYPE))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith("The asset \"hero.png\" cannot be read as a picture: its first bytes are not");
    }

    @Test
    void textIsUtf8WithoutItsByteOrderMark() {
        source.files.put("marked.txt", "\uFEFF你好 😀\r\n".getBytes(UTF_8));
        source.files.put("empty.txt", new byte[0]);

        assertThat(assets.text("marked.txt")).isEqualTo("你好 😀\r\n");
        assertThat(assets.text("empty.txt")).isEmpty();
    }

    @Test
    void textInAnotherEncodingIsRefusedAndNotGarbled() {
        source.files.put("menu.txt", "café".getBytes(ISO_8859_1));

        assertThatThrownBy(() -> assets.text("menu.txt")).hasMessageContainingAll("menu.txt", "byte 3 is not UTF-8");
    }

    @Test
    void anotherThreadIsSentToPost() {
        assertThatThrownBy(CompletableFuture.runAsync(() -> assets.bytes("a"))::join)
                .hasMessageContaining("director.post");
    }
}
