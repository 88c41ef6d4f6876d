package dev.copra.checks.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.assets.AssetScope;
import dev.copra.assets.AssetType;
import dev.copra.assets.Loading;
import dev.copra.audio.Sound;
import dev.copra.graphics.Texture;
import dev.copra.particles.ParticleEffect;
import dev.copra.saves.Saves;
import dev.copra.sheets.SpriteSheet;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.text.Font;
import dev.copra.tiled.TileMap;
import dev.copra.translations.Translations;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a file was saved, where it lies, and the player's locale change nothing about what it means. */
@CopraTest
class EveryKindTest {
    /** Stands for the reference to the picture. */
    private static final String PICTURE = "@picture";

    private static final Map<String, String> FILES = Map.of(
            "sheet.plist", """
            <plist><dict>
            <key>frames</key><dict><key>猫 I</key><dict>
              <key>frame</key><string>{{0,0},{4,2}}</string><key>offset</key><string>{0.5,0}</string>
              <key>rotated</key><true/><key>sourceSize</key><string>{5,2}</string>
            </dict></dict>
            <key>metadata</key><dict>
              <key>format</key><integer>2</integer><key>textureFileName</key><string>@picture</string>
            </dict></dict></plist>
            """,
            "sprite.json", """
            {"frames": [{"filename": "猫 I", "frame": {"x": 0, "y": 0, "w": 5, "h": 2}, "duration": 1250}],
             "meta": {"image": "@picture", "frameTags": [{"name": "idle", "from": 0, "to": 0, "direction": "pingpong"}]}}
            """,
            "sprites.atlas", """
            @picture
            size: 8, 8
            filter: Linear, Linear
            猫 I
              bounds: 0, 0, 5, 2
            """,
            "digits.fnt", """
            info face="宋体" size=8
            common lineHeight=8 base=8 scaleW=8 scaleH=8 pages=1
            page id=0 file="@picture"
            char id=29483 x=0 y=0 width=4 height=8 xoffset=0 yoffset=0 xadvance=6 page=0
            """,
            "fire.plist", """
            <plist><dict>
            <key>maxParticles</key><real>1200.0</real><key>particleLifespan</key><string>1.5</string>
            <key>textureFileName</key><string>@picture</string>
            </dict></plist>
            """,
            "island.tmx", """
            <map orientation="isometric" renderorder="right-down" width="1" height="1" tilewidth="8" tileheight="8">
              <tileset firstgid="1" name="i" tilewidth="8" tileheight="8" tilecount="1" columns="1">
                <image source="@picture" width="8" height="8"/>
              </tileset>
              <layer name="地面" width="1" height="1"><data encoding="csv">
            1
            </data></layer>
              <objectgroup><object id="1" name="猫 I" x="1.5" y="2" rotation="22.5"/></objectgroup>
            </map>
            """,
            "island.tmj", """
            {"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
             "tilesets": [{"firstgid": 1, "name": "i", "tilewidth": 8, "tileheight": 8, "tilecount": 1, "columns": 1,
                           "image": "@picture", "imagewidth": 8, "imageheight": 8}],
             "layers": [{"type": "tilelayer", "name": "地面", "width": 1, "height": 1, "data": [1]},
                        {"type": "objectgroup", "objects": [{"id": 1, "name": "猫 I", "x": 1.5, "y": 2, "rotation": 22.5}]}]}
            """);

    private final Locale machineLocale = Locale.getDefault();

    @AfterEach
    void restoreLocale() {
        Locale.setDefault(machineLocale);
    }

    @ParameterizedTest
    @CsvSource({
        "en,    UTF-8,    false, false",
        "tr,    UTF-8,    true,  true",
        "de,    UTF-16LE, true,  true",
        "ar-EG, UTF-16BE, false, true",
        "tr,    UTF-16LE, false, false",
        "de,    GBK,      false, true"
    })
    void meansTheSame(
            String locale, Charset encoding, boolean marked, boolean untidy, TestGame game, @TempDir Path folder) {
        Locale.setDefault(Locale.forLanguageTag(locale));
        Habits habits = new Habits(encoding, marked, untidy);
        write(new AssetWriter(folder), habits);
        game.useAssets(folder).start();
        AssetScope scope = game.director().assets().newScope("everything");

        Loading loading = scope.loadInBackground().add(Sound.TYPE, habits.path("click.wav"));
        FILES.keySet().stream().sorted().forEach(name -> loading.add(typeOf(name), habits.path(name)));
        game.stepUntil(() -> !loading.isActive(), 60);
        scope.run(() -> checkAssets(scope, habits));
        scope.close();
        game.step();

        assertThat(game.director().assets().report().assets()).isEmpty();
        checkSaves(game, habits);
        assertThat(game.warnings()).isEmpty();
    }

