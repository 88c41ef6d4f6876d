package dev.copra.checks.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.assets.AssetException;
import dev.copra.assets.AssetVariant;
import dev.copra.math.Color;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.Scene;
import dev.copra.tiled.TileFlip;
import dev.copra.tiled.TileLayer;
import dev.copra.tiled.TileMap;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which a map may be written, and written wrongly. */
class MapFileTest extends MapTestBase {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<data><tile gid='1'/><tile/><tile gid='2147483651'/><tile gid='4'/></data>",
                "<data encoding='csv'>\r\n1,0,\r\n2147483651, 4,\r\n</data>",
                "<data encoding='csv'>1,2147483648,-2147483645,4</data>",
                "<data encoding='base64'>\n AQAAAAAAAAADAACABAAAAA==\n</data>",
                "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkgABmBoYGFiANAOL62PIQAAAA</data>",
                "<data encoding='base64' compression='zlib'>eJxjZIAAZgaGBhYgDQACyACJ</data>",
                "<data encoding='base64' compression='zstd'>KLUv/QRYgQAAAQAAAAAAAAADAACABAAAAB6yNPM=</data>"
            })
    void everyEncodingGivesTheSameTiles(String data) {
        assertTiles(show(2, 2, COLORS + "<layer name='a'>" + data + "</layer>"));
    }

    @Test
    void jsonHasChunksAndCompressionToo() {
        assertTiles(showFile(write("a.json", """
                \ufeff {"infinite": true, "width": 9, "height": 9, "tilewidth": 8, "tileheight": 8,
                 "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "colors.png"}],
                 "layers": [{"type": "tilelayer", "name": "a", "encoding": "base64", "compression": "zstd", "chunks": [
                  {"x": 0, "y": 0, "width": 2, "height": 2, "data": "KLUv/QRYgQAAAQAAAAAAAAADAACABAAAAB6yNPM="}]}]}""")));
    }

    @Test
    void jsonFromBeforeTiled12HasItsProperties() {
        TileMap map = showFile(write("a.json", """
                {"version": 1, "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [],
                 "properties": {"lives": "3"},
                 "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "colors.png",
                  "tiles": {"1": {"type": "grass"}}, "tileproperties": {"1": {"soft": true}, "2": {"hue": "#0000ff"}},
                  "tilepropertytypes": {"2": {"hue": "color"}}}]}"""));

        assertThat(map.getProperties().getInt("lives", 0)).isEqualTo(3);
        assertThat(map.getTile(2).type()).isEqualTo("grass");
        assertThat(map.getTile(2).properties().getBoolean("soft", false)).isTrue();
        assertThat(map.getTile(3).properties().get("hue").asColor()).isEqualTo(Color.BLUE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<image format='png'><data encoding='base64'>*</data></image>",
                "<image source='data:image/png;base64,*'/>"
            })
    void aPictureMayBeEmbedded(String image) throws IOException {
        String png = Base64.getEncoder().encodeToString(Files.readAllBytes(folder.resolve("colors.png")));

        show(1, 1, COLORS.replace("<image source=\"colors.png\"/>", image.replace("*", png)) + layer("a", "", "3"));

        assertThat(colorAt(4, 4)).isEqualTo(Color.BLUE);
    }

    @Test
    void aMapLoadsInTheBackgroundWithItsPictures() {
        boolean[] done = {false};
        scene.assetScope()
                .loadInBackground()
                .add(TileMap.TYPE, "maps/today.tmx")
                .onFinish(() -> done[0] = true);

        game.stepUntil(() -> done[0], 600);

        assertThat(game.director().assets().report().toString()).contains("today.tmx", "sets/post.png");
    }

    @Test
    void aVariantAtTwiceTheScaleIsMeasuredInDesignUnits() {
        write(
                "level@2x.tmx",
                "<map width='2' height='1' tilewidth='8' tileheight='8'>" + COLORS + layer("a", "offsetx='2'", "1,2")
                        + "<objectgroup><object name='o' x='6' y='2'/></objectgroup></map>");
        var config = new GameConfig("Maps", VIEW, VIEW).withVariants(AssetVariant.suffixed("@2x", 2));
        game.start(Application.of(config, Scene::new));
        scene = game.scene(Scene.class);

        TileMap map = showFile("level.tmx");

        assertThat(map.getContentSize()).isEqualTo(new Size(8, 4));
        assertThat(map.getObject("o").position()).isEqualTo(new Vec2(3, 3));
        assertThat(List.of(colorAt(0, 3), colorAt(4, 3), colorAt(5, 3), colorAt(5, 4)))
                .containsExactly(Color.BLACK, Color.RED, Color.GREEN, Color.BLACK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr", "de", "ar"})
    void theLocaleMakesNoDifference(String language) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            TileMap map = showFile("maps/objects.tmx");

            assertThat(map.getProperties().get("waves").asList()).hasSize(2);
            assertThat(map.getObject("start").position().x()).isEqualTo(5.5f);
            assertThat(map.getObject("path").outline()).hasSize(3);
        } finally {
            Locale.setDefault(before);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <tileset firstgid='9' source='gone.tsx'/>                    | the tileset "gone.tsx" is missing
            <imagelayer><image source='gone.png'/></imagelayer>          | the picture "gone.png" is missing
            <objectgroup><object template='gone.tx'/></objectgroup>      | the template "gone.tx" is missing
            <layer name='a'><data encoding='csv'>1,1,1,5</data></layer>  | column 1, row 1 of the layer "a" holds the unknown tile 5
            <objectgroup><object gid='7'/></objectgroup>                 | the unknown tile 7. That would be tile 6 of "colors"
            <layer name='a'><data encoding='csv'>1,1,1</data></layer>    | "a" has too little data: 3 cells, where 2 by 2 makes 4
            <layer><data encoding='csv'>1,1,1,1,1</data></layer>         | too much data: 5 cells
            <layer><data encoding='base64'>AQAAAAEAAAA=</data></layer>   | too little data: 2 cells
            <layer><data><tile gid='1'/></data></layer>                  | too little data: 1 cells
            <layer><data encoding='csv'>1,x,1,1</data></layer>           | 'x' in cell 2
            <layer><data encoding='csv'>1,4294967296,1,1</data></layer>  | too large to be a tile's number
            <layer><data encoding='hex'>00</data></layer>                | unknown encoding "hex"
            <layer><data encoding='base64' compression='lzma'/></layer>  | unknown compression "lzma"
            <layer><data encoding='base64' compression='zstd'>KLUv/SAQ</data></layer> | Zstandard data: it ends too soon
            <layer><data encoding='base64' compression='zlib'>eJxj</data></layer>     | cut short
            <layer width='99999' height='99999'><data/></layer>          | limit of 67108864 cells
            <layer tintcolor='#red'/>                                    | not #RRGGBB
            <objectgroup><object><polygon points='0,0 1'/></object></objectgroup>     | the point "1"
            <tileset firstgid='9' tilewidth='0'><image source='colors.png'/></tileset> | "tilewidth" is 0
            <tileset firstgid='9'><tile id='0' width='33'><image source='colors.png'/></tile></tileset> | "width" is 33
            """)
    void anErrorNamesTheFileThePlaceAndTheCause(String third, String cause) {
        assertThatThrownBy(() -> show(2, 2, COLORS + "\n" + third))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("map0.tmx", "line 3", cause);
    }

    @Test
    void aLayerOfAnUnknownTypeIsNotDroppedInSilence() {
        assertThatThrownBy(() -> showFile(write("a.tmj", "{\"layers\": [\n{\"type\": \"TileLayer\"}]}")))
                .hasMessageContainingAll("a.tmj", "line 2", "\"TileLayer\"");
    }

    @Test
    void aFileOfNeitherFormatGetsTheErrorOfTheOneThatItsNamePromises() {
        assertThatThrownBy(() -> showFile(write("a.tmj", "map"))).hasMessageContaining("expected a value");
        assertThatThrownBy(() -> showFile(write("b.tmx", "map"))).hasMessageContaining("expected a tag");
    }

    @Test
    void anErrorInATilesetNamesTheTileset() {
        write(
                "bad.tsx",
                COLORS.replace(
                        "</tileset>", "\n<tile id='0'><animation><frame tileid='4'/></animation></tile></tileset>"));

        assertThatThrownBy(() -> show(1, 1, "<tileset firstgid='1' source='bad.tsx'/>"))
                .hasMessageContainingAll("bad.tsx", "line 2", "unknown tile 4");
        assertThatThrownBy(() -> new TileMap("bad.tsx")).hasMessageContaining("where a Tiled map should be");
    }

    @ParameterizedTest
    @ValueSource(strings = {"today.tmx", "today.tmj", "objects.tmx", "objects.tmj", "grids/hexagonal-turns.tmx"})
    void aMapWithAnyValueSpoiledIsShownOrRefusedInWords(String name) {
        String sound = game.director()
                .assets()
                .text("maps/" + name)
                .replace("\"sets", "\"maps/sets")
                .replace("big.png", "maps/grids/big.png");
        List<String> spoilers = List.of("-1", "0", "2147483647", "3e38", "1e-40", "x", "null", "[]", "{}");
        List<MatchResult> numbers = Pattern.compile("(?<=\"|: )-?[0-9.]+(?=[\",}])")
                .matcher(sound)
                .results()
                .toList();
        int shown = 0;
        for (int i = 0; i < 2 * numbers.size(); i++) {
            MatchResult number = numbers.get(i / 2);
            String text = sound.substring(0, number.start())
                    + spoilers.get(i % spoilers.size())
                    + sound.substring(number.end());
            try {
                TileMap map = showFile(write(i + ".map", text));
                game.step();
                map.removeFromParent();
                shown++;
            } catch (AssetException e) {
                assertThat(e).hasMessageContainingAll(i + ".map", "line ");
            }
        }
        assertThat(shown).isStrictlyBetween(0, 2 * numbers.size());
    }

    private static void assertTiles(TileMap map) {
        TileLayer layer = map.getTileLayer("a");
        assertThat(layer.getTile(0, 0)).isSameAs(map.getTile(1));
        assertThat(layer.getTile(1, 0)).isNull();
        assertThat(layer.getTile(0, 1)).isSameAs(map.getTile(3));
        assertThat(layer.getFlips(0, 1)).containsExactly(TileFlip.HORIZONTAL);
        assertThat(layer.getTile(1, 1)).isSameAs(map.getTile(4));
    }
}
