package dev.copra.bench.copra;

import dev.copra.bench.api.StubDriver;
import dev.copra.gl.internal.NullGl;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/**
 * Copra's stub GL. Like the desktop's real one it first stages an array in native memory, so each byte is copied twice,
 * just as libGDX's are.
 */
final class CopyingGl extends NullGl {
    private final StubDriver driver;
    private ByteBuffer staging = ByteBuffer.allocateDirect(0);
    private IntBuffer stagingWords = staging.asIntBuffer();

    CopyingGl(StubDriver driver) {
        this.driver = driver;
    }

    @Override
    public void texSubImage2D(int y, int width, int height, byte[] rgba, int offset) {
        int length = 4 * width * height;
        reserve(length);
        driver.upload(staging.put(0, rgba, offset, length), 0, length);
    }

    @Override
    public void texSubImage2D(int y, int width, int height, int format, int[] words, int offset, int length) {
        upload(words, offset, length);
    }

    @Override
    public void bufferSubData(int target, int byteOffset, int[] words, int length) {
        upload(words, 0, length);
    }

    @Override
    public void drawArrays(int first, int count) {
        driver.draw();
    }

    @Override
    public void drawElements(int count, int byteOffset) {
        driver.draw();
    }

    private void upload(int[] words, int offset, int length) {
        reserve(Integer.BYTES * length);
        stagingWords.put(0, words, offset, length);
        driver.upload(staging, 0, Integer.BYTES * length);
    }

    private void reserve(int bytes) {
        if (bytes > staging.capacity()) {
            staging = ByteBuffer.allocateDirect(Math.max(bytes, 2 * staging.capacity()))
                    .order(ByteOrder.nativeOrder());
            stagingWords = staging.asIntBuffer();
        }
    }
}
