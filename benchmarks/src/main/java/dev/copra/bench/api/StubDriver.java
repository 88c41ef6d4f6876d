package dev.copra.bench.api;

import java.nio.ByteBuffer;

/** Stands for the driver behind a stub GL: it copies every uploaded byte, as a real one must, and counts. */
public final class StubDriver {
    private final ByteBuffer ring = ByteBuffer.allocateDirect(8 << 20);
    private long uploadedBytes;
    private long drawCalls;

    /** Copies {@code length} bytes, starting at the index {@code offset}. */
    public void upload(ByteBuffer source, int offset, int length) {
        for (int done = 0; done < length; ) {
            int at = (int) (uploadedBytes % ring.capacity());
            int part = Math.min(length - done, ring.capacity() - at);
            ring.put(at, source, offset + done, part);
            done += part;
            uploadedBytes += part;
        }
    }

    public void draw() {
        drawCalls++;
    }

    public long uploadedBytes() {
        return uploadedBytes;
    }

    public long drawCalls() {
        return drawCalls;
    }

    /** Returns the last {@code count} bytes uploaded. */
    public byte[] latest(int count) {
        byte[] bytes = new byte[count];
        for (int i = 0; i < count; i++) {
            bytes[i] = ring.get(Math.floorMod(uploadedBytes - count + i, ring.capacity()));
        }
        return bytes;
    }
}