    private static void write(AssetWriter files, Habits habits) {
        files.picture(habits.picture(), 8, AssetWriter.RED);
        files.bytes(habits.path("click.wav"), quarterSecondOfSilence());
        files.bytes(habits.folder() + "strings.properties", habits.encode("title = 猫 \\\n  I\n"));
        FILES.forEach((name, text) -> {
            String reference = text.startsWith("{") ? habits.reference().replace("\\", "\\\\") : habits.reference();
            files.bytes(habits.path(name), habits.encode(text.replace(PICTURE, reference)));
        });
    }

    private static void checkAssets(AssetScope scope, Habits habits) {
        Texture picture = scope.load(habits.picture(), Texture.TYPE);
        for (String name : List.of("sheet.plist", "sprite.json", "sprites.atlas")) {
            SpriteSheet sheet = SpriteSheet.load(habits.path(name));
            assertThat(sheet.frame("猫 I").size().width()).as(name).isEqualTo(5);
            assertThat(sheet.textures()).as(name).containsExactly(picture);
        }
        assertThat(SpriteSheet.load(habits.path("sprite.json"))
                        .animation("idle")
                        .duration())
                .isEqualTo(1.25);
        for (String name : List.of("island.tmx", "island.tmj")) {
            TileMap map = new TileMap(habits.path(name));
            assertThat(map.getTileLayer("地面").getTile(0, 0)).as(name).isNotNull();
            assertThat(map.getObject("猫 I").rotation()).as(name).isEqualTo(22.5f);
        }
        assertThat(scope.load(habits.path("digits.fnt"), Font.TYPE)
                        .measure("猫猫", 8)
                        .width())
                .isEqualTo(12);
        ParticleEffect fire = scope.load(habits.path("fire.plist"), ParticleEffect.TYPE);
        assertThat(List.of((float) fire.maxParticles(), fire.life())).containsExactly(1200f, 1.5f);
        assertThat(fire.frame().texture()).isSameAs(picture);
        assertThat((double) scope.load(habits.path("click.wav"), Sound.TYPE).duration())
                .isEqualTo(0.25);
        assertThat(Translations.load(habits.folder() + "strings").get("title")).isEqualTo("猫 I");
    }

    private static void checkSaves(TestGame game, Habits habits) {
        Saves saves = game.director().saves();
        saves.importUserDefault(
                habits.encode("<userDefaultRoot>\n<NAME>猫 I</NAME>\n<speed>1.5</speed>\n</userDefaultRoot>"));
        saves.putDouble("DISTANCE", 1234.5);
        game.start();

        saves = game.director().saves();
        assertThat(saves.getString("NAME", "")).isEqualTo("猫 I");
        assertThat(saves.getFloat("speed", 0)).isEqualTo(1.5f);
        assertThat(saves.getDouble("DISTANCE", 0)).isEqualTo(1234.5);
    }

    private static AssetType<?> typeOf(String name) {
        return switch (name) {
            case "digits.fnt" -> Font.TYPE;
            case "fire.plist" -> ParticleEffect.TYPE;
            case "island.tmx", "island.tmj" -> TileMap.TYPE;
            default -> SpriteSheet.TYPE;
        };
    }

    private static byte[] quarterSecondOfSilence() {
        ByteBuffer wav = ByteBuffer.allocate(44 + 4000).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(StandardCharsets.US_ASCII)).putInt(36 + 4000);
        wav.put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII)).putInt(16);
        wav.putShort((short) 1)
                .putShort((short) 1)
                .putInt(8000)
                .putInt(16_000)
                .putShort((short) 2)
                .putShort((short) 16);
        return wav.put("data".getBytes(StandardCharsets.US_ASCII)).putInt(4000).array();
    }

    /** How someone keeps their files. The untidy have CRLF, upper-case extensions, backslashes, spaces and Chinese. */
    private record Habits(Charset encoding, boolean marked, boolean untidy) {
        String folder() {
            return untidy ? "第一关 data/" : "data/";
        }

        String path(String name) {
            int dot = name.lastIndexOf('.');
            return folder()
                    + (untidy ? name.substring(0, dot) + name.substring(dot).toUpperCase(Locale.ROOT) : name);
        }

        String picture() {
            return untidy ? "My Art/图 片.PNG" : "art/picture.png";
        }

        String reference() {
            return ("../" + picture()).replace('/', untidy ? '\\' : '/');
        }

        /** Only XML can declare GBK, so other files stay in UTF-8 beside it. */
        byte[] encode(String text) {
            boolean xml = text.startsWith("<");
            boolean legacy = !encoding.name().startsWith("UTF");
            String whole = (marked ? "\uFEFF" : "")
                    + (xml ? "<?xml version=\"1.0\" encoding=\"" + encoding + "\"?>\n" : "")
                    + text;
            return whole.replace("\n", untidy ? "\r\n" : "\n")
                    .getBytes(legacy && !xml ? StandardCharsets.UTF_8 : encoding);
        }
    }
}
