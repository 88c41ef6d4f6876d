package dev.copra.dev.internal.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.Key;
import dev.copra.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Real edits to a running game's assets, judged by the pixels that come out. */
class AssetEditTest {
    private static final int RED = 0xFF0000;
    private static final int GREEN = 0x00FF00;
    private static final int BLUE = 0x0000FF;

    @TempDir
    Path folder;

    private GameProject files;

    @AutoClose
    private Session session;

    /** Each file chooses between the red and the green half of a picture, by a 0 or a 1 at its {@code #}. */
    enum Kind {
        SHEET("show(new Sprite(SpriteSheet.load(\"a.json\").frame(\"f\")));", "a.json", """
                {"frames": {"f": {"frame": {"x": #0, "y": 0, "w": 10, "h": 10}}}, "meta": {"image": "two.png"}}"""),
        MAP("show(new TileMap(\"a.tmx\")).setPosition(95, 265);", "a.tmx", """
                <map orientation="orthogonal" width="1" height="1" tilewidth="10" tileheight="10">
                  <tileset firstgid="10" name="t" tilewidth="10" tileheight="10" tilecount="2" columns="2">
                    <image source="two.png" width="20" height="10"/>
                  </tileset>
                  <layer name="ground" width="1" height="1"><data encoding="csv">1#</data></layer>
                </map>"""),
        FONT("show(new Label(\"A\", getDirector().fonts().load(\"a.fnt\")));", "a.fnt", """
                info size=10
                common lineHeight=10 base=10 pages=1
                page id=0 file="two.png"
                char id=65 x=#0 y=0 width=10 height=10 xoffset=0 yoffset=0 xadvance=10 page=0"""),
        PARTICLES("show(new ParticleEmitter(\"a.plist\"));", "a.plist", """
                <plist><dict>
                  <key>emitterType</key><real>0</real> <key>maxParticles</key><real>50</real>
                  <key>duration</key><real>-1</real> <key>particleLifespan</key><real>1</real>
                  <key>startParticleSize</key><real>20</real> <key>finishParticleSize</key><real>20</real>
                  <key>startColorRed</key><real>1</real> <key>finishColorRed</key><real>1</real>
                  <key>startColorGreen</key><real>1</real> <key>finishColorGreen</key><real>1</real>
                  <key>startColorAlpha</key><real>1</real> <key>finishColorAlpha</key><real>1</real>
                  <key>blendFuncSource</key><integer>1</integer> <key>blendFuncDestination</key><integer>771</integer>
                  <key>textureFileName</key><string>one#.png</string>
                </dict></plist>""");

        final String code;
        final String path;
        private final String text;

        Kind(String code, String path, String text) {
            this.code = code;
            this.path = path;
            this.text = text;
        }

        String text(int choice) {
            return text.replace("\": #0", "\": " + 10 * choice).replace("#", Integer.toString(choice));
        }
    }

