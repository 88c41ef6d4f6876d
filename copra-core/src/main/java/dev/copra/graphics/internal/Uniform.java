package dev.copra.graphics.internal;

import org.jspecify.annotations.Nullable;

/**
 * One value that a shader declares, and what the game has set it to. An array is one of these for each element.
 */
public final class Uniform {
    public final String name;
    public final Type type;
    public float x;
    public float y;
    public float z;
    public float w;
    public @Nullable ManagedTexture texture;

    Uniform(String name, Type type) {
        this.name = name;
        this.type = type;
    }

    /** The types that a game can set. */
    public enum Type {
        FLOAT("float", 1),
        INT("int", 1),
        BOOL("bool", 1),
        VEC2("vec2", 2),
        VEC3("vec3", 3),
        VEC4("vec4", 4),
        SAMPLER("sampler2D", 0);

        public final String keyword;
        public final int numbers;

        Type(String keyword, int numbers) {
            this.keyword = keyword;
            this.numbers = numbers;
        }
    }
}
