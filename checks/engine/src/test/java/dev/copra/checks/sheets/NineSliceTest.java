package dev.copra.checks.sheets;

import static dev.copra.checks.sheets.Workbench.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.copra.graphics.Insets;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.nodes.NineSlice;
import dev.copra.sheets.SpriteSheet;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@CopraTest
class NineSliceTest {
    private TestGame game;
    private Workbench bench;
    private SpriteSheet sheet;
    private final List<SpriteFrame> packings = new ArrayList<>();

    @BeforeEach
    void start(TestGame game, @TempDir Path folder) throws IOException {
        this.game = game;
        bench = new Workbench(game, folder);
        // One panel: plain, turned, trimmed, turned and trimmed, and both again the way that libGDX turns.
        bench.picture(
                "panel.png",
                ".......z.....zabcdzieazdhl",
                ".abcd..z.iea.zefghzjfbzcgk",
                ".efgh..z.jfb.zijklzkgczbfj",
                ".ijkl..z.kgc.zzzzzzlhdzaei",
                ".......z.lhd.zzzzzzzzzzzzz",
                "zzzzzzzz.....zzzzzzzzzzzzz",
                "zzzzzzzz.....zzzzzzzzzzzzz");
        sheet = bench.load("panel.json", json("""
                {'frames': {'plain': {'frame': (0 0 7 5)}, 'turned': {'frame': (8 0 7 5), 'rotated': true},
                 'trimmed': {'frame': (14 0 4 3), 'spriteSourceSize': (1 1 4 3), 'sourceSize': (7 5)},
                 'both': {'frame': (19 0 4 3), 'rotated': true, 'spriteSourceSize': (1 1 4 3), 'sourceSize': (7 5)}}}"""));
        packings.addAll(sheet.animation().frames());
        packings.add(bench.load("panel.atlas", "panel.png\nboth\nbounds:23,0,4,3\noffsets:1,1,7,5\nrotate:true")
                .frame("both"));
    }

    @Test
    void cornersKeepTheirSizeAndTheRestStretches() {
        var panel = new NineSlice(sheet.frame("both"), new Insets(2, 2, 3, 2));
        panel.setContentSize(9, 6);
        assertThat(bench.letters(panel, 9, 6))
                .containsExactly(".........", ".abbccd..", ".effggh..", ".effggh..", ".ijjkkl..", ".........");
    }

    @Test
    void everyPackingStretchesToTheSamePicture() {
        for (Insets borders : List.of(new Insets(2, 1, 3, 0), new Insets(0, 2, 1, 3), new Insets(4, 3, 2, 1))) {
            assertAllAlike(borders);
        }
        sheet.textures().get(0).setSmooth(true);
        assertAllAlike(new Insets(2, 2, 3, 2));
    }

    @Test
    void bordersShrinkInANodeTooSmallForThem() {
        var panel = new NineSlice(sheet.frame("plain").part(1, 1, 4, 3).withScale(0.25f), new Insets(4, 4, 8, 4));
        panel.setContentSize(6, 2);
        assertThat(bench.letters(panel, 7, 3)).containsExactly("aaccdd.", "iikkll.", ".......");
        assertThatIllegalArgumentException().isThrownBy(() -> new NineSlice(sheet.frame("plain"), new Insets(4)));
    }

    @Test
    void anotherFrameTakesOverTheBordersAndTheSize() {
        var panel = new NineSlice(sheet.frame("plain"), new Insets(2, 2, 3, 2));
        panel.setContentSize(9, 6);
        List<String> before = bench.letters(panel, 9, 6);
        panel.setFrame(sheet.frame("turned"));
        assertThat(bench.letters(panel, 9, 6)).isEqualTo(before);
    }

    @Test
    void thereAreNoSeamsAtAnyPlaceOrScale() throws IOException {
        bench.picture("solid.png", "zzzzz", "zkkkz", "zkkkz", "zkkkz", "zzzzz");
        var panel = new NineSlice(new SpriteFrame(game.director().textures().load("solid.png"), 1, 1, 3, 3));
        panel.setOpacity(128);
        game.director().setClearColor(Color.RED);
        for (int step = 0; step < 60; step++) {
            float scale = new float[] {1, 1.37f, 1.94f}[step % 3];
            panel.setScale(4 * scale);
            panel.setContentSize(10.3f / scale, 9.25f / scale);
            panel.setPosition(31 + step * 0.1f / 3, 32.5f - step * 0.025f);
            Screenshot shot = bench.show(panel);
            Color inside = shot.pixel(32, 32);
            assertThat(inside.green()).isBetween(49, 50);
            for (int at = 0; at < 38 * 34; at++) {
                assertThat(shot.pixel(13 + at % 38, 15 + at / 38)).isEqualTo(inside);
            }
        }
    }

    private void assertAllAlike(Insets borders) {
        List<Screenshot> shots = new ArrayList<>();
        for (SpriteFrame frame : packings) {
            var panel = new NineSlice(frame, borders);
            // A size at which no texel's edge falls on a pixel's centre, where either texel would be right.
            panel.setContentSize(43, 29);
            panel.setPosition(31.5f, 31.5f);
            shots.add(bench.show(panel));
        }
        assertThat(shots.get(0).pixel(30, 30).green()).isPositive();
        shots.forEach(shot -> shot.assertSameAs(shots.get(0)));
    }
}
