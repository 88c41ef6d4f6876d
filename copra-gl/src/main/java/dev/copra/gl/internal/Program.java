package dev.copra.gl.internal;

import dev.copra.graphics.internal.Batch;
import dev.copra.graphics.internal.Section;
import dev.copra.graphics.internal.Uniform;
import dev.copra.math.internal.Matrix;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** A linked shader pair. Each setter applies to the program in use. */
final class Program {
    /** After a batch's pictures and the tables. */
    private static final int FIRST_GAMES_UNIT = Batch.MAX_TEXTURES + TableUnit.values().length;

    private final Gl gl;
    private final int id;
    private final Map<String, Integer> locations = new HashMap<>();
    private final int linearLocation;
    private final int offsetLocation;
    private final int texelSizeLocation;
    private final float[] texelSizes;

    /** Takes over a program that has been linked. */
    Program(Gl gl, int id, int textures) {
        this.gl = gl;
        this.id = id;
        linearLocation = location("copra_linear");
        offsetLocation = location("copra_offset");
        texelSizeLocation = location("copra_texelSize");
        texelSizes = new float[2 * textures];
        gl.useProgram(id);
        for (int unit = 0; unit < textures; unit++) {
            gl.uniform1i(location("copra_textures[" + unit + "]"), unit);
        }
        for (TableUnit table : TableUnit.values()) {
            gl.uniform1i(location(table.uniform), table.unit());
        }
    }

    /** Makes this the program in use, for points that {@code toPixels} takes to the state's surface. */
    void use(DrawState state, Matrix toPixels) {
        gl.useProgram(id);
        float toClipX = 2f / state.width;
        float toClipY = 2f / state.height;
        gl.uniform4f(
                linearLocation, toPixels.a * toClipX, toPixels.b * toClipY, toPixels.c * toClipX, toPixels.d * toClipY);
        gl.uniform2f(offsetLocation, toPixels.tx * toClipX - 1, toPixels.ty * toClipY - 1);
        if (state.isMasking()) {
            gl.uniform1f(location("copra_threshold"), state.threshold);
        }
    }

    void delete() {
        gl.deleteProgram(id);
    }

    /** Returns how many pictures it tells apart, which may be more than a batch has. */
    int textureCount() {
        return texelSizes.length / 2;
    }

    void setTexelSizes(Batch batch) {
        for (int unit = 0; unit < batch.textureCount(); unit++) {
            texelSizes[2 * unit] = 1f / batch.texture(unit).width();
            texelSizes[2 * unit + 1] = 1f / batch.texture(unit).height();
        }
        gl.uniform2fv(texelSizeLocation, texelSizes);
    }

    void set(String name, float x, float y) {
        gl.uniform2f(location(name), x, y);
    }

    void set(String name, float x, float y, float z, float w) {
        gl.uniform4f(location(name), x, y, z, w);
    }

    /** Passes on what the game has set, and binds its textures. */
    void setInputs(Section.Shaded shaded, int pass, DrawState state, Pictures pictures) {
        set("copra_facts", shaded.width, shaded.height, shaded.seconds, pass);
        int unit = FIRST_GAMES_UNIT;
        for (int i = 0; i < shaded.uniforms.size(); i++) {
            Uniform uniform = shaded.uniforms.get(i);
            int location = location(uniform.name);
            switch (uniform.type) {
                case FLOAT -> gl.uniform1f(location, uniform.x);
                case INT, BOOL -> gl.uniform1i(location, (int) uniform.x);
                case VEC2 -> gl.uniform2f(location, uniform.x, uniform.y);
                case VEC3 -> gl.uniform3f(location, uniform.x, uniform.y, uniform.z);
                case VEC4 -> gl.uniform4f(location, uniform.x, uniform.y, uniform.z, uniform.w);
                case SAMPLER -> {
                    pictures.bind(unit, Objects.requireNonNull(uniform.texture), state);
                    gl.uniform1i(location, unit++);
                }
            }
        }
    }

    private int location(String name) {
        Integer location = locations.get(name);
        if (location == null) {
            location = gl.getUniformLocation(id, name);
            locations.put(name, location);
        }
        return location;
    }
}
