package dev.copra.checks.android;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengles.GLES30;
import org.lwjgl.system.MemoryUtil;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;

/** The calls of OpenGL ES 2.0 that the adapter makes, forwarded to Mesa. */
@Implements(android.opengl.GLES20.class)
public final class MesaGles20 {
    @Implementation
    protected static void glEnable(int capability) {
        GLES30.glEnable(capability);
    }

    @Implementation
    protected static void glDisable(int capability) {
        GLES30.glDisable(capability);
    }

    @Implementation
    protected static void glViewport(int x, int y, int width, int height) {
        GLES30.glViewport(x, y, width, height);
    }

    @Implementation
    protected static void glScissor(int x, int y, int width, int height) {
        GLES30.glScissor(x, y, width, height);
    }

    @Implementation
    protected static void glClearColor(float red, float green, float blue, float alpha) {
        GLES30.glClearColor(red, green, blue, alpha);
    }

    @Implementation
    protected static void glClear(int mask) {
        // Each frame starts here. Filling pixels in software takes most of its time, so unseen frames leave that out.
        if (MesaEgl.unseen) {
            GLES30.glEnable(GLES30.GL_RASTERIZER_DISCARD);
        } else {
            GLES30.glDisable(GLES30.GL_RASTERIZER_DISCARD);
        }
        GLES30.glClear(mask);
    }

    @Implementation
    protected static void glBlendFunc(int source, int destination) {
        GLES30.glBlendFunc(source, destination);
    }

    @Implementation
    protected static void glActiveTexture(int unit) {
        GLES30.glActiveTexture(unit);
    }

    @Implementation
    protected static void glBindTexture(int target, int texture) {
        GLES30.glBindTexture(target, texture);
    }

    @Implementation
    protected static void glBindBuffer(int target, int buffer) {
        GLES30.glBindBuffer(target, buffer);
    }

    @Implementation
    protected static void glEnableVertexAttribArray(int index) {
        GLES30.glEnableVertexAttribArray(index);
    }

    @Implementation
    protected static int glCreateShader(int type) {
        return GLES30.glCreateShader(type);
    }

    @Implementation
    protected static void glShaderSource(int shader, String source) {
        GLES30.glShaderSource(shader, source);
    }

    @Implementation
    protected static void glCompileShader(int shader) {
        GLES30.glCompileShader(shader);
    }

    @Implementation
    protected static String glGetShaderInfoLog(int shader) {
        return GLES30.glGetShaderInfoLog(shader);
    }

    @Implementation
    protected static void glDeleteShader(int shader) {
        GLES30.glDeleteShader(shader);
    }

    @Implementation
    protected static int glCreateProgram() {
        return GLES30.glCreateProgram();
    }

    @Implementation
    protected static void glAttachShader(int program, int shader) {
        GLES30.glAttachShader(program, shader);
    }

    @Implementation
    protected static void glLinkProgram(int program) {
        GLES30.glLinkProgram(program);
    }

    @Implementation
    protected static String glGetProgramInfoLog(int program) {
        return GLES30.glGetProgramInfoLog(program);
    }

    @Implementation
    protected static void glUseProgram(int program) {
        GLES30.glUseProgram(program);
    }

    @Implementation
    protected static int glGetUniformLocation(int program, String name) {
        return GLES30.glGetUniformLocation(program, name);
    }

    @Implementation
    protected static void glUniform1i(int location, int value) {
        GLES30.glUniform1i(location, value);
    }

    @Implementation
    protected static void glUniform4f(int location, float x, float y, float z, float w) {
        GLES30.glUniform4f(location, x, y, z, w);
    }

    @Implementation
    protected static void glDrawArrays(int mode, int first, int count) {
        GLES30.glDrawArrays(mode, first, count);
    }

    @Implementation
    protected static void glDrawElements(int mode, int count, int type, int offset) {
        GLES30.glDrawElements(mode, count, type, offset);
    }

    @Implementation
    protected static void glGenerateMipmap(int target) {
        GLES30.glGenerateMipmap(target);
    }

