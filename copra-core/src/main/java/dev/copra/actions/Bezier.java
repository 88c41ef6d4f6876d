package dev.copra.actions;

import dev.copra.math.Vec2;
import dev.copra.math.internal.Cubic;
import dev.copra.math.internal.Decimals;
import java.util.List;

/** A cubic Bezier curve from wherever the node starts. */
final class Bezier extends Travel {
    private final Vec2 control1;
    private final Vec2 control2;
    private final Vec2 end;

    Bezier(float seconds, boolean relative, Vec2 control1, Vec2 control2, Vec2 end) {
        super(seconds, relative);
        this.control1 = requireFinite(control1);
        this.control2 = requireFinite(control2);
        this.end = requireFinite(end);
    }

    @Override
    float x(float start, float progress) {
        return Cubic.bezier(start, control1.x(), control2.x(), end.x(), progress);
    }

    @Override
    float y(float start, float progress) {
        return Cubic.bezier(start, control1.y(), control2.y(), end.y(), progress);
    }

    @Override
    String describe() {
        return Wording.call(relative ? "bezierBy" : "bezierTo", List.of(Decimals.brief(seconds), "…"));
    }

    @Override
    public Description reversed() {
        if (!relative) {
            throw irreversible("bezierTo", "Use bezierBy.");
        }
        return new Bezier(duration(), true, control2.minus(end), control1.minus(end), end.times(-1));
    }
}
