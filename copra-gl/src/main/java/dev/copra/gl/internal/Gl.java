package dev.copra.gl.internal;

/**
 * The calls that the renderer makes, all shared by OpenGL 3.3, OpenGL ES 3.0 and WebGL 2. Each is the GL function of
 * the same name. Arguments that never vary are left out: textures are 2D, and shapes are triangles.
 */
public interface Gl {
    int ZERO = 0;
    int ONE = 1;
    int EQUAL = 0x0202;
    int ONE_MINUS_SRC_COLOR = 0x0301;
    int ONE_MINUS_SRC_ALPHA = 0x0303;
    int DST_COLOR = 0x0306;
    int STENCIL_BUFFER_BIT = 0x0400;
    int STENCIL_TEST = 0x0B90;
    int DITHER = 0x0BD0;
    int BLEND = 0x0BE2;
    int SCISSOR_TEST = 0x0C11;
    int MAX_TEXTURE_SIZE = 0x0D33;
    int UNSIGNED_BYTE = 0x1401;
    int UNSIGNED_INT = 0x1405;
    int RGBA = 0x1908;
    int KEEP = 0x1E00;
    int REPLACE = 0x1E01;
    int NEAREST = 0x2600;
    int LINEAR = 0x2601;
    int NEAREST_MIPMAP_LINEAR = 0x2702;
    int LINEAR_MIPMAP_LINEAR = 0x2703;
    int TEXTURE_MAG_FILTER = 0x2800;
    int TEXTURE_MIN_FILTER = 0x2801;
    int TEXTURE_WRAP_S = 0x2802;
    int TEXTURE_WRAP_T = 0x2803;
    int REPEAT = 0x2901;
    int COLOR_BUFFER_BIT = 0x4000;
    int RGBA8 = 0x8058;
    int CLAMP_TO_EDGE = 0x812F;
    int DEPTH_STENCIL_ATTACHMENT = 0x821A;
    int RG_INTEGER = 0x8228;
    int R32UI = 0x8236;
    int RG32UI = 0x823C;
    int MIRRORED_REPEAT = 0x8370;
    int TEXTURE0 = 0x84C0;
    int MAX_RENDERBUFFER_SIZE = 0x84E8;
    int ARRAY_BUFFER = 0x8892;
    int ELEMENT_ARRAY_BUFFER = 0x8893;
    int STATIC_DRAW = 0x88E4;
    int DYNAMIC_DRAW = 0x88E8;
    int DEPTH24_STENCIL8 = 0x88F0;
    int FRAGMENT_SHADER = 0x8B30;
    int VERTEX_SHADER = 0x8B31;
    int FRAMEBUFFER_BINDING = 0x8CA6;
    int COLOR_ATTACHMENT0 = 0x8CE0;
    int FRAMEBUFFER = 0x8D40;
    int RENDERBUFFER = 0x8D41;
    int RGBA32UI = 0x8D70;
    int RED_INTEGER = 0x8D94;
    int RGBA_INTEGER = 0x8D99;

    /** Returns the first line of a shader, such as {@code #version 300 es}. */
    String versionDirective();

    /** Returns the directive under which the driver refuses what OpenGL ES would, if it has one, or else the usual. */
    default String strictVersionDirective() {
        return versionDirective();
    }

    /** Tells whether the context has been lost without the engine having heard yet, as in a browser it can be. */
    default boolean isContextLost() {
        return false;
    }

    int getInteger(int name);

    void enable(int capability);

    void disable(int capability);

    void viewport(int x, int y, int width, int height);

    void scissor(int x, int y, int width, int height);

    void clearColor(float red, float green, float blue, float alpha);

    void clear(int mask);

    void blendFunc(int source, int destination);

    /** Switches all four channels together. */
    void colorMask(boolean write);

    void stencilFunc(int function, int reference, int mask);

    /** Sets what happens where the test passes. Elsewhere the stencil is kept. */
    void stencilOp(int onPass);

    void stencilMask(int mask);

    /** Reads RGBA bytes from the corner of the framebuffer, the bottom row first. */
    void readPixels(int width, int height, byte[] out);

    int createTexture();

    void deleteTexture(int texture);

    void activeTexture(int unit);

    void bindTexture(int texture);

    /** Gives the bound texture its size and format, with undefined content. */
    void texImage2D(int internalFormat, int width, int height, int format, int type);

    /** Writes rows of RGBA bytes, starting at the left edge. */
    void texSubImage2D(int y, int width, int height, byte[] rgba, int offset);

    /** Writes rows of unsigned ints, starting at the left edge. */
    void texSubImage2D(int y, int width, int height, int format, int[] words, int offset, int length);

    void generateMipmap();

    int createSampler();

    void samplerParameteri(int sampler, int name, int value);

    void bindSampler(int unit, int sampler);

    int createFramebuffer();

    void deleteFramebuffer(int framebuffer);

    void bindFramebuffer(int framebuffer);

    /** Makes a texture the colour of the bound framebuffer. */
    void framebufferTexture2D(int texture);

    /** Gives the bound framebuffer a new {@code DEPTH24_STENCIL8} renderbuffer, and returns that. */
    int attachStencil(int width, int height);

    void deleteRenderbuffer(int renderbuffer);

    int createBuffer();

    void bindBuffer(int target, int buffer);

    /** Gives the bound buffer its size, with undefined content. */
    void bufferData(int target, int bytes, int usage);

    void bufferSubData(int target, int byteOffset, int[] words, int length);

    int createVertexArray();

    void bindVertexArray(int vertexArray);

    void enableVertexAttribArray(int index);

    void vertexAttribIPointer(int index, int size, int type, int stride, int byteOffset);

    int createShader(int type);

    void shaderSource(int shader, String source);

    void compileShader(int shader);

    String getShaderInfoLog(int shader);

    void deleteShader(int shader);

    int createProgram();

    void attachShader(int program, int shader);

    void linkProgram(int program);

    /** Returns the program's {@code LINK_STATUS}. */
    boolean isLinked(int program);

    String getProgramInfoLog(int program);

    void deleteProgram(int program);

    void useProgram(int program);

    int getUniformLocation(int program, String name);

    void uniform1i(int location, int value);

    void uniform1f(int location, float value);

    void uniform2f(int location, float x, float y);

    void uniform2fv(int location, float[] values);

    void uniform3f(int location, float x, float y, float z);

    void uniform4f(int location, float x, float y, float z, float w);

    void drawArrays(int first, int count);

    /** Draws from the bound buffer of unsigned int indices. */
    void drawElements(int count, int byteOffset);
}
