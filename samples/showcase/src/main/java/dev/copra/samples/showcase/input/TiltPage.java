package dev.copra.samples.showcase.input;

import dev.copra.graphics.Shape;
import dev.copra.input.Acceleration;
import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.nodes.ShapeNode;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Device;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** The accelerometer says which way is down. A machine without one gives no readings. */
final class TiltPage extends Scene {
    private static final float REACH = 150;

    TiltPage() {
        ShapeNode dish = addChild(new ShapeNode().dot(0, 0, REACH + 30, Look.PANEL));
        dish.stroke(new Shape().circle(0, 0, 34).circle(0, 0, 105), 2, Look.LINE);
        dish.setPosition(480, 265);
        Sprite ball = dish.addChild(new Sprite("ball.png"));
        Label reading = addChild(Look.caption("No reading yet: this page needs a phone or a tablet", 480, 45));

        Device device = getDirector().device();
        device.setAccelerometerEnabled(true);
        on(Acceleration.class, tilt -> {
            Vec2 down = new Vec2(tilt.x(), tilt.y()).times(2);
            ball.setPosition(down.times(REACH / Math.max(1, down.length())));
            reading.setText("x " + Math.round(100 * tilt.x()) + "%   y " + Math.round(100 * tilt.y()) + "%");
        });
        onTap(touch -> device.vibrate(0.05f));
    }
}
