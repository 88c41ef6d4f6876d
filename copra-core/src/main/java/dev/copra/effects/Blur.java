package dev.copra.effects;

import dev.copra.graphics.Shader;
import dev.copra.math.internal.Require;
import dev.copra.scene.Effect;

/** A Gaussian blur. */
public final class Blur extends Effect {
    private static final Shader SHADER = new Shader("blur", """
            uniform float radius;

            vec4 shade(vec2 uv) {
                vec2 axis = passIndex() == 0 ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
                vec2 reach = axis * radius / nodeSize();
                // Each sample blends two pixels. Past 32 a side they thin out instead of growing in number.
                int samples = int(min(ceil(dot(reach / pixelSize(), axis) / 1.5), 32.0));
                vec4 sum = picture(uv);
                float weights = 1.0;
                for (int i = 1; i <= samples; i++) {
                    float along = float(i) / float(samples);
                    float weight = exp(-4.5 * along * along);
                    sum += (picture(uv + reach * along) + picture(uv - reach * along)) * weight;
                    weights += 2.0 * weight;
                }
                return sum / weights;
            }
            """);

    /** Makes a blur that spreads each pixel over a radius, in the node's units. */
    public Blur(float radius) {
        super(SHADER, 2);
        setRadius(radius);
    }

    public void setRadius(float radius) {
        setReach(Require.notNegative(radius, "radius"));
        set("radius", radius);
    }
}
