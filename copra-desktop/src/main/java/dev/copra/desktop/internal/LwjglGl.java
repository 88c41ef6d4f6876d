package dev.copra.desktop.internal;

import dev.copra.gl.internal.Gl;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** OpenGL 3.3 on the calling thread's current context. */
public final class LwjglGl implements Gl {
    private IntBuffer staging = BufferUtils.createIntBuffer(1024);

    @Override
    public String versionDirective() {
        return "#version 330 core";
    }

    @Override
    public String strictVersionDirective() {
        return GL.getCapabilities().GL_ARB_ES3_compatibility ? "#version 300 es" : versionDirective();
    }

    @Override
    public int getInteger(int name) {
        return GL33C.glGetInteger(name);
    }

    @Override
    public void enable(int capability) {
        GL33C.glEnable(capability);
    }

    @Override
    public void disable(int capability) {
        GL33C.glDisable(capability);
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        GL33C.glViewport(x, y, width, height);
    }

    @Override
    public void scissor(int x, int y, int width, int height) {
        GL33C.glScissor(x, y, width, height);
    }

    @Override
    public void clearColor(float red, float green, float blue, float alpha) {
        GL33C.glClearColor(red, green, blue, alpha);
    }

    @Override
    public void clear(int mask) {
        GL33C.glClear(mask);
    }

    @Override
    public void blendFunc(int source, int destination) {
        GL33C.glBlendFunc(source, destination);
    }

    @Override
    public void colorMask(boolean write) {
        GL33C.glColorMask(write, write, write, write);
    }

    @Override
    public void stencilFunc(int function, int reference, int mask) {
        GL33C.glStencilFunc(function, reference, mask);
    }

    @Override
    public void stencilOp(int onPass) {
        GL33C.glStencilOp(KEEP, KEEP, onPass);
    }

    @Override
    public void stencilMask(int mask) {
        GL33C.glStencilMask(mask);
    }

    @Override
    public void readPixels(int width, int height, byte[] out) {
        ByteBuffer pixels = MemoryUtil.memAlloc(out.length);
        try {
            GL33C.glReadPixels(0, 0, width, height, RGBA, UNSIGNED_BYTE, pixels);
            pixels.get(out);
        } finally {
            MemoryUtil.memFree(pixels);
        }
    }

    @Override
    public int createTexture() {
        return GL33C.glGenTextures();
    }

    @Override
    public void deleteTexture(int texture) {
        GL33C.glDeleteTextures(texture);
    }

    @Override
    public void activeTexture(int unit) {
        GL33C.glActiveTexture(unit);
    }

