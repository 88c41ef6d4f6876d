package dev.copra.bench.gdx;

import dev.copra.bench.api.StubDriver;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;

/** libGDX's stub GL. */
final class CopyingGl20 extends NullGl20 {
    private final StubDriver driver;

    CopyingGl20(StubDriver driver) {
        this.driver = driver;
    }

    @Override
    public void glBufferData(int target, int size, Buffer data, int usage) {
        upload(data);
    }

    @Override
    public void glBufferSubData(int target, int offset, int size, Buffer data) {
        upload(data);
    }

    @Override
    public void glTexImage2D(
            int target, int level, int stored, int width, int height, int border, int format, int type, Buffer pixels) {
        upload(pixels);
    }

    @Override
    public void glDrawArrays(int mode, int first, int count) {
        driver.draw();
    }

    @Override
    public void glDrawElements(int mode, int count, int type, int indices) {
        driver.draw();
    }

    @Override
    public void glGetShaderiv(int shader, int name, IntBuffer result) {
        result.put(0, name == GL_COMPILE_STATUS ? GL_TRUE : 0);
    }

    @Override
    public void glGetProgramiv(int program, int name, IntBuffer result) {
        result.put(0, name == GL_LINK_STATUS ? GL_TRUE : 0);
    }

    private void upload(Buffer data) {
        driver.upload((ByteBuffer) data, data.position(), data.remaining());
    }
}
