package dev.copra.checks.contract;

import static dev.copra.checks.contract.Contract.SURFACE_SIZE;

import dev.copra.gl.internal.Gl;
import java.util.List;

/** Each call is judged by the pixels that it leads to. Offsets are never 0, since that is where adapters go wrong. */
final class GlContract {
    private static final int ROUNDING = 2;
    private static final int HALF = SURFACE_SIZE / 2;
    private static final String PRECISION = "precision highp float; precision highp int;\n";
    private static final String WHOLE_SCREEN = """
            void main() { gl_Position = vec4(gl_VertexID == 4 ? 3.0 : -1.0, gl_VertexID == 5 ? 3.0 : -1.0, 0.0, 1.0); }
            """;
    private static final String PLAIN = "uniform vec4 tint; out vec4 color; void main() { color = tint; }";

    private final Gl gl;

    GlContract(Gl gl) {
        this.gl = gl;
    }

    List<Check> checks() {
        return List.of(
                new Check(
                        "GL has room for textures",
                        () -> Expect.that(gl.getInteger(Gl.MAX_TEXTURE_SIZE) >= 2048, "the limit is under 2048")),
                onBlack("GL clears within the scissor, and reads the bottom row first", this::scissor),
                onBlack("GL draws within the viewport, and blends", this::blend),
                onBlack("GL sets a whole array of uniforms", this::uniformArray),
                onBlack("GL uploads rows of bytes from an offset, and samplers filter them", this::byteTexture),
                onBlack("GL uploads rows of words from an offset", this::wordTexture),
                onBlack("GL draws indexed integer vertices from offsets", this::elements),
                new Check("GL explains a shader that does not compile", this::brokenShader));
    }

    private Check onBlack(String name, Runnable drawing) {
        return new Check(name, () -> {
            gl.viewport(0, 0, SURFACE_SIZE, SURFACE_SIZE);
            gl.disable(Gl.SCISSOR_TEST);
            gl.disable(Gl.BLEND);
            gl.clearColor(0, 0, 0, 1);
            gl.clear(Gl.COLOR_BUFFER_BIT);
            gl.bindVertexArray(gl.createVertexArray());
            drawing.run();
        });
    }

    private void scissor() {
        gl.enable(Gl.SCISSOR_TEST);
        gl.scissor(1, 2, 3, 4);
        gl.clearColor(1, 0.5f, 0.25f, 1);
        gl.clear(Gl.COLOR_BUFFER_BIT);
        expectPixel(1, 2, 255, 128, 64);
        expectPixel(3, 5, 255, 128, 64);
        expectPixel(4, 5, 0, 0, 0);
        expectPixel(1, 1, 0, 0, 0);
    }

    private void blend() {
        int tint = gl.getUniformLocation(use(WHOLE_SCREEN, PLAIN), "tint");
        gl.uniform4f(tint, 1, 0, 0, 1);
        cover();
        gl.enable(Gl.BLEND);
        gl.blendFunc(Gl.ONE, Gl.ONE_MINUS_SRC_ALPHA);
        gl.viewport(HALF, 0, HALF, SURFACE_SIZE);
        gl.uniform4f(tint, 0, 0, 0.25f, 0.25f);
        cover();
        expectPixel(HALF - 1, HALF, 255, 0, 0);
        expectPixel(HALF, HALF, 191, 0, 64);
    }

    private void uniformArray() {
        int program = use(
                WHOLE_SCREEN,
                "uniform vec2 pairs[2]; out vec4 color; void main() { color = vec4(pairs[0].y, pairs[1], 1.0); }");
        gl.uniform2fv(gl.getUniformLocation(program, "pairs"), new float[] {0, 0.25f, 0.5f, 1});
        cover();
        expectPixel(0, 0, 64, 128, 255);
    }

    private void byteTexture() {
        int program = use(WHOLE_SCREEN, """
                uniform sampler2D picture; out vec4 color;
                void main() { color = texture(picture, gl_FragCoord.xy / 16.0); }
                """);
        int sampler = sample(program, 2);
        int texture = gl.createTexture();
        gl.bindTexture(texture);
        gl.texImage2D(Gl.RGBA8, 1, 2, Gl.RGBA, Gl.UNSIGNED_BYTE);
        byte[] rows = {9, 9, 9, 9, (byte) 240, 0, 0, -1, 0, (byte) 160, 80, -1, 9, 9, 9, 9};
        gl.texSubImage2D(1, 1, 1, rows, 8);
        gl.texSubImage2D(0, 1, 1, rows, 4);
        cover();
        expectPixel(0, HALF - 1, 240, 0, 0);
        expectPixel(0, HALF, 0, 160, 80);

        gl.samplerParameteri(sampler, Gl.TEXTURE_MAG_FILTER, Gl.LINEAR);
        cover();
        expectPixel(0, 0, 240, 0, 0);
        expectPixel(0, HALF, 105, 90, 45);

        // A texture that is gone samples as black.
        gl.deleteTexture(texture);
        cover();
        expectPixel(0, 0, 0, 0, 0);
    }

