package dev.copra.effects;

import dev.copra.graphics.Shader;
import dev.copra.math.internal.Require;
import dev.copra.scene.Effect;

/** Makes the picture sway, as under water or in hot air. Lengths are in the node's units. */
public final class Waves extends Effect {
    private static final Shader SHADER = new Shader("waves", """
            uniform vec2 amplitude;
            uniform float wavelength;
            uniform float period;

            vec4 shade(vec2 uv) {
                vec2 turns = (uv * nodeSize()).yx / wavelength + fract(seconds() / period);
                return picture(uv + amplitude * sin(6.2831853 * turns) / nodeSize());
            }
            """);

    /** Makes waves that shift the picture by up to {@code amplitude} both ways, and pass once in {@code seconds}. */
    public Waves(float amplitude, float wavelength, float seconds) {
        super(SHADER);
        setAmplitude(amplitude, amplitude);
        set("wavelength", Require.positive(wavelength, "wavelength"));
        set("period", Require.positive(seconds, "seconds"));
    }

    /** Sets how far rows shift sideways, and columns up and down. */
    public void setAmplitude(float sideways, float upAndDown) {
        setReach(Math.max(Require.notNegative(sideways, "amplitude"), Require.notNegative(upAndDown, "amplitude")));
        set("amplitude", sideways, upAndDown);
    }
}
