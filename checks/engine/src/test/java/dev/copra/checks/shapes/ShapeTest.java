package dev.copra.checks.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.app.Application;
import dev.copra.graphics.Shape;
import dev.copra.graphics.Stroke;
import dev.copra.graphics.Stroke.Cap;
import dev.copra.graphics.Stroke.Join;
import dev.copra.math.Color;
import dev.copra.math.Rng;
import dev.copra.math.Vec2;
import dev.copra.nodes.ShapeNode;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Compares shapes with Java2D's. They are painted half transparent, so a pixel that is covered twice shows as clearly as one
 * that is missed.
 */
@CopraTest
class ShapeTest {
    private static final int SIZE = 200;
    private static final Color INK = Color.WHITE.withAlpha(128);

    /** Of 128. A fringe only approximates coverage, most roughly at corners. */
    private static final int TOLERANCE = 30;

    private static final List<Vec2> ZIGZAG =
            points(20, 30, 60, 160, 80, 50, 130, 60, 140, 110, 180, 120, 150, 170, 110, 168);

    private TestGame game;
    private ShapeNode node;

    @BeforeEach
    void start(TestGame started) {
        game = started;
        game.start(Application.of("Shapes", SIZE, SIZE, Scene::new));
        node = game.scene(Scene.class).addChild(new ShapeNode());
    }

    @Test
    void aRuleOnePixelThickOnThePixelGridIsDrawn() {
        for (int row = 0; row < 9; row++) {
            node.fill(new Shape().rect(10, 10 + 10 * row, 20 + 200 * row * row, 1), Color.WHITE);
        }

        Screenshot shot = game.screenshot();

        for (int row = 0; row < 9; row++) {
            assertThat(shot.pixel(20, SIZE - 11 - 10 * row).red())
                    .as("row " + row)
                    .isGreaterThan(235);
        }
    }

    @Test
    void roundShapesAreFilledAndStroked() {
        assertFillsAndStrokes(new Shape().circle(100, 90, 60.3f), new Ellipse2D.Float(39.7f, 29.7f, 120.6f, 120.6f));
        assertFillsAndStrokes(new Shape().ellipse(100, 100, 80, 30), new Ellipse2D.Float(20, 70, 160, 60));
        assertFillsAndStrokes(
                new Shape().roundedRect(20.5f, 30, 150, 100, 25),
                new RoundRectangle2D.Float(20.5f, 30, 150, 100, 50, 50));
    }

    @Test
    void cornersTighterThanTheLineAreCoveredOnce() {
        assertFillsAndStrokes(
                new Shape().roundedRect(30, 30, 140, 100, 3), new RoundRectangle2D.Float(30, 30, 140, 100, 6, 6));
    }

    @Test
    void arcsRunClockwiseFromTheTop() {
        // With y up, Java2D's angles run clockwise from the right.
        assertFillsAndStrokes(
                new Shape().moveTo(100, 100).arc(100, 100, 70, 30, 250).close(),
                new Arc2D.Float(30, 30, 140, 140, -60, 250, Arc2D.PIE));
        node.clear().stroke(new Shape().arc(100, 100, 50, 0, -100), 40, INK);
        assertLooksLike(new BasicStroke(40, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER)
                .createStrokedShape(flat(new Arc2D.Float(50, 50, 100, 100, -90, -100, Arc2D.OPEN))));
    }

    @Test
    void curvesMeetAtSharpCorners() {
        var heart = new Path2D.Float();
        heart.moveTo(100, 30);
        heart.curveTo(-10, 120, 60, 210, 100, 130);
        heart.quadTo(200, 190, 160, 90);
        heart.closePath();
        assertFillsAndStrokes(
                new Shape()
                        .moveTo(100, 30)
                        .bezierTo(-10, 120, 60, 210, 100, 130)
                        .quadraticTo(200, 190, 160, 90)
                        .close(),
                heart);
    }

    @Test
    void everyJoinAndCapIsCoveredOnce() {
        List<Join> joins = List.of(Join.MITER, Join.ROUND, Join.BEVEL);
        List<Cap> caps = List.of(Cap.BUTT, Cap.ROUND, Cap.SQUARE);
        for (int join = 0; join < 3; join++) {
            for (int cap = 0; cap < 3; cap++) {
                node.clear().stroke(new Shape().polyline(ZIGZAG), new Stroke(14, joins.get(join), caps.get(cap)), INK);
                assertLooksLike(new BasicStroke(14, cap, join, 4).createStrokedShape(path(ZIGZAG)));
            }
        }
    }

    @Test
    void tangledPolygonsAreFilledByTheNonZeroRule() {
        var random = new Rng(3);
        for (int round = 0; round < 100; round++) {
            List<Vec2> corners = new ArrayList<>();
            for (int i = 0; i < 4 + round % 9; i++) {
                // On a coarse grid, corners often lie on edges and edges on each other.
                int grid = round % 2 == 0 ? 1 : 40;
                corners.add(new Vec2(
                        20 + random.nextInt(160 / grid + 1) * grid, 20 + random.nextInt(160 / grid + 1) * grid));
            }
            node.clear().fill(new Shape().polygon(corners), INK);
            // Slivers of less than a pixel are too fine for a fringe to follow.
            assertThat(wrongPixels(path(corners), TOLERANCE)).as("%s", corners).isLessThan(60);
        }
    }

