package dev.copra.checks.sheets;

import static dev.copra.actions.Actions.animate;
import static dev.copra.actions.Actions.repeat;
import static dev.copra.checks.sheets.Workbench.json;
import static dev.copra.checks.sheets.Workbench.plist;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.assets.AssetException;
import dev.copra.graphics.Animation;
import dev.copra.graphics.Insets;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.ActionRun;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.sheets.Slice;
import dev.copra.sheets.SpriteSheet;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class SheetAnimationTest {
    private static final String DANCE = """
            [animations]<dict>[dance]<dict>[delayPerUnit]'0.2'[loops]'LOOPS'[restoreOriginalFrame]<true/>[frames]<array>
            <dict>[spriteframe]'a'[delayUnits]'1'[notification]<dict>[first]<true/></dict></dict>
            <dict>[spriteframe]'b'[delayUnits]'0'[notification]<dict>[step]<array><integer>7</integer></array></dict></dict>
            <dict>[spriteframe]'c'[delayUnits]'1.5'</dict></array></dict></dict>
            [properties]<dict>[format]'2'[spritesheets]<array>'sheet.atlas'</array></dict>""";

    private final List<Map<String, Object>> heard = new ArrayList<>();
    private TestGame game;
    private Workbench bench;
    private Sprite sprite;

    @BeforeEach
    void start(TestGame game, @TempDir Path folder) throws IOException {
        this.game = game;
        bench = new Workbench(game, folder);
        bench.picture("sheet.png", "abcd", "efgh", "ijkl");
        SpriteSheet sheet = bench.load(
                "sheet.atlas", "sheet.png\na\nbounds:0,0,1,1\nb\nbounds:1,0,1,1\nc\nbounds:2,0,1,1\nd\nbounds:3,0,1,1");
        sprite = game.scene(Scene.class).addChild(new Sprite(sheet.frame("d")));
        game.director().setMaxDeltaTime(Float.POSITIVE_INFINITY);
    }

    @Test
    void cocosAnimationsLoopNotifyAndRestore() throws IOException {
        ActionRun run = sprite.runAction(animate(dance(2), (who, values) -> heard.add(values)));
        game.step();
        var shown = new StringBuilder();
        for (int step = 0; step < 11; step++) {
            shown.append(sprite.getFrame().x());
            game.step(1, 0.1);
        }

        assertThat(shown).hasToString("00222002223");
        assertThat(run.isActive()).isFalse();
        Map<String, Object> first = Map.of("first", true);
        Map<String, Object> step = Map.of("step", List.of(7.0));
        assertThat(heard).isEqualTo(List.of(first, step, first, step));
    }

    @Test
    void oneLongStepMissesNoNotification() throws IOException {
        sprite.runAction(repeat(3, animate(dance(2), (who, values) -> heard.add(values))));
        game.step(2, 10);
        assertThat(heard).hasSize(12);
    }

    @Test
    void aListenerMayStopAnEndlessAnimation() throws IOException {
        sprite.runAction(animate(dance(4294967295L), (who, values) -> {
            heard.add(values);
            if (heard.size() == 21) {
                who.stopAllActions();
            }
        }));
        game.step(2, 100);

        assertThat(heard).hasSize(21);
        assertThat(sprite.getFrame().x()).isEqualTo(3);
    }

    @Test
    void playingAllocatesNothing() throws IOException {
        int[] count = {0};
        sprite.runAction(animate(dance(-1), (who, values) -> count[0]++));
        game.step(60);
        assertThat(game.steadyAllocation(60)).isZero();
        assertThat(count[0]).isGreaterThan(6);
    }

    @Test
    void theFirstFormatTakesItsFramesFromTheSheetsLoadedWithIt() throws IOException {
        SpriteSheet alone = bench.load(
                "old.plist",
                plist("[animations]<dict>[nod]<dict>[delay]'0.25'[frames]<array>'c''a'</array></dict></dict>"));
        assertThatThrownBy(() -> alone.animation("nod"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("\"nod\" in \"old.plist\" on line 2", "\"c\"", "SpriteSheet.load(");

        Animation nod = SpriteSheet.load("sheet.atlas", "old.plist").animation("nod");
        assertThat(nod.frames()).extracting(SpriteFrame::x).containsExactly(2, 0);
        assertThat(nod.duration()).isEqualTo(0.5);
    }

    @Test
    void anAnimationFileThatNamesItselfIsRefused() {
        String circular = plist(DANCE.replace("LOOPS", "1").replace("sheet.atlas", "self.plist"));
        assertThatThrownBy(() -> bench.load("self.plist", circular)).isInstanceOf(AssetException.class);
    }

    @ParameterizedTest
    @CsvSource({
        "forward, 1, 0, 123, 1",
        "reverse, 1, 2, 321, 2",
        "pingpong, 1, 0, 1232, 1",
        "pingpong, 1, 3, 1232123, 1",
        "pingpong, 3, 2, 3, 2",
        "pingpong_reverse, 2, 0, 32, 1",
        "PINGPONG_REVERSE, 0, 0, 321012, 1"
    })
    void asepriteTagsRunInTheirDirections(String direction, int from, int repeat, String order, int loops)
            throws IOException {
        SpriteSheet sheet = bench.load("sheet.json", json("""
                {'frames': [{'filename': '', 'frame': (0 0 1 1), 'duration': 100}, {'filename': '', 'frame': (1 0 1 1), 'duration': 200},
                  {'filename': '', 'frame': (2 0 1 1), 'duration': 300}, {'filename': '', 'frame': (3 0 1 1), 'duration': 400}],
                 'meta': {'frameTags': [{'name': 't', 'from': %s, 'to': 3, 'direction': '%s', 'repeat': '%s'}]}}""".formatted(from, direction, repeat)));

        Animation tag = sheet.animation("t");
        assertThat(tag.frames()).extracting(frame -> "" + frame.x()).containsExactly(order.split(""));
        assertThat(tag.loops()).isEqualTo(loops);
        assertThat(tag.duration())
                .isCloseTo(order.chars().map(digit -> digit - '0' + 1).sum() / 10.0, within(1e-6));
        assertThat(sheet.animation().duration()).isCloseTo(1, within(1e-6));
    }

    @Test
    void slicesFollowTheirKeys() throws IOException {
        SpriteSheet sheet = bench.load("sheet.json", json("""
                {'frames': {'0': {'frame': (0 0 4 3)}, '1': {'frame': (0 0 4 3)}, '2': {'frame': (0 0 4 3)}},
                 'meta': {'slices': [{'name': 'box', 'data': 'hurts', 'keys': [
                  {'frame': 1, 'bounds': (1 0 3 2), 'center': (1 1 1 1), 'pivot': {'x': 3, 'y': 2}},
                  {'frame': 2, 'bounds': (-1 1 2 3)}]}]}}"""));

        Slice box = sheet.slice("box");
        assertThat(bench.letters(box.frame())).containsExactly("bcd", "fgh");
        assertThat(box.frame().insets()).isEqualTo(new Insets(1, 1, 1, 0));
        assertThat(box.frame().anchor()).isEqualTo(new Vec2(1, 0));
        assertThat(box.bounds()).isEqualTo(new Rect(1, 1, 3, 2));
        assertThat(box.userData()).isEqualTo("hurts");
        assertThat(sheet.findSlice("box", sheet.frame("0"))).isNull();
        assertThat(bench.letters(sheet.findSlice("box", sheet.frame("2")).frame()))
                .containsExactly(".e", ".i", "..");
        assertThatThrownBy(() -> sheet.slice("Box")).hasMessageContaining("Did you mean \"box\"?");
    }

    private Animation dance(long loops) throws IOException {
        return bench.load("dance.plist", plist(DANCE.replace("LOOPS", Long.toString(loops))))
                .animation("dance");
    }
}
