package dev.copra.web.internal;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.ArrayBufferView;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** Adds the overloads that read part of an array. TeaVM lacks them, and without them each upload needs a new view. */
public interface WebGl2Context extends WebGL2RenderingContext {
    void bufferSubData(int target, int byteOffset, ArrayBufferView data, int from, int length);

    void uniform2fv(@Nullable WebGLUniformLocation location, Float32Array data, int from, int length);
}
