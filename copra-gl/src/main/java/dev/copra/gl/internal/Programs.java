package dev.copra.gl.internal;

import dev.copra.graphics.Shader;
import dev.copra.graphics.internal.Batch;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Every program, compiled on first use. Each batch gets the smallest, since every sampler costs time. */
final class Programs {
    private static final int TEXTURE_COUNTS = Batch.MAX_TEXTURES + 1;
    private static final int VARIANTS = 2 * TEXTURE_COUNTS * Geometry.values().length;

    private final Gl gl;
    private final @Nullable Program[] plain = new Program[VARIANTS];
    private final Map<String, @Nullable Program[]> bySource = new HashMap<>();
    private final Map<Shader, Shader> substitutes = new HashMap<>();

    Programs(Gl gl) {
        this.gl = gl;
    }

    /** Compiles a game's shader by the strictest rules that the driver knows, unless that has been done. */
    void check(Shader games) {
        if (!bySource.containsKey(games.source())) {
            gl.deleteProgram(link(gl.strictVersionDirective(), Geometry.LAYER, 1, false, games));
            bySource.put(games.source(), new Program[VARIANTS]);
        }
    }

    void substitute(Shader asked, Shader drawn) {
        check(drawn);
        Shader before = substitutes.put(asked, drawn);
        if (before != null && !before.equals(drawn)) {
            release(before);
        }
    }

    /** Deletes a shader's programs and ends any substitution for it. Drawing with it again compiles it again. */
    void forget(Shader games) {
        release(games);
        Shader drawn = substitutes.remove(games);
        if (drawn != null) {
            release(drawn);
        }
    }

    Program get(Geometry geometry, int textureCount, boolean masking, @Nullable Shader asked) {
        Shader games = asked == null || substitutes.isEmpty() ? asked : substitutes.getOrDefault(asked, asked);
        @Nullable Program[] variants = games == null ? plain : variantsOf(games);
        int textures = Integer.highestOneBit(2 * textureCount - 1);
        int variant = 2 * (geometry.ordinal() * TEXTURE_COUNTS + textures) + (masking ? 1 : 0);
        Program program = variants[variant];
        if (program == null) {
            program = new Program(gl, link(gl.versionDirective(), geometry, textures, masking, games), textures);
            variants[variant] = program;
        }
        return program;
    }

    private void release(Shader games) {
        @Nullable Program[] variants = bySource.remove(games.source());
        for (int i = 0; variants != null && i < variants.length; i++) {
            Program program = variants[i];
            if (program != null) {
                program.delete();
            }
        }
    }

    private @Nullable Program[] variantsOf(Shader games) {
        check(games);
        return Objects.requireNonNull(bySource.get(games.source()));
    }

    private int link(String version, Geometry geometry, int textures, boolean masking, @Nullable Shader games) {
        int program = gl.createProgram();
        int vertex = compile(Gl.VERTEX_SHADER, Shaders.vertex(version, geometry, textures));
        int fragment = compile(Gl.FRAGMENT_SHADER, Shaders.fragment(version, geometry, textures, masking, games));
        gl.attachShader(program, vertex);
        gl.attachShader(program, fragment);
        gl.linkProgram(program);
        String log = gl.isLinked(program)
                ? null
                : gl.getShaderInfoLog(vertex) + gl.getShaderInfoLog(fragment) + gl.getProgramInfoLog(program);
        gl.deleteShader(vertex);
        gl.deleteShader(fragment);
        if (log != null) {
            gl.deleteProgram(program);
            throw games != null
                    ? CompilerLog.explain(games, log)
                    : new IllegalStateException(
                            "The graphics driver rejected the engine's shaders. Updating it may help.\n" + log);
        }
        return program;
    }

    private int compile(int type, String source) {
        int shader = gl.createShader(type);
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        return shader;
    }
}