    @BeforeEach
    void makeProject() throws IOException {
        files = new GameProject(folder.resolve("my game"));
        files.savePicture("two.png", 10, RED, GREEN);
        files.savePicture("one0.png", 10, RED);
        files.savePicture("one1.png", 10, GREEN);
        files.start = "show(new Sprite(\"one0.png\"));";
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void anAssetShowsAtOnceHoweverLongItsReplayTakesAndABrokenOneIsNamed(Kind kind) throws Exception {
        files.start = kind.code;
        files.saveText(kind.path, kind.text(0));
        session = new Session(files, Session.SLOW_REPLAY);
        session.step(10);
        session.press(Key.SPACE);
        Scene old = session.scene();

        files.saveText(kind.path, kind.text(1).substring(0, 20) + "<");
        session.takeEdit();
        assertThat(session.notice()).contains("An asset is broken", kind.path);
        assertThat(session.shown()).isEqualTo(RED);

        files.saveText(kind.path, kind.text(1));
        session.takeEdit();
        assertThat(session.scene()).isSameAs(old);
        assertThat(session.shown()).isEqualTo(GREEN);

        session.stepUntil(() -> session.scene() != old);
        assertThat(session.shown()).isEqualTo(GREEN);
        assertThat(session.scene().getName()).isEqualTo("old 1");
        assertThat(session.notice()).isEmpty();
    }

    @Test
    void aPictureOfTheSameSizeIsSwappedEvenWhileAnotherIsBroken() throws Exception {
        files.start = "new Sprite(\"two.png\");" + files.start;
        session = new Session(files, Session.INSTANT_REPLAY);
        Scene old = session.scene();
        files.saveText("two.png", "not a picture");
        session.takeEdit();

        files.savePicture("one0.png", 10, BLUE);
        session.takeEdit();
        assertThat(session.shown()).isEqualTo(BLUE);
        assertThat(session.notice()).contains("two.png");

        files.savePicture("two.png", 10, RED, BLUE);
        session.takeEdit();
        assertThat(session.notice()).isEmpty();
        assertThat(session.scene()).isSameAs(old);
    }

    @Test
    void aPictureOfAnotherSizeIsReplayedAndTakenBackIfTheGameRefusesIt() throws Exception {
        files.press = "if (getChild(0).getWidth() > 30) throw new IllegalStateException(\"too wide\");";
        session = new Session(files, Session.SLOW_REPLAY);
        session.step(5);
        session.press(Key.SPACE);
        Scene old = session.scene();

        files.savePicture("one0.png", 40, BLUE);
        session.takeEdit();
        assertThat(session.shown()).isEqualTo(BLUE);
        session.stepUntil(() -> session.notice().contains("too wide"));
        assertThat(session.shown()).isEqualTo(RED);

        files.savePicture("one0.png", 20, GREEN);
        session.takeEdit();
        session.stepUntil(() -> session.scene() != old);
        assertThat(session.colorAt(108, 270)).isEqualTo(GREEN);
    }

    @Test
    void aShaderIsSwappedAndItsOldProgramsAreFreed() throws Exception {
        files.start = "show(new Sprite(\"one0.png\")).addComponent(new Shading(\"a.glsl\"));";
        saveShader("rgba");
        session = new Session(files, Session.INSTANT_REPLAY);
        Scene old = session.scene();
        saveShader("bgra");
        session.takeEdit();
        assertThat(session.shown()).isEqualTo(BLUE);

        saveShader("wrong");
        session.takeEdit();
        assertThat(session.notice()).contains("\"a.glsl\" is wrong on line 2");
        assertThat(session.shown()).isEqualTo(BLUE);
        Map<String, Integer> glObjects = Map.copyOf(session.devices.glObjects);

        saveShader("grba");
        session.takeEdit();
        assertThat(session.shown()).isEqualTo(GREEN);
        assertThat(session.devices.glObjects).isEqualTo(glObjects);

        saveShader("rgba");
        session.takeEdit();
        assertThat(session.shown()).isEqualTo(RED);
        assertThat(session.scene()).isSameAs(old);
    }

    @Test
    void aSoundIsSwappedAndFilesThatTheGameNeverReadChangeNothing() throws Exception {
        files.saveSilence("jump.wav", 80);
        files.start = "getDirector().audio().preload(\"jump.wav\");";
        files.press = "getDirector().audio().play(\"jump.wav\");";
        session = new Session(files, Session.INSTANT_REPLAY);
        Scene old = session.scene();

        files.saveText("notes/todo.txt", "more levels");
        session.takeEdit();
        files.saveSilence("jump.wav", 4000);
        session.takeEdit();
        session.press(Key.SPACE);

        assertThat(session.devices.voices).extracting(voice -> voice.length).containsExactly(4000);
        assertThat(session.devices.clips).isEqualTo(1);
        assertThat(session.scene()).isSameAs(old);
    }

    @Test
    void filesThatTheGameReadsOrLooksForItselfAreReplayed() throws Exception {
        files.saveText("words.properties", "hello=Hello");
        files.start = """
                var words = dev.copra.translations.Translations.load("words");
                var assets = getDirector().assets();
                show(new Node()).setName(assets.exists("new/word.txt") ? assets.text("new/word.txt") : words.get("hello"));""";
        session = new Session(files, Session.INSTANT_REPLAY);

        files.saveText("words.properties", "hello=Good day");
        session.takeEdit();
        session.step(1);
        assertThat(session.scene().getChild(0).getName()).isEqualTo("Good day");

        files.saveText("new/word.txt", "Hi");
        session.takeEdit();
        assertThat(session.scene().getChild(0).getName()).isEqualTo("Hi");

        Files.delete(files.project.assets().resolve("new/word.txt"));
        session.takeEdit();
        assertThat(session.scene().getChild(0).getName()).isEqualTo("Good day");
    }

    private void saveShader(String order) throws IOException {
        files.saveText("a.glsl", "vec4 shade(vec2 uv) {\n    return picture(uv)." + order + ";\n}\n");
    }
}
