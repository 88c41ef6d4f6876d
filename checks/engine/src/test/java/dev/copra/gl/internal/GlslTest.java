package dev.copra.gl.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.copra.effects.Blur;
import dev.copra.effects.Recolor;
import dev.copra.effects.Ripple;
import dev.copra.effects.Waves;
import dev.copra.graphics.Shader;
import dev.copra.graphics.internal.Batch;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Gives every variant of every shader to Khronos's reference compiler, which forgives less than drivers do. */
class GlslTest {
    private static final String ES = "#version 300 es";
    private static final Shader PLAIN = new Shader("plain", "vec4 shade(vec2 uv) { return picture(uv); }");

    @TempDir
    Path folder;

    private final List<String> command = new ArrayList<>(List.of("glslangValidator"));

    @ParameterizedTest
    @ValueSource(strings = {ES, "#version 330 core"})
    void everyShaderIsValid(String version) throws Exception {
        for (Geometry geometry : Geometry.values()) {
            for (int textures = 1; textures <= Batch.MAX_TEXTURES; textures *= 2) {
                add("vert", Shaders.vertex(version, geometry, textures));
                for (boolean masking : new boolean[] {false, true}) {
                    add("frag", Shaders.fragment(version, geometry, textures, masking, PLAIN));
                    if (geometry != Geometry.LAYER) {
                        add("frag", Shaders.fragment(version, geometry, textures, masking, null));
                    }
                }
            }
        }
        for (Class<?> effect : List.of(Blur.class, Recolor.class, Ripple.class, Waves.class)) {
            Field shader = effect.getDeclaredField("SHADER");
            shader.setAccessible(true);
            add("frag", Shaders.fragment(version, Geometry.LAYER, 1, false, (Shader) shader.get(null)));
        }

        assertThat(complaints()).isEmpty();
    }

    @Test
    void whatOnlyADesktopAcceptsIsRefused() throws Exception {
        Shader lax = new Shader("lax", "vec4 shade(vec2 uv) { float one = 1; return vec4(one); }");
        add("frag", Shaders.fragment(ES, Geometry.LAYER, 1, false, lax));

        assertThat(complaints()).isNotEmpty();
    }

    private void add(String stage, String source) throws IOException {
        String name = command.size() + "." + stage;
        Files.writeString(folder.resolve(name), source);
        command.add(name);
    }

    /** Returns all that the compiler prints besides the names of the files. */
    private List<String> complaints() throws IOException {
        Process compiler;
        try {
            compiler = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException e) {
            return abort("glslangValidator is not installed.");
        }
        return new String(compiler.getInputStream().readAllBytes(), UTF_8)
                .lines()
                .filter(line -> !line.isBlank() && !command.contains(line))
                .toList();
    }
}
