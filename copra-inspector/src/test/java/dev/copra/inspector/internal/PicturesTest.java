package dev.copra.inspector.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.math.Vec2;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.scene.Node;
import dev.copra.scene.Quads;
import dev.copra.scene.QuadsNode;
import dev.copra.testkit.Screenshot;
import dev.copra.ui.Widget;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class PicturesTest {
    @Test
    void eachPageIsDrawnBesideTheGame() {
        try (var bench = Bench.withPictures(Meadow::new).open()) {
            bench.click("pause");
            bench.click("pick");
            bench.click(bench.pixelInGame(bench.node("mill", Node.class)));
            bench.settle();
            bench.screenshot().assertMatches("nodes");

            for (String tab : List.of("Actions", "Textures", "Draws")) {
                bench.showTab(tab);
                bench.screenshot().assertMatches(tab.toLowerCase(Locale.ROOT));
            }
        }
    }

    @Test
    void quadsWithNoContentSizeAreOutlinedByWhatTheyCover() {
        try (var bench = Bench.withPictures(Meadow::new).open()) {
            bench.inGame(() -> bench.game().getRunningScene().addChild(new QuadsNode() {
                @Override
                protected void buildQuads(Quads out) {
                    SpriteFrame white = getDirector().textures().white().frame();
                    out.add(white, 400, 50, 50, 50, Color.GREEN);
                    out.add(white, 550, 50, 50, 50, Color.GREEN);
                }
            }));
            bench.click("pick");
            bench.click(bench.pixelInGame(425, 75));

            Vec2 between = bench.pixelInGame(500, 100);
            assertThat(bench.screenshot()
                            .pixel(Math.round(between.x()), Math.round(between.y()))
                            .red())
                    .isGreaterThan(200);
        }
    }

    @Test
    void aPhoneHasThePanelBelowTheGameAndClearOfItsBars() {
        try (var bench = Bench.withPictures(Meadow::new)) {
            bench.resize(540, 1080, 1.5f);
            bench.send(new PlatformEvent.SafeInsets(0, 40, 0, 30));
            bench.open().click("pause");
            bench.click(bench.label(bench.widget("tree", Widget.class), "#score"));
            bench.settle();

            bench.screenshot().assertMatches("phone");
        }
    }

    @Test
    void aSmallWindowGetsASmallerPanel() {
        try (var bench = Bench.withPictures(Meadow::new)) {
            bench.resize(480, 270, 1);
            bench.open().click("pause");
            bench.click("pick");
            bench.send(new PlatformEvent.MouseMove(72, 142));

            bench.screenshot().assertMatches("small");
        }
    }

    @Test
    void bothEnginesComeBackFromALostContextWhileTheGameIsPaused() {
        try (var bench = Bench.withPictures(Meadow::new).open()) {
            bench.click("pause");
            bench.showTab("Textures");
            Screenshot before = bench.screenshot();

            bench.loseContext();

            bench.screenshot().assertSameAs(before);
        }
    }
}
