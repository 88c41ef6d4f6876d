package dev.copra.effects;

import dev.copra.graphics.Shader;
import dev.copra.math.internal.Require;
import dev.copra.scene.Effect;
import java.util.List;

/** Changes every colour by a {@link ColorMatrix}. */
public final class Recolor extends Effect {
    private static final List<String> ROWS = List.of("rows[0]", "rows[1]", "rows[2]", "rows[3]");
    private static final Shader SHADER = new Shader("recolor", """
            uniform vec4 rows[4];
            uniform vec4 offset;
            uniform float amount;

            vec4 shade(vec2 uv) {
                vec4 before = picture(uv);
                // Added light has colour but no alpha, so it is measured by its brightest channel.
                float cover = max(max(before.a, before.r), max(max(before.g, before.b), 0.0001));
                vec4 straight = vec4(before.rgb / cover, cover);
                vec4 after = clamp(straight * mat4(rows[0], rows[1], rows[2], rows[3]) + offset, 0.0, 1.0);
                return mix(before, vec4(after.rgb, before.a / cover) * after.a, amount);
            }
            """);

    public Recolor(ColorMatrix matrix) {
        super(SHADER);
        setMatrix(matrix);
        setAmount(1);
    }

    public void setMatrix(ColorMatrix matrix) {
        for (int row = 0; row < ROWS.size(); row++) {
            set(ROWS.get(row), matrix.at(row, 0), matrix.at(row, 1), matrix.at(row, 2), matrix.at(row, 3));
        }
        set("offset", matrix.at(0, 4), matrix.at(1, 4), matrix.at(2, 4), matrix.at(3, 4));
    }

    /** Blends from the colours as they are, at 0, to the matrix's, at 1, which it is at first. */
    public void setAmount(float amount) {
        set("amount", Require.within(0, 1, amount, "amount"));
    }
}
