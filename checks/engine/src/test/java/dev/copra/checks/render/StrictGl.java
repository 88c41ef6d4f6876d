package dev.copra.checks.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.gl.internal.NullGl;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The least that OpenGL ES 3.0 allows a GPU to be, with WebGL 2's rules on top. It draws nothing, and fails at a call
 * that such a GPU would refuse or that has no defined result.
 */
final class StrictGl extends NullGl {
    static final int MAX_SIDE = 2048;

    private static final int UNITS = 16;
    private static final int UNIFORM_VECTORS = 224;
    private static final Pattern UNIFORM = Pattern.compile("uniform (?:highp )?(\\w+) (\\w+)(?:\\[(\\w+)])?;");
    private static final Pattern TEXTURE_COUNT = Pattern.compile("#define TEXTURES (\\d+)");

    int draws;
    int texturesMade;

    private final Map<Integer, Image> textures = new HashMap<>();
    private final Map<Integer, Integer> minFilters = new HashMap<>();
    private final Map<Integer, Frame> framebuffers = new HashMap<>();
    private final Map<Integer, String> sources = new HashMap<>();
    private final Map<Integer, Map<String, Sampler>> programs = new HashMap<>();
    private final Map<Integer, Location> locations = new HashMap<>();
    private final Map<Integer, Integer> bufferBytes = new HashMap<>();
    private final int[] boundTextures = new int[UNITS];
    private final int[] boundSamplers = new int[UNITS];
    private int unit;
    private int framebuffer;
    private int program;
    private int vertexBytes;
    private boolean testsStencil;
    private boolean dithers = true;

    @Override
    public int getInteger(int name) {
        return name == FRAMEBUFFER_BINDING ? framebuffer : MAX_SIDE;
    }

    @Override
    public void enable(int capability) {
        testsStencil |= capability == STENCIL_TEST;
    }

    @Override
    public void disable(int capability) {
        testsStencil &= capability != STENCIL_TEST;
        dithers &= capability != DITHER;
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        if (framebuffer != 0) {
            assertThat(width).as("the viewport's width").isBetween(1, frame().color.width);
            assertThat(height).as("the viewport's height").isBetween(1, frame().color.height);
        }
    }

    @Override
    public void scissor(int x, int y, int width, int height) {
        assertThat(Math.min(width, height)).as("the scissor's size").isNotNegative();
    }

    @Override
    public int createTexture() {
        int name = super.createTexture();
        textures.put(name, new Image());
        texturesMade++;
        return name;
    }

    @Override
    public void deleteTexture(int texture) {
        textures.remove(texture);
    }

    @Override
    public void activeTexture(int newUnit) {
        unit = newUnit - TEXTURE0;
        assertThat(unit).as("the texture unit").isLessThan(UNITS);
    }

    @Override
    public void bindTexture(int texture) {
        assertThat(textures).as("live textures").containsKey(texture);
        boundTextures[unit] = texture;
    }

    @Override
    public void texImage2D(int internalFormat, int width, int height, int format, int type) {
        assertThat(Math.max(width, height)).as("a texture's side").isLessThanOrEqualTo(MAX_SIDE);
        image().width = width;
        image().height = height;
        image().format = format;
    }

    @Override
    public void texSubImage2D(int y, int width, int height, byte[] rgba, int offset) {
        checkUpload(y, width, height, RGBA);
        assertThat(rgba.length - offset).as("the bytes given").isGreaterThanOrEqualTo(4 * width * height);
    }

    @Override
    public void texSubImage2D(int y, int width, int height, int format, int[] words, int offset, int length) {
        checkUpload(y, width, height, format);
        int channels = format == RED_INTEGER ? 1 : format == RG_INTEGER ? 2 : 4;
        assertThat(length).as("the words given").isEqualTo(channels * width * height);
    }

    @Override
    public void generateMipmap() {
        image().hasMipmaps = true;
    }

    @Override
    public void samplerParameteri(int sampler, int name, int value) {
        if (name == TEXTURE_MIN_FILTER) {
            minFilters.put(sampler, value);
        }
    }

    @Override
    public void bindSampler(int onUnit, int sampler) {
        boundSamplers[onUnit] = sampler;
    }

    @Override
    public void bindFramebuffer(int newFramebuffer) {
        framebuffer = newFramebuffer;
    }

    @Override
    public void framebufferTexture2D(int texture) {
        framebuffers.put(framebuffer, new Frame(textures.get(texture)));
    }

    @Override
    public int attachStencil(int width, int height) {
        assertThat(new int[] {width, height})
                .as("the stencil's size")
                .containsExactly(frame().color.width, frame().color.height);
        frame().hasStencil = true;
        return super.attachStencil(width, height);
    }

    /** The renderer has one buffer of each kind. */
    @Override
    public void bufferData(int target, int bytes, int usage) {
        bufferBytes.put(target, bytes);
    }

