package dev.copra.checks.android;

import org.lwjgl.opengles.GLES30;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;

/** The calls of OpenGL ES 3.0 that the adapter makes, forwarded to Mesa. */
@Implements(android.opengl.GLES30.class)
public final class MesaGles30 {
    @Implementation
    protected static void glGenSamplers(int count, int[] names, int offset) {
        for (int i = 0; i < count; i++) {
            names[offset + i] = GLES30.glGenSamplers();
        }
    }

    @Implementation
    protected static void glGenVertexArrays(int count, int[] names, int offset) {
        for (int i = 0; i < count; i++) {
            names[offset + i] = GLES30.glGenVertexArrays();
        }
    }

    @Implementation
    protected static void glSamplerParameteri(int sampler, int name, int value) {
        GLES30.glSamplerParameteri(sampler, name, value);
    }

    @Implementation
    protected static void glBindSampler(int unit, int sampler) {
        GLES30.glBindSampler(unit, sampler);
    }

    @Implementation
    protected static void glBindVertexArray(int array) {
        GLES30.glBindVertexArray(array);
    }

    @Implementation
    protected static void glVertexAttribIPointer(int index, int size, int type, int stride, int offset) {
        GLES30.glVertexAttribIPointer(index, size, type, stride, offset);
    }
}
