package dev.copra.checks.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.actions.Actions;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.scene.Camera;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.Screenshot;
import dev.copra.tiled.TileLayer;
import dev.copra.tiled.TileMap;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapDrawingTest extends MapTestBase {
    private static final String ANIMATED = """
            <tileset firstgid="1" name="colors" tilewidth="8" tileheight="8"><image source="colors.png"/>
             <tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="200"/></animation></tile>
             <tile id="3"><animation><frame tileid="3" duration="50"/><frame tileid="0" duration="0"/></animation></tile>
            </tileset>""";

    @ParameterizedTest
    @CsvSource({"1, true", "1, false", "1.37, true", "1.37, false", "1.94, true", "1.94, false", "0.43, true"})
    void tilesHaveNoSeams(float zoom, boolean smooth) throws IOException {
        writePicture("seams.png", 24, 24, (x, y) -> x / 8 == 1 && y / 8 == 1 ? Color.GREEN : Color.rgb(0xFF00FF));
        scene.addChild(new ColorRect(VIEW, VIEW, Color.RED));
        TileMap map = show(40, 40, COLORS.replace("colors.png", "seams.png") + layer("a", "", "5,".repeat(1600)));
        map.setSmooth(smooth);
        map.setScale(zoom);

        Set<Color> seen = new HashSet<>();
        for (int step = 0; step <= 20; step++) {
            // The view straddles the blocks of 16 cells that are drawn separately.
            map.setPosition(VIEW / 2f - 128 * zoom - step * 0.1f, VIEW / 2f - 192 * zoom - step * 0.1f);
            Screenshot shot = game.screenshot();
            for (int pixel = 0; pixel < VIEW * VIEW; pixel++) {
                seen.add(shot.pixel(pixel % VIEW, pixel / VIEW));
            }
        }
        assertThat(seen).containsExactly(Color.GREEN);
    }

    @RepeatedTest(2)
    void aSceneWithASpriteALabelAndAMapRunsInAPlainTest() {
        Scene level = game.start();
        TileLayer ground = level.addChild(new TileMap(write(
                        "level.tmx",
                        "<map width='2' height='1' tilewidth='8' tileheight='8'>" + COLORS + layer("a", "", "1,2")
                                + "</map>")))
                .getTileLayer("a");
        Label label = level.addChild(new Label("Waiting", 20));
        Sprite hero = level.addChild(new Sprite(ground.getTile(0, 0).frame()));
        label.setPosition(300, 300);
        hero.setPosition(100, 100);
        hero.onTap(touch -> {
            label.setText("Off");
            hero.runAction(Actions.moveBy(0.5f, 50, 0));
            ground.setTile(0, 0, ground.getTile(1, 0));
        });
        assertThat(colorAt(4, 4)).isEqualTo(Color.RED);

        game.tap(hero);
        game.step(60);

        assertThat(hero.getPosition()).isEqualTo(new Vec2(150, 100));
        assertThat(label.getText()).isEqualTo("Off");
        assertThat(colorAt(150, 100)).isEqualTo(Color.RED);
        assertThat(colorAt(4, 4)).isEqualTo(Color.GREEN);
    }

    @Test
    void animatedTilesAndObjectsKeepStepAndPauseWithTheMap() {
        TileMap map = show(
                3, 1, ANIMATED + layer("a", "", "1,0,4") + "<objectgroup><object gid='1' x='8' y='8'/></objectgroup>");
        assertAnimation(Color.GREEN, Color.YELLOW);
        game.step(5);
        assertAnimation(Color.GREEN, Color.RED);
        game.step();
        assertAnimation(Color.BLUE, Color.RED);

        map.setTreePaused(true);
        game.step(12);
        assertAnimation(Color.BLUE, Color.RED);
        map.setTreePaused(false);
        game.step(12);
        assertAnimation(Color.GREEN, Color.RED);

        map.removeFromParent();
        scene.addChild(map);
        game.step(6);
        assertAnimation(Color.BLUE, Color.RED);
        assertThat(map.getTile(1).animation().duration()).isBetween(0.299, 0.301);
    }

    private void assertAnimation(Color looping, Color stopping) {
        assertThat(new Color[] {colorAt(4, 4), colorAt(12, 4), colorAt(20, 4)})
                .containsExactly(looping, looping, stopping);
    }

    @Test
    void aGamesNodesGoBetweenLayers() {
        TileMap map = show(3, 1, COLORS + layer("low", "", "1,1,1") + layer("high", "", "2,0,2"));
        map.getLayer("low").addChild(new ColorRect(16, 8, Color.BLUE));
        map.addChild(new ColorRect(24, 2, Color.WHITE));

        assertThat(colorAt(4, 4)).isEqualTo(Color.GREEN);
        assertThat(colorAt(12, 4)).isEqualTo(Color.BLUE);
        assertThat(colorAt(20, 1)).isEqualTo(Color.WHITE);
    }

    @Test
    void aNodeAmongTilesIsBehindThoseBelowItsFeet() {
        TileLayer walls = show(1, 4, COLORS + layer("walls", "", "0,1,0,0")).getTileLayer("walls");
        game.step();
        Node walker = walls.addAmongTiles(new ColorRect(8, 30, Color.BLUE));

        walker.setPosition(0, 19);
        assertThat(colorAt(4, 23)).isEqualTo(Color.BLUE);
        walker.setPosition(0, 21);
        assertThat(colorAt(4, 23)).isEqualTo(Color.RED);
        walker.removeFromParent();
        assertThat(colorAt(4, 30)).isEqualTo(Color.BLACK);
    }

    @Test
    void parallaxMultipliesThroughGroupsAndRestsAtItsOrigin() {
        TileMap map = show(
                "width='1' height='8' tilewidth='8' tileheight='8' parallaxoriginx='32' parallaxoriginy='32'",
                COLORS + "<group name='far' parallaxx='0.5' offsetx='30'>"
                        + layer("hills", "parallaxx='0.5' parallaxy='0'", "0,0,0,0,0,0,0,1") + "</group>");
        Node hills = map.getLayer("far/hills");
        game.step();
        assertThat(hills.convertToWorldSpace(0, 0)).isEqualTo(new Vec2(30, 0));

        map.setPosition(-100, -500);
        assertThat(colorAt(6, 4)).isEqualTo(Color.RED);
        assertThat(hills.convertToWorldSpace(0, 0)).isEqualTo(new Vec2(5, 0));

        hills.setX(hills.getX() + 3);
        map.setParallaxEnabled(false);
        game.step();
        assertThat(hills.convertToWorldSpace(0, 0)).isEqualTo(new Vec2(-67, -500));
    }

    @Test
    void anImageRepeatsWithoutEndOnlyWhereAsked() {
        TileMap map = show(1, 1, "<imagelayer repeatx='1'><image source='colors.png'/></imagelayer>");
        map.setPosition(32 * 1000 + 8, 0);

        assertThat(colorAt(4, 4)).isEqualTo(Color.YELLOW);
        assertThat(colorAt(44, 4)).isEqualTo(Color.RED);
        assertThat(colorAt(44, 12)).isEqualTo(Color.BLACK);
    }

    @Test
    void eachCameraSeesItsOwnPartOfTheMap() {
        TileMap map = show(200, 8, COLORS + layer("a", "", ("1,".repeat(100) + "2,".repeat(100)).repeat(8)));
        Camera near = map.addComponent(new Camera());
        Camera far = map.addComponent(new Camera());
        near.setViewport(new Rect(0, 0, 32, VIEW));
        far.setViewport(new Rect(32, 0, 32, VIEW));
        near.setPosition(100, 32);
        far.setPosition(1500, 32);
        far.setRotation(30);

        assertThat(new Color[] {colorAt(16, 32), colorAt(48, 32)}).containsExactly(Color.RED, Color.GREEN);
        near.setPosition(1500, 32);
        far.setPosition(400, 32);
        assertThat(new Color[] {colorAt(16, 32), colorAt(48, 32)}).containsExactly(Color.GREEN, Color.RED);
    }

    @Test
    void parallaxFollowsACameraOnTheMapOrAboveIt() {
        TileMap map = show(1, 1, COLORS + layer("a", "parallaxx='0' parallaxy='0'", "1"));
        for (Node holder : new Node[] {map, scene}) {
            Camera camera = holder.addComponent(new Camera());
            camera.setPosition(5000, 700);

            // The origin, which is the map's top-left corner, stays in the middle of the view.
            assertThat(colorAt(VIEW / 2 + 4, VIEW / 2 - 4)).isEqualTo(Color.RED);
            camera.removeFromOwner();
        }
    }

    @Test
    void aLayerHasItsBlendMode() {
        show(1, 1, COLORS + layer("a", "", "1") + layer("b", "mode='add'", "2"));

        assertThat(colorAt(4, 4)).isEqualTo(Color.YELLOW);
    }

    @ParameterizedTest
    @CsvSource({"stretch, 1", "preserve-aspect-fit, 0"})
    void aPartOfAPictureCanBeDrawnAtTheGridsSize(String fillMode, int tileAtTheCorner) {
        show(
                "width='1' height='1' tilewidth='32' tileheight='32'",
                "<tileset firstgid='1' tilerendersize='grid' fillmode='" + fillMode + "'>"
                        + "<tile id='0' x='0' y='0' width='16' height='8'><image source='colors.png'/></tile></tileset>"
                        + layer("a", "", "1"));

        assertThat(colorAt(2, 2)).isEqualTo(COLOR_OF_TILE[tileAtTheCorner]);
        assertThat(colorAt(14, 9)).isEqualTo(Color.RED);
        assertThat(colorAt(31, 23)).isEqualTo(Color.GREEN);
        assertThat(colorAt(33, 16)).isEqualTo(Color.BLACK);
    }

    @Test
    void anObliqueMapShiftsItsRowsAndColumns() {
        show(
                "orientation='oblique' skewx='4' skewy='2' width='2' height='2' tilewidth='8' tileheight='8'",
                COLORS + layer("a", "", "1,2,3,4"));

        // A tile's corner is at its cell's bottom-left one, in a box of 24 by 20.
        assertThat(new Color[] {colorAt(4, 12), colorAt(19, 10), colorAt(8, 4), colorAt(16, 2), colorAt(16, 1)})
                .containsExactly(Color.RED, Color.GREEN, Color.BLUE, Color.YELLOW, Color.BLACK);
    }
}
