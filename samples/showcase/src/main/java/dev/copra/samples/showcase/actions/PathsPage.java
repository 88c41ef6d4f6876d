package dev.copra.samples.showcase.actions;

import static dev.copra.actions.Actions.*;

import dev.copra.graphics.Shape;
import dev.copra.math.Vec2;
import dev.copra.nodes.ShapeNode;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Action;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.util.List;

/** Bezier curves are steered by control points, and splines pass through all of theirs. */
final class PathsPage extends Scene {
    PathsPage() {
        ShapeNode guides = addChild(new ShapeNode());

        guides.stroke(new Shape().moveTo(70, 130).bezierTo(120, 560, 340, -40, 400, 380), 3, Look.LINE);
        Action curve = bezierBy(2, new Vec2(50, 430), new Vec2(270, -170), new Vec2(330, 250));
        Sprite star = addChild(new Sprite("star.png"));
        star.setPosition(70, 130);
        star.runAction(repeatForever(sequence(curve, curve.reversed())));
        addChild(Look.caption("bezierBy", 235, 50));

        List<Vec2> points = List.of(
                new Vec2(540, 130), new Vec2(600, 380), new Vec2(720, 200), new Vec2(880, 390), new Vec2(860, 130));
        guides.stroke(new Shape().spline(0, points), 3, Look.LINE);
        for (Vec2 point : points) {
            guides.dot(point.x(), point.y(), 6, Look.SKY);
        }
        Action tour = splineTo(3, 0, points);
        addChild(new Sprite("ball.png")).runAction(repeatForever(sequence(tour, tour.reversed())));
        addChild(Look.caption("splineTo", 720, 50));
    }
}
