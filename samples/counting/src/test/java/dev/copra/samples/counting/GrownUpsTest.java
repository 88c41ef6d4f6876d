package dev.copra.samples.counting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.scene.Node;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.ui.Dialog;
import dev.copra.ui.Toggle;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.junit.jupiter.api.Test;

@CopraTest
class GrownUpsTest {
    @Test
    void noTapSwipeRestingPalmOrKeyPressOpensTheSettings(TestGame game) {
        Child child = Child.beginningAfter(0, game);
        Node gear = child.scene().getDescendant("gear", Node.class);
        game.tap(gear);
        assertThat(child.texts()).contains("Hold, then slide · 按住再滑动");
        child.slideGear(0.2);
        child.down(0, gear);
        child.waitFor(10);
        child.up(0, gear);
        game.press(Key.ESCAPE);
        child.waitFor(3);

        assertThat(child.all(Dialog.class)).isEmpty();
        assertThat(child.texts()).doesNotContain("Hold, then slide · 按住再滑动");
    }

    @Test
    void theLanguageChangesAtOnceAndAllChoicesOutlastARestart(TestGame game) {
        Child child = Child.beginningAfter(1, game);
        child.slideGear(0.7);
        child.tapText("中文");
        assertThat(child.texts()).contains("家长设置", "数一数，有几个气球？");
        child.tapText("10");
        game.tap(child.scene().getDescendant(Sound.MUSIC, Toggle.class));
        child.tapText("完成");
        child.playRound();

        game.start(new Counting());
        child.waitFor(2);
        assertThat(child.texts()).containsExactly("野餐数一数");
        assertThat(Progress.limit()).isEqualTo(10);
        assertThat(game.director().audio().music().isMuted()).isTrue();
        assertThat(game.director().audio().effects().isMuted()).isFalse();
    }

    @Test
    void theGameWaitsBehindTheSettingsAndCanBeStartedOver(TestGame game) {
        Child child = Child.beginningAfter(8, game);
        child.solve();
        game.connectGamepad().down(GamepadButton.START);
        child.waitFor(20);
        assertThat(child.all(Dialog.class)).hasSize(1);
        assertThat(Progress.roundsPlayed()).isEqualTo(8);

        child.tapText("Start over");
        child.waitFor(20);
        assertThat(child.texts()).containsExactly("Counting Picnic");
        assertThat(Progress.roundsPlayed()).isZero();
    }

    @Test
    void everyStringIsTranslatedAndInTheGamesOwnFont(TestGame game) throws IOException {
        game.start(new Counting());
        Properties english = strings("words");
        Properties chinese = strings("words_zh");

        assertThat(english.stringPropertyNames())
                .filteredOn(key -> !chinese.containsKey(key))
                .containsExactlyInAnyOrder("gate", "language.en", "language.zh");
        assertThat((english.values() + "" + chinese.values()).codePoints()).allMatch(Look.font()::has);
    }

    private static Properties strings(String name) throws IOException {
        Properties strings = new Properties();
        try (Reader in = Files.newBufferedReader(Path.of("src/main/resources/assets/text", name + ".properties"))) {
            strings.load(in);
        }
        return strings;
    }
}
