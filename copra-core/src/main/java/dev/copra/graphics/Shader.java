package dev.copra.graphics;

import java.util.Objects;

/**
 * GLSL ES 3.00 that decides the colour of each pixel, the same on every platform. It has no version line, and defines
 * one function, which returns a colour with premultiplied alpha:
 *
 * <pre>{@code
 * uniform float amount;
 *
 * vec4 shade(vec2 uv) {
 *     vec4 color = picture(uv);
 *     return mix(color, color.bgra, amount);
 * }
 * }</pre>
 *
 * <p>A shader is only text, so it can be a constant. It is compiled when a {@code Shading} or an {@code Effect} is made
 * from it.
 *
 * @param name what error messages call it, such as its file's path
 */
public record Shader(String name, String source) {
    public Shader {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(source, "source");
    }

    @Override
    public String toString() {
        return "the shader \"" + name + "\"";
    }
}
