package dev.copra.android;

import android.opengl.GLES30;
import dev.copra.gl.internal.Gl;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** OpenGL ES 3.0 on the calling thread's current context. */
final class AndroidGl implements Gl {
    private final int[] result = new int[1];
    private IntBuffer staging = allocate(1024);

    @Override
    public String versionDirective() {
        return "#version 300 es";
    }

    /** Between two activities the game's listeners may run with no context, and the next one is new. */
    @Override
    public boolean isContextLost() {
        return !Es3Context.isAnyCurrent();
    }

    @Override
    public int getInteger(int name) {
        GLES30.glGetIntegerv(name, result, 0);
        return result[0];
    }

    @Override
    public void enable(int capability) {
        GLES30.glEnable(capability);
    }

    @Override
    public void disable(int capability) {
        GLES30.glDisable(capability);
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        GLES30.glViewport(x, y, width, height);
    }

    @Override
    public void scissor(int x, int y, int width, int height) {
        GLES30.glScissor(x, y, width, height);
    }

    @Override
    public void clearColor(float red, float green, float blue, float alpha) {
        GLES30.glClearColor(red, green, blue, alpha);
    }

    @Override
    public void clear(int mask) {
        GLES30.glClear(mask);
    }

    @Override
    public void blendFunc(int source, int destination) {
        GLES30.glBlendFunc(source, destination);
    }

    @Override
    public void colorMask(boolean write) {
        GLES30.glColorMask(write, write, write, write);
    }

    @Override
    public void stencilFunc(int function, int reference, int mask) {
        GLES30.glStencilFunc(function, reference, mask);
    }

    @Override
    public void stencilOp(int onPass) {
        GLES30.glStencilOp(KEEP, KEEP, onPass);
    }

    @Override
    public void stencilMask(int mask) {
        GLES30.glStencilMask(mask);
    }

    @Override
    public void readPixels(int width, int height, byte[] out) {
        GLES30.glReadPixels(0, 0, width, height, RGBA, UNSIGNED_BYTE, ByteBuffer.wrap(out));
    }

    @Override
    public int createTexture() {
        GLES30.glGenTextures(1, result, 0);
        return result[0];
    }

    @Override
    public void deleteTexture(int texture) {
        GLES30.glDeleteTextures(1, new int[] {texture}, 0);
    }

    @Override
    public void activeTexture(int unit) {
        GLES30.glActiveTexture(unit);
    }

    @Override
    public void bindTexture(int texture) {
        GLES30.glBindTexture(GLES30.GL_TEXTURE_2D, texture);
    }

    @Override
    public void texImage2D(int internalFormat, int width, int height, int format, int type) {
        GLES30.glTexImage2D(GLES30.GL_TEXTURE_2D, 0, internalFormat, width, height, 0, format, type, null);
    }

    @Override
    public void texSubImage2D(int y, int width, int height, byte[] rgba, int offset) {
        ByteBuffer pixels = ByteBuffer.wrap(rgba, offset, 4 * width * height);
        GLES30.glTexSubImage2D(GLES30.GL_TEXTURE_2D, 0, 0, y, width, height, RGBA, UNSIGNED_BYTE, pixels);
    }

    @Override
    public void texSubImage2D(int y, int width, int height, int format, int[] words, int offset, int length) {
        GLES30.glTexSubImage2D(
                GLES30.GL_TEXTURE_2D, 0, 0, y, width, height, format, UNSIGNED_INT, stage(words, offset, length));
    }

    @Override
    public void generateMipmap() {
        GLES30.glGenerateMipmap(GLES30.GL_TEXTURE_2D);
    }

    @Override
    public int createSampler() {
        GLES30.glGenSamplers(1, result, 0);
        return result[0];
    }

    @Override
    public void samplerParameteri(int sampler, int name, int value) {
        GLES30.glSamplerParameteri(sampler, name, value);
    }

    @Override
    public void bindSampler(int unit, int sampler) {
        GLES30.glBindSampler(unit, sampler);
    }

    @Override
    public int createFramebuffer() {
        GLES30.glGenFramebuffers(1, result, 0);
        return result[0];
    }

    @Override
    public void deleteFramebuffer(int framebuffer) {
        GLES30.glDeleteFramebuffers(1, new int[] {framebuffer}, 0);
    }

    @Override
    public void bindFramebuffer(int framebuffer) {
        GLES30.glBindFramebuffer(FRAMEBUFFER, framebuffer);
    }

    @Override
    public void framebufferTexture2D(int texture) {
        GLES30.glFramebufferTexture2D(FRAMEBUFFER, COLOR_ATTACHMENT0, GLES30.GL_TEXTURE_2D, texture, 0);
    }

