package dev.copra.scene;

import dev.copra.assets.AssetType;
import dev.copra.graphics.Shader;
import dev.copra.graphics.Texture;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.Section;
import dev.copra.graphics.internal.Uniform;
import dev.copra.math.Color;
import dev.copra.math.Size;
import dev.copra.math.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A component that draws with a {@link Shader}, and holds the values of its uniforms. Each starts as 0, and a texture as
 * white. A setter fails with an {@link IllegalArgumentException} unless the shader declares that name with a fitting
 * type. An element of an array is named as in {@code "lights[2]"}.
 */
public abstract sealed class ShaderModifier extends DrawModifier permits Shading, Effect {
    private static final AssetType<Shader> FILE =
            AssetType.of("a shader", file -> new Shader(file.path(), file.text()));

    final Section.Shaded section;

    private final Stage stage = Director.current().stage;

    ShaderModifier(Shader shader, int passes) {
        section = new Section.Shaded(Objects.requireNonNull(shader, "shader"), passes);
        for (Uniform uniform : section.uniforms) {
            uniform.texture = (ManagedTexture) stage.director.textures().white();
        }
        stage.renderer.check(shader);
    }

    static Shader load(String path) {
        return Director.current().assets().load(path, FILE);
    }

    /** Sets a {@code float} or an {@code int}, or a {@code bool} by 0 or 1. */
    public final void set(String name, float value) {
        store(name, 1, value, 0, 0, 0);
    }

    public final void set(String name, float x, float y) {
        store(name, 2, x, y, 0, 0);
    }

    public final void set(String name, float x, float y, float z) {
        store(name, 3, x, y, z, 0);
    }

    public final void set(String name, float x, float y, float z, float w) {
        store(name, 4, x, y, z, w);
    }

    /** Sets a {@code vec4} to a colour in the form that shaders use: from 0 to 1, with premultiplied alpha. */
    public final void set(String name, Color color) {
        float alpha = color.alpha() / 255f;
        set(name, color.red() * alpha / 255, color.green() * alpha / 255, color.blue() * alpha / 255, alpha);
    }

    /** Sets a {@code sampler2D}. */
    public final void set(String name, Texture texture) {
        stage.checkDrawable(texture.frame());
        find(name, 0).texture = (ManagedTexture) texture;
    }

    /** Counts the game time that the shader's {@code seconds()} returns. */
    @Override
    protected final void update(float dt) {
        section.seconds += dt;
    }

    @Override
    final Section section() {
        return section;
    }

    @Override
    final void refresh(Node node) {
        boolean sized = node.getWidth() > 0 && node.getHeight() > 0;
        Size size = stage.view.getDesignSize();
        section.width = sized ? node.getWidth() : size.width();
        section.height = sized ? node.getHeight() : size.height();
        section.bounded = sized && !Wrapping.hasCameras(node);
    }

    private void store(String name, int numbers, float x, float y, float z, float w) {
        Require.finite(x, y, name);
        Require.finite(z, w, name);
        Uniform uniform = find(name, numbers);
        uniform.x = x;
        uniform.y = y;
        uniform.z = z;
        uniform.w = w;
    }

    private Uniform find(String name, int numbers) {
        stage.checkThread();
        for (int i = 0; i < section.uniforms.size(); i++) {
            Uniform uniform = section.uniforms.get(i);
            if (uniform.name.equals(name) && uniform.type.numbers == numbers) {
                return uniform;
            }
        }
        List<String> declared = new ArrayList<>();
        for (Uniform uniform : section.uniforms) {
            declared.add(uniform.type.keyword + " " + uniform.name);
        }
        String given = numbers == 0 ? "a texture" : numbers == 1 ? "one number" : numbers + " numbers";
        throw new IllegalArgumentException("There is no uniform \"" + name + "\" that takes " + given + " in "
                + section.shader + ". It has " + (declared.isEmpty() ? "none" : String.join(", ", declared)) + ".");
    }
}
