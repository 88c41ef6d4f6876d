package dev.copra.gl.internal;

/** A GL that accepts every call and draws nothing, so that the real renderer can run, and count, with no driver. */
public class NullGl implements Gl {
    private static final int MAX_SIZE = 16_384;

    private int lastName;

    @Override
    public String versionDirective() {
        return "";
    }

    @Override
    public int getInteger(int name) {
        return name == MAX_TEXTURE_SIZE || name == MAX_RENDERBUFFER_SIZE ? MAX_SIZE : 0;
    }

    @Override
    public void enable(int capability) {}

    @Override
    public void disable(int capability) {}

    @Override
    public void viewport(int x, int y, int width, int height) {}

    @Override
    public void scissor(int x, int y, int width, int height) {}

    @Override
    public void clearColor(float red, float green, float blue, float alpha) {}

    @Override
    public void clear(int mask) {}

    @Override
    public void blendFunc(int source, int destination) {}

    @Override
    public void colorMask(boolean write) {}

    @Override
    public void stencilFunc(int function, int reference, int mask) {}

    @Override
    public void stencilOp(int onPass) {}

    @Override
    public void stencilMask(int mask) {}

    @Override
    public void readPixels(int width, int height, byte[] out) {}

    @Override
    public int createTexture() {
        return ++lastName;
    }

    @Override
    public void deleteTexture(int texture) {}

    @Override
    public void activeTexture(int unit) {}

    @Override
    public void bindTexture(int texture) {}

    @Override
    public void texImage2D(int internalFormat, int width, int height, int format, int type) {}

    @Override
    public void texSubImage2D(int y, int width, int height, byte[] rgba, int offset) {}

    @Override
    public void texSubImage2D(int y, int width, int height, int format, int[] words, int offset, int length) {}

    @Override
    public void generateMipmap() {}

    @Override
    public int createSampler() {
        return ++lastName;
    }

    @Override
    public void samplerParameteri(int sampler, int name, int value) {}

    @Override
    public void bindSampler(int unit, int sampler) {}

    @Override
    public int createFramebuffer() {
        return ++lastName;
    }

    @Override
    public void deleteFramebuffer(int framebuffer) {}

    @Override
    public void bindFramebuffer(int framebuffer) {}

    @Override
    public void framebufferTexture2D(int texture) {}

    @Override
    public int attachStencil(int width, int height) {
        return ++lastName;
    }

    @Override
    public void deleteRenderbuffer(int renderbuffer) {}

    @Override
    public int createBuffer() {
        return ++lastName;
    }

    @Override
    public void bindBuffer(int target, int buffer) {}

    @Override
    public void bufferData(int target, int bytes, int usage) {}

    @Override
    public void bufferSubData(int target, int byteOffset, int[] words, int length) {}

    @Override
    public int createVertexArray() {
        return ++lastName;
    }

    @Override
    public void bindVertexArray(int vertexArray) {}

    @Override
    public void enableVertexAttribArray(int index) {}

    @Override
    public void vertexAttribIPointer(int index, int size, int type, int stride, int byteOffset) {}

    @Override
    public int createShader(int type) {
        return ++lastName;
    }

    @Override
    public void shaderSource(int shader, String source) {}

    @Override
    public void compileShader(int shader) {}

    @Override
    public String getShaderInfoLog(int shader) {
        return "";
    }

    @Override
    public void deleteShader(int shader) {}

    @Override
    public int createProgram() {
        return ++lastName;
    }

    @Override
    public void attachShader(int program, int shader) {}

    @Override
    public void linkProgram(int program) {}

    @Override
    public boolean isLinked(int program) {
        return true;
    }

    @Override
    public String getProgramInfoLog(int program) {
        return "";
    }

    @Override
    public void deleteProgram(int program) {}

    @Override
    public void useProgram(int program) {}

    @Override
    public int getUniformLocation(int program, String name) {
        return 0;
    }

    @Override
    public void uniform1i(int location, int value) {}

    @Override
    public void uniform1f(int location, float value) {}

    @Override
    public void uniform2f(int location, float x, float y) {}

    @Override
    public void uniform2fv(int location, float[] values) {}

    @Override
    public void uniform3f(int location, float x, float y, float z) {}

    @Override
    public void uniform4f(int location, float x, float y, float z, float w) {}

    @Override
    public void drawArrays(int first, int count) {}

    @Override
    public void drawElements(int count, int byteOffset) {}
}
