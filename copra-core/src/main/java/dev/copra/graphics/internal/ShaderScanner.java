package dev.copra.graphics.internal;

import dev.copra.assets.AssetException;
import dev.copra.graphics.Shader;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds a shader's uniforms by reading its text. Asking the driver would need a GPU, and it forgets those that are not
 * used, so a misspelt name could not be told from an idle one.
 */
public final class ShaderScanner {
    /** What is left of the 16 units that OpenGL ES 3.0 guarantees, after a batch's textures and the tables. */
    public static final int MAX_SAMPLERS = 3;

    /** OpenGL ES 3.0 guarantees 224 vectors, and the engine needs a few. */
    private static final int MAX_UNIFORMS = 200;

    private static final List<String> PRECISIONS = List.of("lowp", "mediump", "highp");

    private final Shader shader;
    private final String text;
    private final List<Uniform> found = new ArrayList<>();
    private int position;
    private int samplers;

    private ShaderScanner(Shader shader) {
        this.shader = shader;
        text = shader.source();
    }

    /** Returns new uniforms, all 0, in the order declared. */
    public static List<Uniform> uniformsOf(Shader shader) {
        return new ShaderScanner(shader).scan();
    }

    /** Returns the error for a fault in a shader. {@code line} counts from 1. */
    public static AssetException fault(Shader shader, int line, String cause) {
        String[] lines = shader.source().split("\r\n|\n|\r", -1);
        String quote = line >= 1 && line <= lines.length ? "\n    " + lines[line - 1].trim() : "";
        return new AssetException(
                "The shader \"" + shader.name() + "\" is wrong on line " + line + ": " + cause + quote);
    }

    private List<Uniform> scan() {
        boolean shades = false;
        String previous = "";
        for (String word = next(); !word.isEmpty(); word = next()) {
            if (word.equals("uniform")) {
                declaration();
            } else if (word.equals("version") && previous.equals("#")) {
                throw fault("the engine adds the #version that each platform needs, so leave it out.");
            } else if (word.equals("main") && previous.equals("void")) {
                throw fault(
                        "the engine has its own main. Write \"vec4 shade(vec2 uv)\" instead, and return the colour.");
            }
            shades |= word.equals("shade") && previous.equals("vec4");
            previous = word;
        }
        if (!shades) {
            throw new AssetException("The shader \"" + shader.name() + "\" has no function \"vec4 shade(vec2 uv)\".");
        }
        return found;
    }

    private void declaration() {
        String keyword = next();
        Uniform.Type type = typeNamed(PRECISIONS.contains(keyword) ? next() : keyword);
        String after;
        do {
            String name = next();
            after = next();
            if (after.equals("[")) {
                int length = arrayLength();
                for (int i = 0; i < length; i++) {
                    add(name + "[" + i + "]", type);
                }
                after = next();
            } else {
                add(name, type);
            }
        } while (after.equals(","));
        if (after.equals("=")) {
            throw fault("phones and browsers allow a uniform no initial value. Set it from the game.");
        }
    }

    private Uniform.Type typeNamed(String keyword) {
        for (Uniform.Type type : Uniform.Type.values()) {
            if (type.keyword.equals(keyword)) {
                return type;
            }
        }
        throw fault("a uniform cannot be of type \"" + keyword
                + "\". Use float, int, bool, vec2, vec3, vec4, sampler2D or an array of one.");
    }

    private int arrayLength() {
        String digits = next();
        try {
            int length = Integer.parseInt(digits);
            next();
            return length;
        } catch (NumberFormatException notANumber) {
            throw fault("write the length of an array of uniforms as a number, not \"" + digits + "\".");
        }
    }

    private void add(String name, Uniform.Type type) {
        if (type == Uniform.Type.SAMPLER && ++samplers > MAX_SAMPLERS) {
            throw fault("a shader can have at most " + MAX_SAMPLERS + " textures of its own.");
        }
        if (found.size() == MAX_UNIFORMS) {
            throw fault("a shader can have at most " + MAX_UNIFORMS + " uniform values.");
        }
        found.add(new Uniform(name, type));
    }

    /** Returns the next word or sign, or an empty string at the end. */
    private String next() {
        skipBlanks();
        int start = position;
        while (position < text.length() && isInWord(text.charAt(position))) {
            position++;
        }
        if (position == start && position < text.length()) {
            position++;
        }
        return text.substring(start, position);
    }

    private void skipBlanks() {
        while (position < text.length()) {
            if (text.startsWith("//", position)) {
                while (position < text.length() && text.charAt(position) != '\n' && text.charAt(position) != '\r') {
                    position++;
                }
            } else if (text.startsWith("/*", position)) {
                int end = text.indexOf("*/", position + 2);
                if (end < 0) {
                    throw fault("this comment is never closed.");
                }
                position = end + 2;
            } else if (text.charAt(position) <= ' ') {
                position++;
            } else {
                return;
            }
        }
    }

    private static boolean isInWord(char character) {
        return character == '_' || Character.isLetterOrDigit(character);
    }

    private AssetException fault(String cause) {
        return fault(shader, text.substring(0, position).split("\r\n|\n|\r", -1).length, cause);
    }
}