    @Override
    public void bufferSubData(int target, int byteOffset, int[] words, int length) {
        checkWithinBuffer(target, byteOffset + length * Integer.BYTES);
    }

    @Override
    public void vertexAttribIPointer(int index, int size, int type, int stride, int byteOffset) {
        vertexBytes = stride;
    }

    @Override
    public void shaderSource(int shader, String source) {
        sources.put(shader, source);
    }

    @Override
    public void attachShader(int toProgram, int shader) {
        Map<String, Sampler> samplers = programs.computeIfAbsent(toProgram, unused -> new HashMap<>());
        String source = sources.get(shader);
        String textureCount = TEXTURE_COUNT
                .matcher(source)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        int vectors = 0;
        for (Matcher uniform = UNIFORM.matcher(source); uniform.find(); ) {
            String size = uniform.group(3);
            int count = size == null ? 1 : Integer.parseInt(size.replace("TEXTURES", textureCount));
            vectors += count;
            for (int i = 0; i < count && uniform.group(1).contains("sampler"); i++) {
                String name = uniform.group(2) + (size == null ? "" : "[" + i + "]");
                samplers.put(name, new Sampler(uniform.group(1).startsWith("u")));
            }
        }
        assertThat(vectors).as("a shader's uniform vectors").isLessThanOrEqualTo(UNIFORM_VECTORS);
    }

    @Override
    public void useProgram(int newProgram) {
        program = newProgram;
    }

    @Override
    public int getUniformLocation(int ofProgram, String name) {
        locations.put(locations.size(), new Location(ofProgram, name));
        return locations.size() - 1;
    }

    @Override
    public void uniform1i(int location, int value) {
        assertThat(locations.get(location).program).as("the uniform's program").isEqualTo(program);
        Sampler sampler = programs.get(program).get(locations.get(location).name);
        if (sampler != null) {
            sampler.unit = value;
        }
    }

    @Override
    public void drawArrays(int first, int count) {
        // Of the programs that draw arrays, only those of meshes have attributes, and only they read the groups.
        if (programs.get(program).containsKey("copra_groups")) {
            checkWithinBuffer(ARRAY_BUFFER, (first + count) * vertexBytes);
        }
        checkDraw();
    }

    @Override
    public void drawElements(int count, int byteOffset) {
        checkWithinBuffer(ELEMENT_ARRAY_BUFFER, byteOffset + count * Integer.BYTES);
        checkDraw();
    }

    private void checkDraw() {
        draws++;
        assertThat(dithers).as("dithering").isFalse();
        if (framebuffer != 0 && testsStencil) {
            assertThat(frame().hasStencil).as("the target has a stencil").isTrue();
        }
        programs.get(program).forEach(this::checkSampler);
    }

    /** WebGL holds these against every sampler of the program, whether or not a pixel reads it. */
    private void checkSampler(String name, Sampler sampler) {
        Image image = textures.get(boundTextures[sampler.unit]);
        if (image == null) {
            assertThat(sampler.ofIntegers).as("%s lacks its table", name).isFalse();
            return;
        }
        assertThat(image.format != RGBA).as("%s holds integers", name).isEqualTo(sampler.ofIntegers);
        if (framebuffer != 0) {
            assertThat(image).as("%s, which must not be the target", name).isNotSameAs(frame().color);
        }
        Integer filter = minFilters.get(boundSamplers[sampler.unit]);
        if (sampler.ofIntegers) {
            assertThat(filter).as("the filter of %s", name).isEqualTo(NEAREST);
        } else if (!image.hasMipmaps) {
            assertThat(filter).as("the filter of %s", name).isIn(NEAREST, LINEAR);
        }
    }

    private void checkUpload(int y, int width, int height, int format) {
        assertThat(format).as("the upload's format").isEqualTo(image().format);
        assertThat(width).as("the upload's width").isBetween(1, image().width);
        assertThat(y + height).as("the upload's last row").isBetween(y + 1, image().height);
    }

    private void checkWithinBuffer(int target, int endByte) {
        assertThat(endByte).as("the end of a buffer's range").isLessThanOrEqualTo(bufferBytes.get(target));
    }

    private Image image() {
        return textures.get(boundTextures[unit]);
    }

    private Frame frame() {
        return framebuffers.get(framebuffer);
    }

    private record Location(int program, String name) {}

    private static final class Image {
        int width;
        int height;
        int format;
        boolean hasMipmaps;
    }

    private static final class Frame {
        final Image color;
        boolean hasStencil;

        Frame(Image color) {
            this.color = color;
        }
    }

    private static final class Sampler {
        final boolean ofIntegers;
        int unit;

        Sampler(boolean ofIntegers) {
            this.ofIntegers = ofIntegers;
        }
    }
}
