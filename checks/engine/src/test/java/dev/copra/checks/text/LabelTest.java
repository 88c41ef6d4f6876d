package dev.copra.checks.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.app.Application;
import dev.copra.assets.AssetException;
import dev.copra.math.Color;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.scene.AppEvent;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import dev.copra.text.Fonts;
import dev.copra.text.TextAlignment;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class LabelTest {
    private static final Color NAVY = Color.rgb(0x1B2A49);

    @TempDir
    Path assets;

    private TestGame game;
    private Scene scene;
    private Fonts fonts;

    @BeforeEach
    void start(TestGame game) throws IOException {
        try (InputStream in = getClass().getResourceAsStream("/net/sf/jasperreports/fonts/dejavu/DejaVuSerif.ttf")) {
            Files.copy(in, assets.resolve("serif.ttf"));
        }
        this.game = game.useAssets(assets);
        launch();
    }

    private void launch() {
        game.start(Application.of("Labels", 480, 320, Scene::new));
        scene = game.scene(Scene.class);
        fonts = game.director().fonts();
    }

    @Test
    void looksRightOnAnOrdinaryScreenAndOnHiDpi() {
        addSpecimens();
        Label turned = add("turned and faded", 22, 130, 40);
        turned.setRotation(-8);
        turned.setOpacity(150);
        game.screenshot().assertMatches("labels");

        game.resize(960, 640, 2);
        game.screenshot().assertMatches("labels-hidpi");
    }

    @Test
    void theSizeIsRightAtOnceAfterEachSetter() {
        Label label = new Label("00", 20);
        assertThat(label.getAnchorPoint()).isEqualTo(new Vec2(0.5f, 0.5f));
        assertThat(label.getWidth()).isCloseTo(25.45f, within(0.01f));
        assertThat(label.getHeight()).isCloseTo(23.28f, within(0.01f));

        label.setText("0000\n0");
        assertThat(label.getWidth()).isCloseTo(50.9f, within(0.01f));
        assertThat(label.getHeight()).isCloseTo(46.56f, within(0.01f));

        label.setFontSize(40);
        assertThat(label.getWidth()).isCloseTo(101.8f, within(0.01f));

        label.setFont(fonts.defaultBold());
        assertThat(label.getWidth()).isGreaterThan(110);

        label.setText("");
        assertThat(label.getWidth()).isZero();
    }

    @Test
    void theSizeDoesNotDependOnTheScreen() {
        Size size = add("Wavy text, 13 units", 13, 100, 100).getContentSize();
        game.resize(1317, 878, 2);
        game.step();

        assertThat(new Label("Wavy text, 13 units", 13).getContentSize()).isEqualTo(size);
    }

    @Test
    void pairsAreKerned() {
        assertThat(new Label("AV", 100).getWidth())
                .isLessThan(new Label("A", 100).getWidth() + new Label("V", 100).getWidth() - 5);
    }

    @ParameterizedTest
    @CsvSource({"480, 320, 0.5", "480, 320, 0", "480, 321, 0.5", "657, 438, 0.5", "701, 555, 1", "960, 640, 0.3"})
    void staysOnThePixelGridAtAnyScaleAndPlace(int width, int height, float anchor) {
        Label label = add("L", 41, 200.3f, 150.4f);
        label.setAnchorPoint(anchor, anchor);
        game.step();
        game.resize(width, height);

        assertStandsOnAPixelsEdge(label);
    }

    @Test
    void isSharpOnceThePanelThatItIsOnHasPoppedUp() {
        Node panel = scene.addChild(new Node());
        panel.setPosition(100.4f, 100.2f);
        panel.setScale(0);
        Label label = panel.addChild(new Label("L", 41));
        label.setPosition(20, 30.3f);
        game.step();
        panel.setScale(1);

        assertStandsOnAPixelsEdge(label);
    }

    /** An L stands flat on the baseline, so any grey under it is blur from the label's placing. */
    private void assertStandsOnAPixelsEdge(Label label) {
        Vec2 middle = label.convertToWorldSpace(label.getWidth() / 2, 0);
        Vec2 below = game.director().view().worldToPixel(middle.x(), middle.y());
        Screenshot picture = game.screenshot();
        int row = (int) below.y();
        while (picture.pixel((int) below.x(), row).red() <= 4) {
            row--;
        }
        assertThat(picture.pixel((int) below.x(), row).red()).isGreaterThan(245);
    }

    @Test
    void survivesLostContextsEvenIfMadeWhileResuming() {
        add("before", 30, 240, 200);
        add("AFTER", 44, 240, 100);
        Screenshot expected = game.screenshot();
        launch();

        add("before", 30, 240, 200);
        scene.on(AppEvent.class, event -> {
            if (event == AppEvent.FOCUS_GAINED && scene.getChildCount() == 1) {
                add("AFTER", 44, 240, 100);
            }
        });
        game.screenshot();
        for (int loss = 0; loss < 3; loss++) {
            game.suspend();
            game.loseContext();
            game.resume();
            game.screenshot().assertSameAs(expected);
        }
    }

    @Test
    void comesBackWholeAfterOtherTextHasReusedTheAtlas() {
        addSpecimens();
        Screenshot before = game.screenshot();
        Scene cover = new Scene();
        Label growing = cover.addChild(new Label("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 200));
        game.director().pushScene(cover);
        for (int size = 200; size < 230; size++) {
            growing.setFontSize(size);
            game.step();
        }
        game.director().popScene();
        game.step();

        game.screenshot().assertSameAs(before);
    }

    @Test
    void isUnchangedByALongLiveResize() {
        addSpecimens();
        Screenshot before = game.screenshot();
        launch();
        addSpecimens();
        for (int width = 1500; width >= 480; width -= 12) {
            game.resize(width, width * 2 / 3);
            game.step();
        }

        game.screenshot().assertSameAs(before);
    }

    @Test
    void changingTheTextEveryFrameAllocatesNothing() {
        Label label = add("Größe 0123456789", 17, 240, 160);
        label.setOutline(1, NAVY);
        StringBuilder text = new StringBuilder(32);
        int[] frame = {0};
        scene.schedule(0, dt -> {
            text.setLength(0);
            label.setText(text.append("Größe ").append(frame[0]++ * 7919 % 100_000));
        });
        game.step(200);

        assertThat(game.steadyAllocation(200)).isZero();
        assertThat(label.getText()).isEqualTo(text.toString());
    }

    @Test
    void misuseFailsAtTheCallAndLeavesTheLabelWhole() throws IOException {
        Label label = add("whole", 30, 240, 160);
        Screenshot before = game.screenshot();
        Files.writeString(assets.resolve("broken.ttf"), "not a font");

        assertThatIllegalArgumentException().isThrownBy(() -> label.setFontSize(0));
        assertThatIllegalArgumentException().isThrownBy(() -> label.setOutline(-1, NAVY));
        assertThatIllegalArgumentException().isThrownBy(() -> label.setShadow(1, Float.NaN, NAVY));
        assertThatNullPointerException().isThrownBy(() -> label.setText(null));
        assertThatThrownBy(CompletableFuture.runAsync(() -> label.setText("other"))::join)
                .hasMessageContaining("director.post");
        assertThatThrownBy(() -> label.setFont(fonts.load("broken.ttf")))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("broken.ttf", "TrueType");
        game.screenshot().assertSameAs(before);
    }

    /** All are upright: how turned text is filtered depends, in its last bit, on its place in the atlas. */
    private void addSpecimens() {
        scene.addChild(new ColorRect(480, 320, Color.rgb(0x5B9BD5)));
        Label title = add("Wavy Title", 52, 240, 278);
        title.setFont(fonts.defaultBold());
        title.setTextColor(Color.rgb(0xFFD75E));
        title.setOutline(3.5f, NAVY);
        title.setShadow(0, -4, Color.BLACK.withAlpha(90));

        add("Small print keeps even spacing: illicit minimum 0123456789", 11, 240, 230)
                .setColor(NAVY);
        add("Größe Ελλάδα Москва 😀 missing: 中", 20, 240, 202);
        add("A serif asset, AVATAR 😀", 24, 240, 166).setFont(fonts.load("serif.ttf"));
        for (TextAlignment alignment : List.of(TextAlignment.LEFT, TextAlignment.CENTER, TextAlignment.RIGHT)) {
            add("Three lines\nset\n" + alignment, 17, 90 + 150 * alignment.ordinal(), 108)
                    .setAlignment(alignment);
        }
        add("a shadow", 26, 360, 38).setShadow(2, -2, NAVY);
    }

    private Label add(String text, float size, float x, float y) {
        Label label = scene.addChild(new Label(text, size));
        label.setPosition(x, y);
        return label;
    }
}