    private void wordTexture() {
        int program = use(WHOLE_SCREEN, """
                uniform highp usampler2D picture; out vec4 color;
                void main() {
                    uvec2 words = texelFetch(picture, ivec2(1, 1), 0).xy;
                    color = vec4(words.x >> 24, words.x & 255u, words.y, 255) / 255.0;
                }
                """);
        sample(program, 3);
        gl.bindTexture(gl.createTexture());
        gl.texImage2D(Gl.RG32UI, 2, 2, Gl.RG_INTEGER, Gl.UNSIGNED_INT);
        gl.texSubImage2D(1, 2, 1, Gl.RG_INTEGER, new int[] {9, 9, 9, 1, 2, 0xF0000040, 128, 9}, 3, 4);
        cover();
        expectPixel(0, 0, 240, 64, 128);
    }

    private void elements() {
        int program = use(
                "layout(location = 1) in uvec2 corner; void main() { gl_Position = vec4(vec2(corner) - 1.0, 0.0, 1.0); }",
                PLAIN);
        gl.uniform4f(gl.getUniformLocation(program, "tint"), 0, 1, 0, 1);
        // Each vertex is a word to skip and then a corner. The array's last word does not fit, and must not be sent.
        gl.bindBuffer(Gl.ARRAY_BUFFER, gl.createBuffer());
        gl.bufferData(Gl.ARRAY_BUFFER, 48, Gl.DYNAMIC_DRAW);
        gl.bufferSubData(Gl.ARRAY_BUFFER, 12, new int[] {9, 2, 2, 9, 0, 2, 9, 2, 0, 9}, 9);
        gl.enableVertexAttribArray(1);
        gl.vertexAttribIPointer(1, 2, Gl.UNSIGNED_INT, 12, 4);
        gl.bindBuffer(Gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
        gl.bufferData(Gl.ELEMENT_ARRAY_BUFFER, 20, Gl.STATIC_DRAW);
        gl.bufferSubData(Gl.ELEMENT_ARRAY_BUFFER, 0, new int[] {1, 1, 1, 2, 3}, 5);
        gl.drawElements(3, 8);
        expectPixel(SURFACE_SIZE - 2, SURFACE_SIZE - 2, 0, 255, 0);
        expectPixel(1, 1, 0, 0, 0);
    }

    private void brokenShader() {
        int shader = compile(Gl.FRAGMENT_SHADER, "void main() { nonsense; }");
        int program = link(compile(Gl.VERTEX_SHADER, WHOLE_SCREEN), shader);
        Expect.that(!gl.isLinked(program), "the program is said to be linked");
        Expect.that(!gl.getShaderInfoLog(shader).isEmpty(), "the shader's log is empty");
    }

    private int sample(int program, int unit) {
        int sampler = gl.createSampler();
        gl.samplerParameteri(sampler, Gl.TEXTURE_MIN_FILTER, Gl.NEAREST);
        gl.samplerParameteri(sampler, Gl.TEXTURE_MAG_FILTER, Gl.NEAREST);
        gl.samplerParameteri(sampler, Gl.TEXTURE_WRAP_S, Gl.CLAMP_TO_EDGE);
        gl.samplerParameteri(sampler, Gl.TEXTURE_WRAP_T, Gl.CLAMP_TO_EDGE);
        gl.bindSampler(unit, sampler);
        gl.activeTexture(Gl.TEXTURE0 + unit);
        gl.uniform1i(gl.getUniformLocation(program, "picture"), unit);
        return sampler;
    }

    private void cover() {
        gl.drawArrays(3, 3);
    }

    private int use(String vertexSource, String fragmentSource) {
        int vertex = compile(Gl.VERTEX_SHADER, vertexSource);
        int fragment = compile(Gl.FRAGMENT_SHADER, fragmentSource);
        int program = link(vertex, fragment);
        Expect.that(
                gl.isLinked(program),
                "a program did not link: " + gl.getShaderInfoLog(vertex) + gl.getShaderInfoLog(fragment)
                        + gl.getProgramInfoLog(program));
        gl.deleteShader(vertex);
        gl.deleteShader(fragment);
        gl.useProgram(program);
        return program;
    }

    private int compile(int type, String source) {
        int shader = gl.createShader(type);
        gl.shaderSource(shader, gl.versionDirective() + "\n" + PRECISION + source);
        gl.compileShader(shader);
        return shader;
    }

    private int link(int vertex, int fragment) {
        int program = gl.createProgram();
        gl.attachShader(program, vertex);
        gl.attachShader(program, fragment);
        gl.linkProgram(program);
        return program;
    }

    private void expectPixel(int x, int y, int red, int green, int blue) {
        byte[] rgba = new byte[4 * SURFACE_SIZE * SURFACE_SIZE];
        gl.readPixels(SURFACE_SIZE, SURFACE_SIZE, rgba);
        Expect.pixel("the pixel at " + x + ", " + y, rgba, y * SURFACE_SIZE + x, ROUNDING, red, green, blue);
    }
}
