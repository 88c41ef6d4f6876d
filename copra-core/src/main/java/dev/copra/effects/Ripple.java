package dev.copra.effects;

import dev.copra.graphics.Shader;
import dev.copra.math.internal.Require;
import dev.copra.scene.Effect;

/** Rings that spread from a point and fade, as on a pond. Lengths are in the node's units. */
public final class Ripple extends Effect {
    private static final Shader SHADER = new Shader("ripple", """
            uniform vec2 center;
            uniform float radius;
            uniform float amplitude;
            uniform float wavelength;
            uniform float period;

            vec4 shade(vec2 uv) {
                vec2 away = uv * nodeSize() - vec2(center.x, nodeSize().y - center.y);
                float far = length(away);
                float strength = smoothstep(0.0, 0.5 * wavelength, far) * (1.0 - smoothstep(0.0, radius, far));
                float shift = amplitude * strength * sin(6.2831853 * (far / wavelength - fract(seconds() / period)));
                return picture(uv + away / max(far, 0.001) * shift / nodeSize());
            }
            """);

    /** Makes rings that die out at {@code radius}, and start once in {@code seconds}, around the node's origin. */
    public Ripple(float radius, float amplitude, float wavelength, float seconds) {
        super(SHADER);
        setRadius(radius);
        setAmplitude(amplitude);
        set("wavelength", Require.positive(wavelength, "wavelength"));
        set("period", Require.positive(seconds, "seconds"));
    }

    /** Sets where the rings start, in the node's own space. */
    public void setCenter(float x, float y) {
        set("center", x, y);
    }

    public void setRadius(float radius) {
        set("radius", Require.positive(radius, "radius"));
    }

    /** Sets how far the picture is shifted at most. */
    public void setAmplitude(float amplitude) {
        setReach(Require.notNegative(amplitude, "amplitude"));
        set("amplitude", amplitude);
    }
}
