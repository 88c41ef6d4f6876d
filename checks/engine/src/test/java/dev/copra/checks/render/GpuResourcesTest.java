package dev.copra.checks.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.app.Application;
import dev.copra.graphics.Texture;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.GradientRect;
import dev.copra.scene.AppEvent;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@CopraTest
class GpuResourcesTest {
    @TempDir
    Path assets;

    @BeforeEach
    void writePicture(TestGame game) throws IOException {
        BufferedImage picture = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        picture.setRGB(0, 0, 0xFFFF8000);
        picture.setRGB(1, 0, 0x800080FF);
        ImageIO.write(picture, "png", assets.resolve("pair.png").toFile());
        game.useAssets(assets);
    }

    @Test
    void everythingComesBackEachTimeTheContextIsLost(TestGame game) {
        Scene scene = game.start();
        Sprite loaded = scene.addChild(new Sprite("pair.png"));
        loaded.setPosition(200, 320);
        loaded.setScale(100);
        Sprite computed =
                scene.addChild(new Sprite(game.director().textures().create("lime", 1, 1, new int[] {0xFF00FF00})));
        computed.setPosition(500, 320);
        computed.setScale(100);
        scene.addChild(new GradientRect(960, 100, Color.RED, Color.BLUE));
        List<AppEvent> heard = new ArrayList<>();
        scene.on(AppEvent.class, heard::add);
        Screenshot original = game.screenshot();
        assertThat(List.of(original.pixel(110, 320), original.pixel(290, 320), original.pixel(500, 320)))
                .containsExactly(Color.rgb(0xFF8000), Color.rgb(0x004080), Color.GREEN);

        for (int loss = 1; loss <= 3; loss++) {
            game.loseContext();
            game.step();
            game.screenshot().assertSameAs(original);
            assertThat(heard).hasSize(loss).containsOnly(AppEvent.CONTEXT_RECREATED);
        }
        game.step();
        assertThat(game.stats().uploadedBytes()).isZero();
    }

    @Test
    void tablesThatOutgrowTheirTexturesKeepEverySprite(TestGame game) {
        game.start(Application.of("Growth", 200, 100, Scene::new));
        game.screenshot();
        for (int i = 0; i < 20_000; i++) {
            Node holder = game.scene(Scene.class).addChild(new Node());
            holder.setPosition(i % 200, i / 200);
            holder.addChild(new ColorRect(1, 1, new Color(i % 200, i / 200, 255)));
            if (i % 1500 == 0) {
                game.step();
            }
        }

        Screenshot shot = game.screenshot();
        for (int i = 0; i < 20_000; i++) {
            assertThat(shot.pixel(i % 200, 99 - i / 200)).isEqualTo(new Color(i % 200, i / 200, 255));
        }
    }

    @Test
    void hundredsOfTexturesEachStayWithTheirSprite(TestGame game) {
        game.start(Application.of("Textures", 700, 1, Scene::new));
        Scene scene = game.scene(Scene.class);
        for (int i = 0; i < 700; i++) {
            Texture texture = game.director().textures().create("shade " + i, 1, 1, new int[] {0xFF000000 | i});
            scene.addChild(new Sprite(texture), -i).setPosition(i + 0.5f, 0.5f);
            if (i % 20 == 0) {
                game.step();
            }
        }

        Screenshot shot = game.screenshot();
        for (int i = 0; i < 700; i++) {
            assertThat(shot.pixel(i, 0)).isEqualTo(Color.rgb(i));
        }
    }

    @Test
    void aClosedTextureLastsToTheEndOfTheFrameAndIsThenNamed(TestGame game) {
        Sprite sprite = game.start().addChild(new Sprite("pair.png"));
        Texture texture = sprite.getFrame().texture();
        texture.close();
        game.step();

        assertThat(game.director().textures().load("pair.png")).isNotSameAs(texture);
        assertThatThrownBy(() -> new Sprite(texture)).hasMessageContaining("\"pair.png\" is used after it was closed");
        assertThatThrownBy(game::step).hasMessageContaining("\"pair.png\" is used after it was closed");
    }

    @Test
    void aPictureIsLoadedOnce(TestGame game) {
        game.start();
        assertThat(new Sprite("pair.png").getFrame()).isSameAs(new Sprite("pair.png").getFrame());
    }

    @Test
    void aPictureTooLargeForTheGpuIsNamed(TestGame game) {
        game.start().addChild(new Sprite(game.director().textures().create("banner", 40_000, 1, new int[40_000])));
        assertThatThrownBy(game::step).hasMessageContaining("\"banner\" is 40000x1");
    }
}