    @Override
    public int attachStencil(int width, int height) {
        GLES30.glGenRenderbuffers(1, result, 0);
        GLES30.glBindRenderbuffer(RENDERBUFFER, result[0]);
        GLES30.glRenderbufferStorage(RENDERBUFFER, DEPTH24_STENCIL8, width, height);
        GLES30.glFramebufferRenderbuffer(FRAMEBUFFER, DEPTH_STENCIL_ATTACHMENT, RENDERBUFFER, result[0]);
        return result[0];
    }

    @Override
    public void deleteRenderbuffer(int renderbuffer) {
        GLES30.glDeleteRenderbuffers(1, new int[] {renderbuffer}, 0);
    }

    @Override
    public int createBuffer() {
        GLES30.glGenBuffers(1, result, 0);
        return result[0];
    }

    @Override
    public void bindBuffer(int target, int buffer) {
        GLES30.glBindBuffer(target, buffer);
    }

    @Override
    public void bufferData(int target, int bytes, int usage) {
        GLES30.glBufferData(target, bytes, null, usage);
    }

    @Override
    public void bufferSubData(int target, int byteOffset, int[] words, int length) {
        GLES30.glBufferSubData(target, byteOffset, Integer.BYTES * length, stage(words, 0, length));
    }

    @Override
    public int createVertexArray() {
        GLES30.glGenVertexArrays(1, result, 0);
        return result[0];
    }

    @Override
    public void bindVertexArray(int vertexArray) {
        GLES30.glBindVertexArray(vertexArray);
    }

    @Override
    public void enableVertexAttribArray(int index) {
        GLES30.glEnableVertexAttribArray(index);
    }

    @Override
    public void vertexAttribIPointer(int index, int size, int type, int stride, int byteOffset) {
        GLES30.glVertexAttribIPointer(index, size, type, stride, byteOffset);
    }

    @Override
    public int createShader(int type) {
        return GLES30.glCreateShader(type);
    }

    @Override
    public void shaderSource(int shader, String source) {
        GLES30.glShaderSource(shader, source);
    }

    @Override
    public void compileShader(int shader) {
        GLES30.glCompileShader(shader);
    }

    @Override
    public String getShaderInfoLog(int shader) {
        return GLES30.glGetShaderInfoLog(shader);
    }

    @Override
    public void deleteShader(int shader) {
        GLES30.glDeleteShader(shader);
    }

    @Override
    public int createProgram() {
        return GLES30.glCreateProgram();
    }

    @Override
    public void attachShader(int program, int shader) {
        GLES30.glAttachShader(program, shader);
    }

    @Override
    public void linkProgram(int program) {
        GLES30.glLinkProgram(program);
    }

    @Override
    public boolean isLinked(int program) {
        GLES30.glGetProgramiv(program, GLES30.GL_LINK_STATUS, result, 0);
        return result[0] != 0 || isContextLost();
    }

    @Override
    public String getProgramInfoLog(int program) {
        return GLES30.glGetProgramInfoLog(program);
    }

    @Override
    public void deleteProgram(int program) {
        GLES30.glDeleteProgram(program);
    }

    @Override
    public void useProgram(int program) {
        GLES30.glUseProgram(program);
    }

    @Override
    public int getUniformLocation(int program, String name) {
        return GLES30.glGetUniformLocation(program, name);
    }

    @Override
    public void uniform1i(int location, int value) {
        GLES30.glUniform1i(location, value);
    }

    @Override
    public void uniform1f(int location, float value) {
        GLES30.glUniform1f(location, value);
    }

    @Override
    public void uniform2f(int location, float x, float y) {
        GLES30.glUniform2f(location, x, y);
    }

    @Override
    public void uniform2fv(int location, float[] values) {
        GLES30.glUniform2fv(location, values.length / 2, values, 0);
    }

    @Override
    public void uniform3f(int location, float x, float y, float z) {
        GLES30.glUniform3f(location, x, y, z);
    }

    @Override
    public void uniform4f(int location, float x, float y, float z, float w) {
        GLES30.glUniform4f(location, x, y, z, w);
    }

    @Override
    public void drawArrays(int first, int count) {
        GLES30.glDrawArrays(GLES30.GL_TRIANGLES, first, count);
    }

    @Override
    public void drawElements(int count, int byteOffset) {
        GLES30.glDrawElements(GLES30.GL_TRIANGLES, count, UNSIGNED_INT, byteOffset);
    }

    /** Tables change in most frames, and wrapping their arrays would allocate each time. */
    private IntBuffer stage(int[] words, int offset, int length) {
        if (length > staging.capacity()) {
            staging = allocate(Math.max(length, 2 * staging.capacity()));
        }
        staging.clear();
        staging.put(words, offset, length).flip();
        return staging;
    }

    private static IntBuffer allocate(int words) {
        return ByteBuffer.allocateDirect(Integer.BYTES * words)
                .order(ByteOrder.nativeOrder())
                .asIntBuffer();
    }
}
