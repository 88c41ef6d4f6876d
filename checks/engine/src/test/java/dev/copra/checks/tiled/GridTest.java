package dev.copra.checks.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Vec2;
import dev.copra.tiled.Cell;
import dev.copra.tiled.CellRange;
import dev.copra.tiled.MapGrid;
import dev.copra.tiled.TileLayer;
import dev.copra.tiled.TileMap;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridTest extends MapTestBase {
    private static final String SIZE = " width='4' height='3' tilewidth='32' tileheight='16'";

    @ParameterizedTest
    @CsvSource(quoteCharacter = '"', textBlock = """
            # attributes, corners, the centre of column 1 and row 1
            orientation='orthogonal',                                                     4, 48, 24
            orientation='isometric',                                                      4, 48, 32
            orientation='oblique' skewx='8' skewy='-4',                                   4, 60, 30
            orientation='staggered',                                                      4, 64, 16
            orientation='staggered' staggerindex='even',                                  4, 48, 16
            orientation='staggered' staggeraxis='x',                                      4, 32, 24
            orientation='hexagonal' hexsidelength='8',                                    6, 64, 20
            orientation='hexagonal' hexsidelength='12' staggeraxis='x' staggerindex='even', 6, 38, 32
            """)
    void cellsAndPointsConvertBothWays(String attributes, int corners, float x, float y) {
        MapGrid grid = show(attributes + SIZE, "").getGrid();
        assertThat(grid.centerOf(1, 1)).isEqualTo(new Vec2(x, y));

        for (int i = 0; i < 49; i++) {
            Cell cell = new Cell(i % 7 - 3, i / 7 - 3);
            Vec2 center = grid.centerOf(cell.column(), cell.row());
            List<Vec2> outline = grid.outlineOf(cell.column(), cell.row());
            List<Cell> neighbors = grid.neighborsOf(cell.column(), cell.row());
            assertThat(outline).hasSize(corners);
            assertThat(neighbors).hasSize(corners).doesNotHaveDuplicates();
            for (int side = 0; side < corners; side++) {
                Vec2 start = outline.get(side);
                Vec2 end = outline.get((side + 1) % corners);
                Vec2 toSide = start.times(0.8f).plus(end.times(0.2f)).minus(center);
                Vec2 inside = center.plus(toSide.times(0.98f));
                Vec2 outside = center.plus(toSide.times(1.02f));
                Cell neighbor = neighbors.get(side);
                assertThat(grid.cellAt(inside.x(), inside.y())).isEqualTo(cell);
                assertThat(grid.cellAt(outside.x(), outside.y())).isEqualTo(neighbor);
                assertThat(grid.outlineOf(neighbor.column(), neighbor.row())).contains(start, end);
            }
        }
    }

    @Test
    void theWorldIsSeenThroughTheMapAndTheLayer() {
        TileMap map = show(2, 2, COLORS + layer("a", "offsetx='3' offsety='1'", "0,0,0,0"));
        map.setPosition(100, 50);
        map.setScale(2);
        TileLayer layer = map.getTileLayer("a");

        assertThat(layer.cellToWorld(1, 0)).isEqualTo(new Vec2(130, 72));
        assertThat(layer.worldToCell(123, 65)).isEqualTo(new Cell(1, 0));
        assertThat(layer.worldToCell(105, 47)).isEqualTo(new Cell(-1, 2));
    }

    @Test
    void anInfiniteMapIsAsLargeAsItsChunks() {
        TileMap map = show("infinite='1'" + SIZE, COLORS + """
                <layer name="a"><data encoding="csv">
                 <chunk x="-2" y="20" width="2" height="1">0,1</chunk><chunk x="0" y="0" width="1" height="1">2</chunk>
                </data></layer><layer name="empty"><data encoding="csv"/></layer>""");

        assertThat(map.getGrid().range()).isEqualTo(new CellRange(-16, 0, 32, 32));
        assertThat(map.getGrid().centerOf(-16, 31)).isEqualTo(new Vec2(16, 8));
        assertThat(map.getTileLayer("a").getTile(-1, 20)).isSameAs(map.getTile(1));
    }
}
