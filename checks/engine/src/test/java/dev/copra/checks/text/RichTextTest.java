package dev.copra.checks.text;

import static dev.copra.checks.text.Specimens.*;
import static org.assertj.core.api.Assertions.*;

import dev.copra.app.Application;
import dev.copra.assets.AssetException;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import dev.copra.text.RichText;
import dev.copra.text.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class RichTextTest {
    private TestGame game;
    private Scene scene;
    private Label label;
    private SpriteFrame green;

    @BeforeEach
    void start(TestGame game) {
        this.game = game.useAssets(FIXTURES);
        game.start(Application.of("Rich text", 400, 120, Scene::new));
        scene = game.scene(Scene.class);
        label = scene.addChild(new Label("", 20));
        label.setPosition(200, 60);
        green = game.director()
                .textures()
                .create("green", 1, 1, new int[] {0xFF00FF00})
                .frame();
    }

    @Test
    void markupAndCodeGiveTheSamePicture() {
        Screenshot parsed = show(RichText.parse(
                "<B>a<i>b</i></b><font color='#f00' size=30>c<small>d</small></font><br/><u>e</u><del>f</del>"
                        + "<outline color=\"#0000FF\" size='2'>g</outline><shadow color='#00FF0080'>h</shadow>"));
        TextStyle plain = TextStyle.plain();

        show(RichText.builder()
                        .begin(plain.bold())
                        .add("a")
                        .add("b", plain.italic())
                        .end()
                        .add("c", plain.color(Color.RED).size(30))
                        .add("d", plain.color(Color.RED).size(24))
                        .add("\n")
                        .add("e", plain.underline())
                        .add("f", plain.strikethrough())
                        .add("g", plain.outline(2, Color.BLUE))
                        .add("h", plain.shadow(2, -2, Color.GREEN.withAlpha(128)))
                        .build())
                .assertSameAs(parsed);
        assertThat(label.getText()).isEqualTo("abcd\nefgh");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<b>Ho</b>",
                "<i>Ho</i>",
                "<u>Ho</u>",
                "<del>Ho</del>",
                "<big>Ho</big>",
                "<font color='#F00'>Ho</font>",
                "<outline color='#F00'>Ho</outline>",
                "<shadow color='#F00'>Ho</shadow>",
                "<font face='block.ttf'>Ao</font>"
            })
    void everyStyleShows(String markup) {
        Screenshot styled = show(RichText.parse(markup));
        label.setText(label.getText());

        assertThatThrownBy(() -> game.screenshot().assertSameAs(styled)).isInstanceOf(AssertionError.class);
    }

    @Test
    void stylesDepartFromTheLabelsOwn() {
        label.setRichText(RichText.parse("<big>0</big>0"));
        label.setFontSize(40);
        label.setTextColor(Color.RED);

        assertThat(label.getWidth()).isCloseTo(new Label("0", 90).getWidth(), within(0.01f));
        assertThat(label.getHeight()).isEqualTo(new Label("0", 50).getHeight());
        assertThat(count(game.screenshot(), color -> color.green() > 0)).isZero();
    }

    @Test
    void picturesTakeRoomWrapAndKeepTheirColours() {
        label.setTextColor(Color.RED);
        label.setMaxLineWidth(70);
        Screenshot picture = show(
                RichText.parse("ab {0}", RichText.builder().add(green, 50, 40).build()));

        assertThat(lines(label)).containsExactly("ab ", "\uFFFC");
        assertThat(label.getLayout().lineBounds(1).height()).isCloseTo(40, within(0.01f));
        assertThat(count(picture, Color.GREEN::equals)).isEqualTo(50 * 40);
        label.setRichText(RichText.parse("<img src='alpha.png' width='60'/>"));
        assertThat(label.getWidth()).isEqualTo(60);
    }

    @Test
    void aLinkIsReportedWhereverItWrapsAndOtherTapsPassThrough() {
        List<String> heard = new ArrayList<>();
        scene.onTap(touch -> heard.add("behind"));
        label.onLink(heard::add);
        label.setMaxLineWidth(130);
        label.setRichText(RichText.parse("Go to <a href='shop:{0}'>the corner shop</a> now", "a&'b"));
        game.step();

        for (int index : new int[] {7, 12, 1}) {
            Vec2 point = middleOf(index);
            game.tap(point.x(), point.y());
        }
        game.touchDown(0, middleOf(7).x(), middleOf(7).y());
        game.touchUp(0, middleOf(1).x(), middleOf(1).y());
        game.step();

        assertThat(label.getLayout().lineOf(12)).isOne();
        assertThat(heard).containsExactly("shop:a&'b", "shop:a&'b", "behind");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<b>x</b>", "</u><img src='no.png'/>", "&lt;{0}{1}", "<a href=\"x\">'", "< 3 & <"})
    void aPlayersTextStaysPlain(String name) {
        label.setText("Hi " + name + "!");
        Screenshot plain = game.screenshot();

        show(RichText.parse("Hi {0}!", name)).assertSameAs(plain);
        show(RichText.parse("Hi " + RichText.escape(name) + "!")).assertSameAs(plain);
    }

    @Test
    void aPlayersTextCannotTurnTheRestAround() {
        for (String name : List.of("\u202Eabc", "\u2069\u2067abc", "אבג")) {
            label.setRichText(RichText.parse("{0}: 3 wins", name));
            int colon = label.getText().indexOf(':');

            assertThat(label.getLayout().isRightToLeft(0)).isFalse();
            assertThat(middleOf(colon).x())
                    .isLessThan(middleOf(colon + 2).x())
                    .isLessThan(middleOf(colon + 4).x());
            assertThat(middleOf(colon).x()).isGreaterThan(middleOf(1).x());
        }
    }

    @Test
    void aStyleWithinAnArabicWordKeepsItJoined() {
        label.setFont(game.director().fonts().load("shaping.otf"));
        label.setRichText(RichText.parse("ب<font color='#F00'>ب</font>ب"));

        assertThat(label.getWidth()).isCloseTo(20 * (0.2f + 0.3f + 0.5f), within(0.01f));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ab<b>cd                 | 3 | never closed
            <b><i>x</b></i>         | 8 | <i> is open
            x</u>                   | 2 | closes nothing
            <blink>x</blink>        | 1 | is not a tag
            <font colour='#fff'>    | 1 | does not take [colour]
            <font color='red'>      | 1 | is not a colour
            <font size='NaN'>       | 1 | is not a number
            <a>x</a>                | 1 | needs its href
            a <img src='x           | 3 | no closing
            if a<b then             | 5 | &lt;
            Hi {0}                  | 4 | no argument 0
            """)
    void aMistakeIsNamedWithItsPlace(String markup, int place, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RichText.parse(markup))
                .withMessageContainingAll("character " + place + " ", cause);
    }

    @Test
    void anyMarkupIsReadOrRefused() {
        String[] parts = {
            "<", ">", "/", "b", "a", " href=", "'", "&", "#", "x", ";", "{", "0", "}", "font", " color=", "99999"
        };
        Random random = new Random(3);
        for (int round = 0; round < 20_000; round++) {
            StringBuilder markup = new StringBuilder();
            random.ints(random.nextInt(12), 0, parts.length).forEach(part -> markup.append(parts[part]));
            Throwable failure = catchThrowable(() -> RichText.parse(markup.toString(), "name"));

            assertThat(failure == null || failure.getMessage().startsWith("In rich text"))
                    .as(markup.toString())
                    .isTrue();
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RichText.parse("<b>".repeat(100_000)))
                .withMessageContaining("limit of 64 levels");
        assertThat(RichText.parse("1 < 2 & {x} &#x1F600;&amp;&bogus;").plainText())
                .isEqualTo("1 < 2 & {x} 😀&&bogus;");
    }

    @Test
    void aMissingPictureLeavesTheLabelAsItWas() {
        Screenshot before = show(RichText.parse("<b>kept</b>"));

        assertThatThrownBy(() -> label.setRichText(RichText.parse("new <img src='none.png'>")))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("none.png");
        label.setFontSize(20);
        game.screenshot().assertSameAs(before);
    }

    private Screenshot show(RichText text) {
        label.setRichText(text);
        return game.screenshot();
    }

    private Vec2 middleOf(int index) {
        Rect box = label.getLayout().selection(index, index + 1).get(0);
        return label.convertToWorldSpace(box.centerX(), box.centerY());
    }
}
