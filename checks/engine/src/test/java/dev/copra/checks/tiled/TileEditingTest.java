package dev.copra.checks.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.math.Color;
import dev.copra.math.Vec2;
import dev.copra.testkit.Screenshot;
import dev.copra.tiled.Cell;
import dev.copra.tiled.MapLayer;
import dev.copra.tiled.Tile;
import dev.copra.tiled.TileFlip;
import dev.copra.tiled.TileLayer;
import dev.copra.tiled.TileMap;
import dev.copra.tiled.Tileset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TileEditingTest extends MapTestBase {
    @Test
    void theScreenFollowsRandomEditsAndJumps() {
        TileMap map = show("infinite='1' width='1' height='1' tilewidth='8' tileheight='8'", COLORS);
        TileLayer layer = map.addTileLayer("a");
        Map<Cell, Integer> model = new HashMap<>();
        var random = new Random(3);
        for (int round = 0; round < 80; round++) {
            if (round % 4 == 0) {
                map.setPosition(8 * (random.nextInt(60) - 30), 8 * (random.nextInt(60) - 30));
            }
            Cell middle = layer.worldToCell(VIEW / 2f, VIEW / 2f);
            for (int edit = 0; edit < 6; edit++) {
                int spread = edit % 2 == 0 ? 4 : 30;
                Cell cell = new Cell(
                        middle.column() + random.nextInt(-spread, spread),
                        middle.row() + random.nextInt(-spread, spread));
                int gid = random.nextInt(5);
                layer.setTile(cell, gid == 0 ? null : map.getTile(gid));
                model.put(cell, gid);
            }

            Screenshot shot = game.screenshot();
            for (int i = 0; i < 64; i++) {
                int x = i % 8 * 8 + 4;
                int y = i / 8 * 8 + 4;
                assertThat(shot.pixel(x, VIEW - y))
                        .isEqualTo(COLOR_OF_TILE[model.getOrDefault(layer.worldToCell(x, y), 0)]);
            }
        }
    }

    @Test
    void aLargerTileSetLaterOverlapsInOrderAndShowsFromAfar() throws Exception {
        writePicture("giant.png", 400, 16, (x, y) -> Color.WHITE);
        TileMap map = show(
                64,
                2,
                COLORS + "<tileset firstgid='5' tilewidth='400' tileheight='16'><image source='giant.png'/></tileset>"
                        + layer("a", "", "1,".repeat(64) + "0,".repeat(45) + "2," + "0,".repeat(18)));
        map.setPosition(-350, 0);
        assertThat(colorAt(4, 12)).isEqualTo(Color.RED);

        map.getTileLayer("a").setTile(0, 1, map.getTile(5));

        assertThat(colorAt(4, 12)).isEqualTo(Color.WHITE);
        assertThat(colorAt(14, 4)).isEqualTo(Color.GREEN);
    }

    @Test
    void mapsOfOneFileDoNotShareTheirEdits() {
        TileLayer first = showFile("maps/today.tmx").getTileLayer("ground");
        TileLayer second = showFile("maps/today.tmx").getTileLayer("ground");
        Tile original = first.getTile(0, 5);

        first.setTile(0, 5, null);

        assertThat(first.getTile(0, 5)).isNull();
        assertThat(second.getTile(0, 5)).isNotNull().isSameAs(original);
        assertThat(showFile("maps/today.tmx").getTileLayer("ground").getTile(0, 5))
                .isSameAs(original);
    }

    @Test
    void flipsAreReadAndSet() {
        TileMap map = showFile("maps/today.tmx");
        TileLayer ground = map.getTileLayer("ground");
        assertThat(ground.getFlips(5, 5)).containsExactly(TileFlip.HORIZONTAL, TileFlip.DIAGONAL);

        ground.setTile(5, 5, map.getTileset("sheet").tile("slope"), Set.of(TileFlip.VERTICAL));

        assertThat(ground.getFlips(5, 5)).containsExactly(TileFlip.VERTICAL);
        assertThat(ground.getTile(5, 5).id()).isOne();
        assertThat(showFile("maps/grids/hexagonal-turns.tmx")
                        .getTileLayer("tiles")
                        .getFlips(4, 1))
                .containsExactly(TileFlip.TURN_60, TileFlip.TURN_120);
    }

    @Test
    void tilesAreVisitedRowByRow() {
        TileMap map = show(20, 2, COLORS + layer("a", "", "0,".repeat(19) + "1,2," + "0,".repeat(19)));
        List<String> visits = new ArrayList<>();

        map.getTileLayer("a").forEachTile((column, row, tile) -> visits.add(column + "," + row + "=" + tile.gid()));

        assertThat(visits).containsExactly("19,0=1", "0,1=2");
    }

    @Test
    void collisionShapesFlipWithTheirTiles() {
        TileLayer ground = showFile("maps/today.tmx").getTileLayer("ground");

        List<List<Vec2>> polygons = ground.collisionPolygons();

        assertThat(polygons).hasSize(7);
        assertThat(polygons.get(0)).containsExactly(new Vec2(16, 0), new Vec2(32, 0), new Vec2(32, 8));
        assertThat(polygons.get(1)).containsExactly(new Vec2(48, 0), new Vec2(32, 0), new Vec2(32, 8));
        // Turned clockwise, the slope's floor is its left side.
        assertThat(polygons.get(4)).containsExactly(new Vec2(80, 16), new Vec2(80, 0), new Vec2(88, 0));
        assertThat(ground.collisionPolygons(tile -> false)).isEmpty();
        assertThat(ground.cellPolygons(tile -> tile.type().equals("water")))
                .containsExactly(List.of(new Vec2(80, 16), new Vec2(96, 16), new Vec2(96, 32), new Vec2(80, 32)));
    }

    @Test
    void aTilesetLoadsWithoutAMap() {
        Tileset sheet = game.director().assets().load("maps/sets/sheet.tsx", Tileset.TYPE);

        assertThat(sheet.type()).isEqualTo("Terrain");
        assertThat(sheet.tiles()).hasSize(8);
        assertThat(sheet.tile(5).frame()).hasToString("maps/sets/sheet.png 16x16 at (19, 19)");
    }

    @Test
    void mistakesSayWhatThereIs() {
        TileMap map = showFile("maps/today.tmx");
        TileLayer ground = map.getTileLayer("ground");
        Tile foreign = show(1, 1, COLORS).getTile(1);

        assertThat(map.getLayers())
                .map(MapLayer::getPath)
                .containsExactly("sky", "ground", "scenery", "scenery/glass", "hidden", "things");
        assertThat(map.getLayer("glass")).isSameAs(map.getLayer("scenery/glass"));
        assertThat(ground.getTile(-1, 99)).isNull();
        assertThatThrownBy(() -> map.getTileLayer("things")).hasMessageContainingAll("today.tmx", "\"scenery/glass\"");
        assertThatThrownBy(() -> map.getObject("back")).hasMessageContaining("\"behind\"");
        assertThatThrownBy(() -> map.getTile(12)).hasMessageContaining("tile 1 of \"props\"");
        assertThatThrownBy(() -> ground.setTile(8, 0, null)).hasMessageContaining("columns are 0 to 7");
        assertThatThrownBy(() -> ground.setTile(0, 0, foreign)).hasMessageContaining("another map");
        assertThatThrownBy(() -> ground.setTile(0, 0, map.getTile(1), Set.of(TileFlip.TURN_60)))
                .hasMessageContaining("TURN_60");
    }
}