    @Override
    public void bindTexture(int texture) {
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, texture);
    }

    @Override
    public void texImage2D(int internalFormat, int width, int height, int format, int type) {
        GL33C.glTexImage2D(GL33C.GL_TEXTURE_2D, 0, internalFormat, width, height, 0, format, type, MemoryUtil.NULL);
    }

    @Override
    public void texSubImage2D(int y, int width, int height, byte[] rgba, int offset) {
        int length = 4 * width * height;
        ByteBuffer pixels = MemoryUtil.memAlloc(length);
        try {
            pixels.put(0, rgba, offset, length);
            GL33C.glTexSubImage2D(GL33C.GL_TEXTURE_2D, 0, 0, y, width, height, RGBA, UNSIGNED_BYTE, pixels);
        } finally {
            MemoryUtil.memFree(pixels);
        }
    }

    @Override
    public void texSubImage2D(int y, int width, int height, int format, int[] words, int offset, int length) {
        GL33C.glTexSubImage2D(
                GL33C.GL_TEXTURE_2D, 0, 0, y, width, height, format, UNSIGNED_INT, stage(words, offset, length));
    }

    @Override
    public void generateMipmap() {
        GL33C.glGenerateMipmap(GL33C.GL_TEXTURE_2D);
    }

    @Override
    public int createSampler() {
        return GL33C.glGenSamplers();
    }

    @Override
    public void samplerParameteri(int sampler, int name, int value) {
        GL33C.glSamplerParameteri(sampler, name, value);
    }

    @Override
    public void bindSampler(int unit, int sampler) {
        GL33C.glBindSampler(unit, sampler);
    }

    @Override
    public int createFramebuffer() {
        return GL33C.glGenFramebuffers();
    }

    @Override
    public void deleteFramebuffer(int framebuffer) {
        GL33C.glDeleteFramebuffers(framebuffer);
    }

    @Override
    public void bindFramebuffer(int framebuffer) {
        GL33C.glBindFramebuffer(FRAMEBUFFER, framebuffer);
    }

    @Override
    public void framebufferTexture2D(int texture) {
        GL33C.glFramebufferTexture2D(FRAMEBUFFER, COLOR_ATTACHMENT0, GL33C.GL_TEXTURE_2D, texture, 0);
    }

    @Override
    public int attachStencil(int width, int height) {
        int renderbuffer = GL33C.glGenRenderbuffers();
        GL33C.glBindRenderbuffer(RENDERBUFFER, renderbuffer);
        GL33C.glRenderbufferStorage(RENDERBUFFER, DEPTH24_STENCIL8, width, height);
        GL33C.glFramebufferRenderbuffer(FRAMEBUFFER, DEPTH_STENCIL_ATTACHMENT, RENDERBUFFER, renderbuffer);
        return renderbuffer;
    }

    @Override
    public void deleteRenderbuffer(int renderbuffer) {
        GL33C.glDeleteRenderbuffers(renderbuffer);
    }

    @Override
    public int createBuffer() {
        return GL33C.glGenBuffers();
    }

    @Override
    public void bindBuffer(int target, int buffer) {
        GL33C.glBindBuffer(target, buffer);
    }

    @Override
    public void bufferData(int target, int bytes, int usage) {
        GL33C.glBufferData(target, bytes, usage);
    }

    @Override
    public void bufferSubData(int target, int byteOffset, int[] words, int length) {
        GL33C.glBufferSubData(target, byteOffset, stage(words, 0, length));
    }

    @Override
    public int createVertexArray() {
        return GL33C.glGenVertexArrays();
    }

    @Override
    public void bindVertexArray(int vertexArray) {
        GL33C.glBindVertexArray(vertexArray);
    }

    @Override
    public void enableVertexAttribArray(int index) {
        GL33C.glEnableVertexAttribArray(index);
    }

    @Override
    public void vertexAttribIPointer(int index, int size, int type, int stride, int byteOffset) {
        GL33C.glVertexAttribIPointer(index, size, type, stride, byteOffset);
    }

    @Override
    public int createShader(int type) {
        return GL33C.glCreateShader(type);
    }

    @Override
    public void shaderSource(int shader, String source) {
        GL33C.glShaderSource(shader, source);
    }

    @Override
    public void compileShader(int shader) {
        GL33C.glCompileShader(shader);
    }

    @Override
    public String getShaderInfoLog(int shader) {
        return GL33C.glGetShaderInfoLog(shader);
    }

    @Override
    public void deleteShader(int shader) {
        GL33C.glDeleteShader(shader);
    }

    @Override
    public int createProgram() {
        return GL33C.glCreateProgram();
    }

    @Override
    public void attachShader(int program, int shader) {
        GL33C.glAttachShader(program, shader);
    }

    @Override
    public void linkProgram(int program) {
        GL33C.glLinkProgram(program);
    }

    @Override
    public boolean isLinked(int program) {
        return GL33C.glGetProgrami(program, GL33C.GL_LINK_STATUS) != 0;
    }

    @Override
    public String getProgramInfoLog(int program) {
        return GL33C.glGetProgramInfoLog(program);
    }

    @Override
    public void deleteProgram(int program) {
        GL33C.glDeleteProgram(program);
    }

    @Override
    public void useProgram(int program) {
        GL33C.glUseProgram(program);
    }

    @Override
    public int getUniformLocation(int program, String name) {
        return GL33C.glGetUniformLocation(program, name);
    }

    @Override
    public void uniform1i(int location, int value) {
        GL33C.glUniform1i(location, value);
    }

    @Override
    public void uniform1f(int location, float value) {
        GL33C.glUniform1f(location, value);
    }

    @Override
    public void uniform2f(int location, float x, float y) {
        GL33C.glUniform2f(location, x, y);
    }

    @Override
    public void uniform2fv(int location, float[] values) {
        GL33C.glUniform2fv(location, values);
    }

    @Override
    public void uniform3f(int location, float x, float y, float z) {
        GL33C.glUniform3f(location, x, y, z);
    }

    @Override
    public void uniform4f(int location, float x, float y, float z, float w) {
        GL33C.glUniform4f(location, x, y, z, w);
    }

    @Override
    public void drawArrays(int first, int count) {
        GL33C.glDrawArrays(GL33C.GL_TRIANGLES, first, count);
    }

    @Override
    public void drawElements(int count, int byteOffset) {
        GL33C.glDrawElements(GL33C.GL_TRIANGLES, count, UNSIGNED_INT, byteOffset);
    }

    /** Copies part of an array to memory that the driver can read. */
    private IntBuffer stage(int[] words, int offset, int length) {
        if (length > staging.capacity()) {
            staging = BufferUtils.createIntBuffer(Math.max(length, 2 * staging.capacity()));
        }
        return staging.clear().put(words, offset, length).flip();
    }
}
