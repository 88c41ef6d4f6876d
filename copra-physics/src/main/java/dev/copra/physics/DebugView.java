package dev.copra.physics;

import dev.copra.graphics.Painter;
import dev.copra.math.Color;
import dev.copra.scene.CanvasNode;
import java.util.List;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.Wound;

/** Draws a world's shapes where their nodes are, with its joints and contacts. */
final class DebugView extends CanvasNode {
    private static final Color STATIC = Color.rgb(0x4ADE80);
    private static final Color KINEMATIC = Color.rgb(0x60A5FA);
    private static final Color DYNAMIC = Color.rgb(0xFB7185);
    private static final Color RESTING = Color.rgb(0xA1A1AA);
    private static final Color SENSOR = Color.rgb(0xFACC15);
    private static final Color JOINT = Color.rgb(0x22D3EE);
    private static final Color CONTACT = Color.WHITE;
    private static final int CIRCLE_SIDES = 32;

    private final List<Binding> bindings;
    private final List<PhysicsJoint> joints;
    private final Frame frame = new Frame();
    private float thickness;

    DebugView(List<Binding> bindings, List<PhysicsJoint> joints) {
        this.bindings = bindings;
        this.joints = joints;
    }

    @Override
    protected void draw(Painter painter) {
        for (int i = 0; i < bindings.size(); i++) {
            Binding binding = bindings.get(i);
            thickness = (float) binding.world.simulation.tolerances.size() / 20;
            if (binding.body.isEnabled()) {
                drawBody(painter, binding);
            }
        }
        for (int i = 0; i < joints.size(); i++) {
            drawJoint(painter, joints.get(i));
        }
    }

    private void drawBody(Painter painter, Binding binding) {
        frame.setPose(binding.pose.x, binding.pose.y, binding.pose.degrees);
        for (int i = 0; i < binding.body.shapes.size(); i++) {
            PhysicsShape shape = binding.body.shapes.get(i);
            for (int j = 0; j < shape.parts.size(); j++) {
                drawPart(painter, shape.parts.get(j).getShape(), colorOf(shape));
            }
            for (int j = 0; j < shape.meetings.size(); j++) {
                Meeting meeting = shape.meetings.get(j);
                painter.circle((float) meeting.pointX, (float) meeting.pointY, 1.5f * thickness, CONTACT);
            }
        }
    }

    private void drawPart(Painter painter, Convex part, Color color) {
        if (part instanceof Wound wound) {
            Vector2[] vertices = wound.getVertices();
            for (int i = 0; i < (part instanceof Edge ? 1 : vertices.length); i++) {
                Vector2 next = vertices[(i + 1) % vertices.length];
                line(painter, vertices[i].x, vertices[i].y, next.x, next.y, color);
            }
            return;
        }
        // The first line is a radius, which shows how the circle turns.
        double lastX = part.getCenter().x;
        double lastY = part.getCenter().y;
        for (int i = 0; i <= CIRCLE_SIDES; i++) {
            double x = part.getCenter().x + part.getRadius() * Math.cos(2 * Math.PI * i / CIRCLE_SIDES);
            double y = part.getCenter().y + part.getRadius() * Math.sin(2 * Math.PI * i / CIRCLE_SIDES);
            line(painter, lastX, lastY, x, y, color);
            lastX = x;
            lastY = y;
        }
    }

    private void drawJoint(Painter painter, PhysicsJoint joint) {
        if (joint.hasHold()) {
            float ax = joint.anchorA.x();
            float ay = joint.anchorA.y();
            float bx = joint.anchorB.x();
            float by = joint.anchorB.y();
            painter.line(ax, ay, bx, by, thickness, JOINT);
            painter.circle(ax, ay, 2 * thickness, JOINT);
            painter.circle(bx, by, 2 * thickness, JOINT);
        }
    }

    private void line(Painter painter, double x1, double y1, double x2, double y2, Color color) {
        painter.line(
                (float) frame.x(x1, y1),
                (float) frame.y(x1, y1),
                (float) frame.x(x2, y2),
                (float) frame.y(x2, y2),
                thickness,
                color);
    }

    private static Color colorOf(PhysicsShape shape) {
        PhysicsBody body = shape.body();
        if (shape.isSensor()) {
            return SENSOR;
        }
        if (body.isDynamic()) {
            return body.isResting() ? RESTING : DYNAMIC;
        }
        return body.getType() == BodyType.STATIC ? STATIC : KINEMATIC;
    }
}
