package dev.copra.web.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Uint32Array;
import org.teavm.jso.typedarrays.Uint8Array;

/**
 * Memory that both Java and the browser can read, since WebAssembly's Java arrays are opaque to the browser. Each method
 * copies to the start of it and returns a view of the whole, which is good until the next call.
 */
final class Staging {
    /** Holds at least one row of the widest texture. */
    static final int BYTES = 256 * 1024;

    static final int WORDS = BYTES / Integer.BYTES;

    private final ByteBuffer bytes = ByteBuffer.allocateDirect(BYTES).order(ByteOrder.nativeOrder());
    private final IntBuffer words = bytes.asIntBuffer();
    private final FloatBuffer floats = bytes.asFloatBuffer();
    private Uint8Array byteView = Uint8Array.fromJavaBuffer(bytes);
    private Uint32Array wordView = Uint32Array.fromJavaBuffer(words);
    private Float32Array floatView = Float32Array.fromJavaBuffer(floats);

    Uint8Array of(byte[] source, int offset, int length) {
        bytes.clear();
        bytes.put(source, offset, length);
        renewViewsIfDetached();
        return byteView;
    }

    Uint32Array of(int[] source, int offset, int length) {
        words.clear();
        words.put(source, offset, length);
        renewViewsIfDetached();
        return wordView;
    }

    Float32Array of(float[] source) {
        for (int i = 0; i < source.length; i++) {
            floats.put(i, source[i]);
        }
        renewViewsIfDetached();
        return floatView;
    }

    /** When WebAssembly's memory grows, every view of it becomes empty. */
    private void renewViewsIfDetached() {
        if (byteView.getLength() == 0) {
            byteView = Uint8Array.fromJavaBuffer(bytes);
            wordView = Uint32Array.fromJavaBuffer(words);
            floatView = Float32Array.fromJavaBuffer(floats);
        }
    }
}
