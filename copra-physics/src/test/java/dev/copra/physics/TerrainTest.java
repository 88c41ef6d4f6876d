package dev.copra.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TerrainTest extends WorldFixture {
    private static List<Vec2> tile(float x, float y) {
        return Polygons.rectangle(x, y, x + 16, y + 16);
    }

    private static List<List<Vec2>> row(int count) {
        List<List<Vec2>> tiles = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            tiles.add(tile(16 * i, -16));
        }
        return tiles;
    }

    @ParameterizedTest
    @CsvSource({"false, 7", "false, 90", "false, 1500", "true, 7", "true, 90", "true, 1500"})
    void aBoxAndACircleSlideAcrossManyTilesWithoutACatch(boolean round, float speed) {
        List<List<Vec2>> tiles = row(600);
        // Shapes drawn with a mouse miss the tile's border by a hair.
        tiles.set(2, Polygons.rectangle(32.2f, -16, 47.9f, 0.1f));
        tiles.set(3, points(48, -16, 48, -0.15f, 64, 0, 64, -16));
        put(PhysicsBody.terrain(tiles), 0, 0);
        assertSlides(round ? PhysicsBody.circle(7) : PhysicsBody.box(14, 14), speed);
    }

    @Test
    void aBoxDoesNotCatchOnSeparateSlabsEither() {
        row(40).forEach(tile -> put(PhysicsBody.polygon(tile).setDynamic(false), 0, 0));
        assertSlides(PhysicsBody.box(14, 14).setFixedRotation(true), 90);
    }

    private void assertSlides(PhysicsBody body, float speed) {
        put(body.setFriction(0), 20, 7);
        game.step(20);
        body.setVelocity(speed, 0);
        for (int frame = 1; frame <= 360; frame++) {
            game.step();
            assertAt(body, 20 + speed * frame / 60, 7, 0.3f);
            assertAt(body.getVelocity(), speed, 0, 0.01f);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBodySlidesDownASlopeAndAWallOfTilesAsDownOnePlank(boolean round) {
        List<List<Vec2>> tiles = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            tiles.add(points(16 * i, -16 * i, 16 * i + 16, -16 * i - 16, 16 * i, -16 * i - 16));
            tiles.add(tile(16 * i, -16 * i - 32));
            tiles.add(tile(-100, -16 * i));
        }
        put(PhysicsBody.terrain(tiles), 0, 0);
        PhysicsBody onSlope = put(round ? PhysicsBody.circle(7) : PhysicsBody.box(14, 14), 25, -15.2f);
        PhysicsBody atWall = put(round ? PhysicsBody.circle(7) : PhysicsBody.box(14, 14), -77, 0);
        onSlope.setFriction(0).getOwner().setRotation(45);
        atWall.setFriction(0).setFixedRotation(true);
        world.onBeforeStep(step -> atWall.setVelocityX(-100));
        game.step(75);
        assertAt(onSlope.getVelocity(), 490 * 1.25f, -490 * 1.25f, 10);
        assertThat(atWall.getVelocityY()).isCloseTo(-980 * 1.25f, within(0.1f));
    }

    @Test
    void tilesAndSlopesBecomeOneOutlineWithOnlyItsCorners() {
        List<List<Vec2>> tiles = row(4);
        tiles.add(points(16, 0, 32, 0, 32, 8));
        tiles.add(points(48, 16, 48, 0, 32, 0, 32, 8));
        tiles.add(Polygons.rectangle(4, -12, 40, -4));
        assertThat(Outlines.of(tiles, 0.5)).containsExactly(points(0, -16, 64, -16, 64, 0, 48, 0, 48, 16, 16, 0, 0, 0));
    }

    @Test
    void aGridKeepsItsCavesAndIslands() {
        String[] rows = {"###.#", "#.#..", "####.", "....#"};
        PhysicsShape grid = PhysicsShape.grid(5, 4, 10, 20, (column, row) -> rows[3 - row].charAt(column) == '#');
        assertThat(((Figure.Lines) grid.figure).lines().stream().map(Polygons::area))
                .containsExactlyInAnyOrder(2000.0, -200.0, 200.0, 200.0);
        put(new PhysicsBody(grid), 0, 0);
        for (int cell = 0; cell < 20; cell++) {
            boolean solid = rows[3 - cell / 5].charAt(cell % 5) == '#';
            assertThat(world.bodyAt(cell % 5 * 10 + 5, cell / 5 * 20 + 10) != null)
                    .isEqualTo(solid);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.5f})
    void outlinesCoverWhatRandomOverlappingPolygonsDo(float tolerance) {
        Random random = new Random(5);
        for (int round = 0; round < 40; round++) {
            List<List<Vec2>> polygons = new ArrayList<>();
            for (int i = 0; i < 12; i++) {
                polygons.add(ShapeTest.star(random, random.nextInt(150), random.nextInt(150), round % 2 == 0));
            }
            List<List<Vec2>> loops = Outlines.of(polygons, tolerance);
            int wrong = 0;
            for (int i = 0; i < 200; i++) {
                Vec2 probe = new Vec2(random.nextFloat() * 200 - 25, random.nextFloat() * 200 - 25);
                boolean covered = polygons.stream().anyMatch(polygon -> ShapeTest.holds(polygon, probe));
                boolean inside = loops.stream()
                                        .filter(loop -> ShapeTest.holds(loop, probe))
                                        .count()
                                % 2
                        == 1;
                wrong += covered == inside ? 0 : 1;
            }
            assertThat(wrong)
                    .as("probes on the wrong side in round %s", round)
                    .isLessThanOrEqualTo(tolerance == 0 ? 0 : 3);
        }
    }

    @Test
    void aMirroredTurnedTerrainIsStillSolidFromOutside() {
        Node land = put(PhysicsBody.terrain(row(10)), 0, 0).getOwner();
        land.setScale(-1, 2);
        land.setRotation(180);
        PhysicsBody crate = crate(80, 100);
        game.step(60);
        assertAt(crate, 80, 42, 0.5f);
    }

    @Test
    void aDegenerateTileIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PhysicsShape.terrain(List.of(tile(0, 0), points(0, 0, 5, 5, 9, 9))))
                .withMessageStartingWith("The terrain's polygon 1 has no area");
    }
}
