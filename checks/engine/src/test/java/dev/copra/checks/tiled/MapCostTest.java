package dev.copra.checks.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.nodes.ColorRect;
import dev.copra.scene.Node;
import dev.copra.tiled.Tile;
import dev.copra.tiled.TileLayer;
import dev.copra.tiled.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a map's frames cost, in counters that do not depend on the machine. */
class MapCostTest extends MapTestBase {
    private static final String TILESET = COLORS.replace("</tileset>", """
            <tile id="1"><animation><frame tileid="1" duration="50"/><frame tileid="2" duration="50"/></animation></tile>
            </tileset>""");

    @Test
    void aLargeMapCostsNoMoreThanASmallOne() {
        long small = bytesToShow(64);

        assertThat(bytesToShow(512)).isPositive().isEqualTo(small);
    }

    @Test
    void aStillMapUploadsNothing() {
        filled("orthogonal", 64, "1,");
        game.step(2);

        assertThat(game.stats().uploadedBytes()).isZero();
        assertThat(game.stats().drawCalls()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"orthogonal", "isometric", "hexagonal"})
    void scrollingAnimatingAndSettingTilesAllocateNothing(String orientation) {
        TileMap map = filled(orientation, 128, "1,2,0,3,");
        TileLayer layer = map.getTileLayer("a");
        map.getLayer("sky").setParallax(0.5f, 0.5f);
        Node walker = orientation.equals("isometric")
                ? layer.addAmongTiles(new ColorRect(4, 4, COLOR_OF_TILE[1]))
                : new Node();
        Tile[] tiles = {map.getTile(1), map.getTile(4)};
        int[] frame = {0};
        scene.schedule(1 / 60f, dt -> {
            int along = Math.abs(frame[0]++ % 200 - 100);
            map.setPosition(-300 - 3 * along, -100 - 2 * along);
            walker.setPosition(320 + 3 * along, 120 + 2 * along);
            layer.setTile(64, 100, tiles[along % 2]);
        });
        game.step(400);

        assertThat(game.steadyAllocation(200)).isZero();
    }

    @Test
    void farApartTilesOfAnInfiniteMapCostOnlyThemselves() {
        TileMap map = show("infinite='1' width='1' height='1' tilewidth='8' tileheight='8'", COLORS);
        TileLayer layer = map.addTileLayer("a");
        layer.setTile(-2000, -2000, map.getTile(1));
        layer.setTile(2000, 2000, map.getTile(1));
        map.setScale(0.001f);
        map.setPosition(VIEW / 2f, VIEW / 2f);
        game.step();

        assertThat(layer.getDescendants(Node.class)).hasSizeLessThan(5);
    }

    private long bytesToShow(int side) {
        restart(VIEW, VIEW);
        filled("orthogonal", side, "1,").setPosition(-100, -100);
        game.step();
        return game.stats().uploadedBytes();
    }

    private TileMap filled(String orientation, int side, String pattern) {
        int repeats = side * side / (pattern.length() / 2);
        return show(
                "orientation='" + orientation + "' width='" + side + "' height='" + side
                        + "' tilewidth='8' tileheight='8'",
                TILESET + "<imagelayer name='sky' repeatx='1' repeaty='1'><image source='colors.png'/></imagelayer>"
                        + layer("a", "", pattern.repeat(repeats)));
    }
}
