package dev.copra.checks.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsWorld;
import dev.copra.scene.Node;
import dev.copra.tiled.ObjectLayer;
import dev.copra.tiled.TileLayer;
import dev.copra.tiled.TileMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** From a map's file to bodies that move over it. */
class MapCollidersTest extends MapTestBase {
    /** Tile 1 is a block, and tile 2 a slope that rises to the right. */
    private static final String TILESET = """
            <tileset firstgid="1" tilewidth="8" tileheight="8" tilerendersize="grid"><image source="colors.png"/>
             <tile id="0"><objectgroup><object width="8" height="8"/></objectgroup></tile>
             <tile id="1"><objectgroup><object y="8"><polygon points="0,0 8,0 8,-8"/></object></objectgroup></tile>
            </tileset>""";

    private static final String FLIPPED_SLOPE = "2147483650";

    @BeforeEach
    void addWorld() {
        scene.addComponent(new PhysicsWorld());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBoxSlidesOverManyTilesWithoutSnagging(boolean wholeCells) {
        TileMap map = level(40, 1, layer("ground", "offsety='-10'", "1,".repeat(40)));
        map.setPosition(-100, 50);
        TileLayer ground = map.getTileLayer("ground");
        ground.addComponent(PhysicsBody.terrain(wholeCells ? ground.cellPolygons() : ground.collisionPolygons()))
                .setFriction(0);
        PhysicsBody box = boxAt(-60, 110).setFriction(0);
        game.step(60);

        box.setVelocityX(300);
        for (int frame = 0; frame < 200; frame++) {
            game.step();
            assertThat(box.getVelocityX()).isCloseTo(300, within(1f));
            assertThat(box.getOwner().getY()).isCloseTo(50 + 10 + 32 + 10, within(1f));
        }
    }

    @Test
    void aWalkerCrossesAHillOfFlippedSlopes() {
        TileLayer ground = level(8, 2, layer("ground", "", "0,0,2,1," + FLIPPED_SLOPE + ",0,0,0," + "1,".repeat(8)))
                .getTileLayer("ground");
        ground.addComponent(PhysicsBody.terrain(ground.collisionPolygons()));
        PhysicsBody walker = boxAt(20, 44).walk(100);
        Node node = walker.getOwner();

        game.stepUntil(() -> node.getX() > 112, 120);
        assertThat(node.getY()).isCloseTo(64 + 10, within(3f));
        game.stepUntil(() -> node.getX() > 220, 120);
        assertThat(node.getY()).isCloseTo(32 + 10, within(1f));
    }

    @Test
    void objectsAreSolidToo() {
        ObjectLayer walls = level(4, 4, """
                <objectgroup name="walls"><object x="0" y="100" width="128" height="9"/><object x="5" y="5"/></objectgroup>
                """).getObjectLayer("walls");
        walls.addComponent(PhysicsBody.terrain(walls.collisionPolygons()));
        PhysicsBody box = boxAt(64, 100);

        game.step(90);

        assertThat(box.getOwner().getY()).isCloseTo(28 + 10, within(1f));
    }

    private TileMap level(int columns, int rows, String layers) {
        return show("width='" + columns + "' height='" + rows + "' tilewidth='32' tileheight='32'", TILESET + layers);
    }

    private PhysicsBody boxAt(float x, float y) {
        Node node = scene.addChild(new Node());
        node.setPosition(x, y);
        return node.addComponent(PhysicsBody.box(20, 20)).setFixedRotation(true);
    }
}