    @Test
    void holesAreCutAndOverlapsAreFilledOnce() {
        Shape shape = new Shape().rect(10, 10, 150, 150).circle(150, 150, 40).rect(10, 100, 60, 90);
        Area expected = new Area(new Rectangle2D.Float(10, 10, 150, 150));
        expected.add(new Area(new Ellipse2D.Float(110, 110, 80, 80)));
        expected.add(new Area(new Rectangle2D.Float(10, 100, 60, 90)));
        for (int i = 0; i < 6; i++) {
            int x = 40 + i % 3 * 45;
            int y = 35 + i / 3 * 40;
            shape.hole(new Shape().circle(x, y, 16));
            expected.subtract(new Area(new Ellipse2D.Float(x - 16, y - 16, 32, 32)));
        }
        shape.circle(40, 35, 7);
        expected.add(new Area(new Ellipse2D.Float(33, 28, 14, 14)));

        node.fill(shape, INK);

        assertLooksLike(expected);
    }

    @Test
    void edgesAreAsSmoothAtAnyScale() {
        for (float[] scale : new float[][] {{100, 100}, {0.01f, 0.01f}, {80, -6}}) {
            float width = 70 / scale[0];
            float height = 50 / Math.abs(scale[1]);
            node.clear().fill(new Shape().ellipse(0, 0, width, height), INK);
            node.setScale(1);
            game.step();
            node.setPosition(100, 100);
            node.setRotation(30);
            node.setScale(scale[0], scale[1]);

            var placing = AffineTransform.getTranslateInstance(100, 100);
            placing.rotate(Math.toRadians(-30));
            assertLooksLike(placing.createTransformedShape(new Ellipse2D.Float(-70, -50, 140, 100)));
        }
    }

    @Test
    void whatIsThinnerThanAPixelFadesRatherThanBreaks() {
        node.stroke(new Shape().moveTo(0, 20).lineTo(200, 33), 0.25f, Color.WHITE);
        node.fill(new Shape().polygon(points(-50, 120, 250, 133, 250, 133.25f, -50, 120.25f)), Color.WHITE);

        Screenshot shot = game.screenshot();
        for (int x = 5; x < 195; x++) {
            int stroked = 0;
            int filled = 0;
            for (int y = 0; y < 100; y++) {
                filled += shot.pixel(x, y).red();
                stroked += shot.pixel(x, 100 + y).red();
            }
            assertThat(stroked).isBetween(60, 68);
            assertThat(filled).isBetween(48, 76);
        }
    }

    @Test
    void aGradientSpansTheShape() {
        node.fill(new Shape().circle(100, 100, 80), Color.RED, Color.BLUE);

        Screenshot shot = game.screenshot();
        assertThat(shot.pixel(100, 60).red()).isCloseTo(191, within(3));
        assertThat(shot.pixel(60, 140).blue()).isCloseTo(191, within(3));
    }

    @Test
    void shapesWithNothingToThemDrawNothingButRoundDots() {
        for (Shape empty : List.of(
                new Shape(),
                new Shape().polygon(List.of()),
                new Shape().moveTo(50, 50).lineTo(50, 50),
                new Shape().circle(50, 50, 0))) {
            node.fill(empty, INK).stroke(empty, 10, INK);
        }
        node.fill(new Shape().polygon(points(10, 10, 50, 50, 90, 90)), INK);
        node.line(120, 120, 120, 120, 30, INK);

        assertLooksLike(new Ellipse2D.Float(105, 105, 30, 30));
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> new Shape().lineTo(Float.NaN, 0)).hasMessageContaining("finite");
        assertThatThrownBy(() -> new Shape().circle(0, 0, -1)).hasMessageContaining("radius");
        assertThatThrownBy(() -> new Shape().quadraticTo(0, 0, 1, 1)).hasMessageContaining("moveTo");
        assertThatThrownBy(() -> new Stroke(-1)).hasMessageContaining("width");
    }

    private void assertFillsAndStrokes(Shape shape, java.awt.Shape expected) {
        node.clear().fill(shape, INK);
        assertLooksLike(expected);
        node.clear().stroke(shape, Stroke.round(18), INK);
        assertLooksLike(
                new BasicStroke(18, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND).createStrokedShape(flat(expected)));
    }

    private void assertLooksLike(java.awt.Shape expected) {
        assertThat(wrongPixels(expected, TOLERANCE)).isLessThan(8);
    }

    private int wrongPixels(java.awt.Shape expected, int tolerance) {
        var image = new BufferedImage(SIZE, SIZE, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.setColor(new java.awt.Color(0x808080));
        pen.fill(expected);

        Screenshot shot = game.screenshot();
        int wrong = 0;
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                wrong += Math.abs(shot.pixel(x, SIZE - 1 - y).red() - (image.getRGB(x, y) & 255)) > tolerance ? 1 : 0;
            }
        }
        return wrong;
    }

    /** Java2D only approximates the two sides of a stroked curve. */
    private static Path2D flat(java.awt.Shape shape) {
        var path = new Path2D.Double();
        path.append(shape.getPathIterator(null, 0.0005), false);
        return path;
    }

    private static Path2D path(List<Vec2> points) {
        var path = new Path2D.Float();
        path.moveTo(points.get(0).x(), points.get(0).y());
        points.stream().skip(1).forEach(point -> path.lineTo(point.x(), point.y()));
        return path;
    }

    private static List<Vec2> points(float... coordinates) {
        List<Vec2> points = new ArrayList<>();
        for (int i = 0; i < coordinates.length; i += 2) {
            points.add(new Vec2(coordinates[i], coordinates[i + 1]));
        }
        return points;
    }
}
