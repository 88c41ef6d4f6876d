package dev.copra.samples.flyer;

import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import java.util.ArrayList;
import java.util.List;

/** Shows the part of a course that is on the screen, reusing the same few sprites as gates go by. */
final class Rocks extends Node {
    /** Each picture reaches this far beyond the tip of its rock. */
    private static final float MARGIN = 16;

    private final Course course;
    private final List<Sprite> stacks = new ArrayList<>();
    private final List<Sprite> crags = new ArrayList<>();

    Rocks(Course course) {
        this.course = course;
    }

    /** Adds sprites until there are enough for a screen with a gate partly in view at each edge. */
    void cover(float screenWidth) {
        while (stacks.size() < screenWidth / Course.GATE_SPACING + 1) {
            Sprite stack = addChild(new Sprite("stack.png"));
            stack.setAnchorPoint(0.5f, 1);
            stacks.add(stack);
            Sprite crag = addChild(new Sprite("crag.png"));
            crag.setAnchorPoint(0.5f, 0);
            crags.add(crag);
        }
    }

    /** Takes the point of the course that is at the left edge of the screen. */
    void showFrom(double left) {
        int first = Course.nearestGate(left);
        for (int i = 0; i < stacks.size(); i++) {
            int gate = first + i;
            float x = (float) (Course.gateX(gate) - left);
            stacks.get(i).setPosition(x, course.gapBottom(gate) + MARGIN);
            crags.get(i).setPosition(x, course.gapTop(gate) - MARGIN);
        }
    }
}
