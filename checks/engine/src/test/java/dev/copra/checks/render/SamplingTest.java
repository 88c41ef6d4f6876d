package dev.copra.checks.render;

import static dev.copra.checks.render.Rig.assertEveryPixel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.graphics.Shader;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.graphics.TextureWrap;
import dev.copra.math.Color;
import dev.copra.scene.Effect;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@CopraTest
class SamplingTest {
    private static final int GREEN = 0xFF00FF00;
    private static final int MAGENTA = 0xFFFF00FF;

    @Test
    void aSmoothedFrameNeverShowsItsNeighbours(TestGame game) {
        Scene scene = Rig.start(game);
        int[] sheet = new int[9];
        Arrays.setAll(sheet, i -> i == 4 ? GREEN : MAGENTA);
        Texture texture = game.director().textures().create("sheet", 3, 3, sheet);
        Sprite sprite = scene.addChild(new Sprite(new SpriteFrame(texture, 1, 1, 1, 1)));
        sprite.setPosition(100, 50);
        sprite.setScale(-201, 101);

        assertEveryPixel(game.screenshot(), (x, y) -> Color.GREEN);
    }

    @Test
    void mipmapsAverageWhatIsTooFineToDrawAlsoAfterALostContext(TestGame game) {
        Scene scene = Rig.start(game);
        int[] stripes = new int[256 * 256];
        Arrays.setAll(stripes, i -> i % 16 < 4 ? -1 : 0xFF000000);
        Texture texture = game.director().textures().create("stripes", 256, 256, stripes);
        Sprite sprite = scene.addChild(new Sprite(texture));
        sprite.setPosition(100, 50);
        sprite.setScale(1 / 16f);
        assertThat(game.screenshot().pixel(100, 50)).isEqualTo(Color.BLACK);

        texture.setMipmapped(true);
        assertThat(game.screenshot().pixel(100, 50).red()).isCloseTo(64, within(2));
        game.loseContext();
        assertThat(game.screenshot().pixel(100, 50).red()).isCloseTo(64, within(2));
    }

    @ParameterizedTest
    @EnumSource
    void wrapSaysWhatLiesPastTheEdge(TextureWrap wrap, TestGame game) {
        Node screen = Rig.rect(Rig.start(game), 0, 0, 200, 100, Color.WHITE);
        Texture pair = game.director().textures().create("pair", 2, 1, new int[] {GREEN, MAGENTA});
        pair.setSmooth(false);
        pair.setWrap(wrap, TextureWrap.CLAMP);
        screen.addComponent(new Effect(new Shader(
                        "twice", "uniform sampler2D pair; vec4 shade(vec2 uv) { return texture(pair, uv * 2.0); }")))
                .set("pair", pair);

        Screenshot shot = game.screenshot();

        String quarters = Map.of(TextureWrap.CLAMP, "GMMM", TextureWrap.REPEAT, "GMGM", TextureWrap.MIRROR, "GMMG")
                .get(wrap);
        assertEveryPixel(shot, (x, y) -> quarters.charAt((int) (x / 50)) == 'G' ? Color.GREEN : Color.rgb(0xFF00FF));
    }
}
