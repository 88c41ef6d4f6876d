package dev.copra.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ShapeTest extends WorldFixture {
    /** Returns a random polygon, often concave and of either winding. Whole numbers put many points in line. */
    static List<Vec2> star(Random random, float x, float y, boolean whole) {
        List<Vec2> points = new ArrayList<>();
        int count = 4 + random.nextInt(12);
        for (int i = 0; i < count; i++) {
            double angle = 2 * Math.PI * i / count;
            double radius = 15 + random.nextDouble() * 30;
            float pointX = (float) (x + radius * Math.cos(angle));
            float pointY = (float) (y + radius * Math.sin(angle));
            points.add(
                    whole
                            ? new Vec2(Math.round(pointX / 4) * 4, Math.round(pointY / 4) * 4)
                            : new Vec2(pointX, pointY));
        }
        if (random.nextBoolean()) {
            Collections.reverse(points);
        }
        return points;
    }

    static boolean holds(List<Vec2> polygon, Vec2 point) {
        var path = new java.awt.geom.Path2D.Double();
        path.moveTo(polygon.get(0).x(), polygon.get(0).y());
        polygon.forEach(corner -> path.lineTo(corner.x(), corner.y()));
        return path.contains(point.x(), point.y());
    }

    @Test
    void anySimplePolygonKeepsItsAreaAndOutline() {
        Random random = new Random(2);
        for (int round = 0; round < 400; round++) {
            List<Vec2> outline = round % 3 == 2 ? skyline(random) : star(random, 0, 0, round % 3 == 0);
            PhysicsBody body = put(PhysicsBody.polygon(outline), 0, 0);
            assertThat(body.getMass() * 1024.0).isCloseTo(Math.abs(Polygons.area(outline)), within(0.01));
            Vec2 probe = new Vec2(random.nextFloat() * 60 - 30, random.nextFloat() * 60 - 30);
            assertThat(world.bodyAt(probe.x(), probe.y()) == body).isEqualTo(holds(outline, probe));
            body.getOwner().setScale(-0.37f, 1.9f);
            assertThat(body.getMass() * 1024.0).isCloseTo(Math.abs(Polygons.area(outline)) * 0.37 * 1.9, within(0.01));
            body.getOwner().removeFromParent();
        }
    }

    private static List<Vec2> skyline(Random random) {
        List<Vec2> points = points(40, -20, -40, -20);
        for (int x = -40; x < 40; x += 10) {
            int height = 10 * random.nextInt(4);
            points.addAll(points(x, height, x + 10, height));
        }
        return points;
    }

    @Test
    void aConcaveCupHoldsABall() {
        floor();
        put(
                PhysicsBody.polygon(points(-40, 0, -40, 60, -30, 60, -30, 10, 30, 10, 30, 60, 40, 60, 40, 0, -40, 0)),
                0,
                0);
        PhysicsBody ball = put(PhysicsBody.circle(10), 0, 100);
        game.step(120);
        assertAt(ball, 0, 20, 2);
    }

    @Test
    void aDegeneratePolygonGetsAnErrorThatNamesTheCause() {
        assertRefused(points(), "needs at least 3 different points, but has 0");
        assertRefused(points(0, 0, 9, 9, 9, 9, 0, 0), "needs at least 3 different points, but has 2");
        assertRefused(points(0, 0, 10, 10, 30, 30), "has no area, because its points lie on one line");
        assertRefused(points(0, 0, 10, 10, 10, 0, 0, 10), "the side from (0.0, 0.0) to (10.0, 10.0) meets the side");
        assertRefused(points(0, 0, 20, 0, 20, 20, 10, 0, 0, 20), "crosses or touches itself");
        assertRefused(points(0, 0, 20, 0, 10, 0, 10, 10), "crosses or touches itself");
        assertRefused(points(0, 0, Float.NaN, 0, 5, 5), "not finite");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PhysicsShape.chain(points(1, 1, 1, 1)))
                .withMessageContaining("at least 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PhysicsShape.box(0, 5))
                .withMessageContaining("width");
    }

    private static void assertRefused(List<Vec2> points, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PhysicsBody.polygon(points))
                .withMessageContaining(cause);
    }

    @Test
    void raysFindTheNearestShapeOfTheirCategories() {
        PhysicsBody self = crate(0, 0);
        put(PhysicsBody.circle(10).setSensor(true), 50, 0);
        PhysicsBody ball = put(PhysicsBody.circle(10).setCategory(1), 100, 0);
        PhysicsBody box = crate(200, 0).setCategory(2);
        PhysicsBody wall = put(PhysicsBody.chain(points(0, -50, 0, 50)).setCategory(4), 300, 0);

        RayHit hit = world.rayCast(0, 0, 400, 0);
        assertThat(hit.node()).isSameAs(ball.getOwner());
        assertAt(hit.point(), 90, 0, 0.01f);
        assertAt(hit.normal(), -1, 0, 0.01f);
        assertThat(world.rayCast(0, 0, 400, 0, 2).distance()).isCloseTo(190, within(0.01f));
        assertThat(world.rayCastAll(400, 0, -100, 0, PhysicsBody.ALL_CATEGORIES))
                .extracting(RayHit::body)
                .containsExactly(wall, box, ball, self);
        assertAt(world.rayCast(400, 0, 0, 0).normal(), 1, 0, 0.01f);
        assertThat(world.rayCast(0, 0, 80, 0)).isNull();
        assertThat(world.rayCast(95, 0, 95, 0)).isNull();
    }

    @Test
    void areasFindWhatReallyOverlapsAndSeeAMoveAtOnce() {
        PhysicsBody ball = put(PhysicsBody.circle(10).setCategory(1), 0, 0);
        PhysicsBody box = crate(100, 0).setCategory(2);
        assertThat(world.shapesIn(new Rect(8, 8, 10, 10), PhysicsBody.ALL_CATEGORIES))
                .isEmpty();
        assertThat(world.shapesIn(new Rect(5, 5, 90, 10), PhysicsBody.ALL_CATEGORIES))
                .hasSize(2);
        assertThat(world.shapesNear(50, 0, 41, 2)).isEqualTo(box.getShapes());
        assertThat(world.shapesNear(50, 0, 39, PhysicsBody.ALL_CATEGORIES)).isEmpty();
        ball.getOwner().setPosition(500, 500);
        assertThat(world.shapesAt(505, 500, 1)).isEqualTo(ball.getShapes());
        assertThat(world.bodyAt(0, 0)).isNull();
    }
}
