package dev.copra.gl;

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

    Program get(Geometry geometry, int textureCount, boolean masking, @Nullable Shader games) {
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