    @Implementation
    protected static void glColorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        GLES30.glColorMask(red, green, blue, alpha);
    }

    @Implementation
    protected static void glStencilFunc(int function, int reference, int mask) {
        GLES30.glStencilFunc(function, reference, mask);
    }

    @Implementation
    protected static void glStencilOp(int onFail, int onDepthFail, int onPass) {
        GLES30.glStencilOp(onFail, onDepthFail, onPass);
    }

    @Implementation
    protected static void glStencilMask(int mask) {
        GLES30.glStencilMask(mask);
    }

    @Implementation
    protected static void glBindFramebuffer(int target, int framebuffer) {
        GLES30.glBindFramebuffer(target, framebuffer);
    }

    @Implementation
    protected static void glFramebufferTexture2D(int target, int attachment, int kind, int texture, int level) {
        GLES30.glFramebufferTexture2D(target, attachment, kind, texture, level);
    }

    @Implementation
    protected static void glBindRenderbuffer(int target, int renderbuffer) {
        GLES30.glBindRenderbuffer(target, renderbuffer);
    }

    @Implementation
    protected static void glRenderbufferStorage(int target, int format, int width, int height) {
        GLES30.glRenderbufferStorage(target, format, width, height);
    }

    @Implementation
    protected static void glFramebufferRenderbuffer(int target, int attachment, int kind, int renderbuffer) {
        GLES30.glFramebufferRenderbuffer(target, attachment, kind, renderbuffer);
    }

    @Implementation
    protected static void glDeleteProgram(int program) {
        GLES30.glDeleteProgram(program);
    }

    @Implementation
    protected static void glUniform1f(int location, float value) {
        GLES30.glUniform1f(location, value);
    }

    @Implementation
    protected static void glUniform2f(int location, float x, float y) {
        GLES30.glUniform2f(location, x, y);
    }

    @Implementation
    protected static void glUniform3f(int location, float x, float y, float z) {
        GLES30.glUniform3f(location, x, y, z);
    }

    @Implementation
    protected static void glGenFramebuffers(int count, int[] names, int offset) {
        for (int i = 0; i < count; i++) {
            names[offset + i] = GLES30.glGenFramebuffers();
        }
    }

    @Implementation
    protected static void glDeleteFramebuffers(int count, int[] names, int offset) {
        GLES30.glDeleteFramebuffers(Arrays.copyOfRange(names, offset, offset + count));
    }

    @Implementation
    protected static void glGenRenderbuffers(int count, int[] names, int offset) {
        for (int i = 0; i < count; i++) {
            names[offset + i] = GLES30.glGenRenderbuffers();
        }
    }

    @Implementation
    protected static void glDeleteRenderbuffers(int count, int[] names, int offset) {
        GLES30.glDeleteRenderbuffers(Arrays.copyOfRange(names, offset, offset + count));
    }

    @Implementation
    protected static void glGenTextures(int count, int[] names, int offset) {
        for (int i = 0; i < count; i++) {
            names[offset + i] = GLES30.glGenTextures();
        }
    }

    @Implementation
    protected static void glGenBuffers(int count, int[] names, int offset) {
        for (int i = 0; i < count; i++) {
            names[offset + i] = GLES30.glGenBuffers();
        }
    }

    @Implementation
    protected static void glGetIntegerv(int name, int[] values, int offset) {
        values[offset] = GLES30.glGetInteger(name);
    }

    @Implementation
    protected static void glGetProgramiv(int program, int name, int[] values, int offset) {
        values[offset] = GLES30.glGetProgrami(program, name);
    }

    @Implementation
    protected static void glDeleteTextures(int count, int[] names, int offset) {
        GLES30.glDeleteTextures(Arrays.copyOfRange(names, offset, offset + count));
    }

    @Implementation
    protected static void glUniform2fv(int location, int count, float[] values, int offset) {
        GLES30.glUniform2fv(location, Arrays.copyOfRange(values, offset, offset + 2 * count));
    }

    @Implementation
    protected static void glReadPixels(int x, int y, int width, int height, int format, int type, Buffer out) {
        ByteBuffer pixels = BufferUtils.createByteBuffer(4 * width * height);
        GLES30.glReadPixels(x, y, width, height, format, type, pixels);
        ((ByteBuffer) out).duplicate().put(pixels);
    }

    @Implementation
    protected static void glTexImage2D(
            int target, int level, int inner, int width, int height, int border, int format, int type, Buffer data) {
        GLES30.glTexImage2D(target, level, inner, width, height, border, format, type, bytesOf(data));
    }

    @Implementation
    protected static void glTexSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int type, Buffer data) {
        GLES30.glTexSubImage2D(target, level, x, y, width, height, format, type, bytesOf(data));
    }

    @Implementation
    protected static void glBufferData(int target, int size, Buffer data, int usage) {
        GLES30.nglBufferData(target, size, MemoryUtil.memAddressSafe(bytesOf(data)), usage);
    }

    @Implementation
    protected static void glBufferSubData(int target, int offset, int size, Buffer data) {
        GLES30.glBufferSubData(target, offset, bytesOf(data).limit(size));
    }

    /** As Android's bindings do, this reads from the buffer's position and leaves it unmoved. */
    private static ByteBuffer bytesOf(Buffer data) {
        if (data instanceof IntBuffer words) {
            return MemoryUtil.memByteBuffer(words);
        }
        return data == null
                ? null
                : BufferUtils.createByteBuffer(data.remaining())
                        .put(((ByteBuffer) data).duplicate())
                        .flip();
    }
}
