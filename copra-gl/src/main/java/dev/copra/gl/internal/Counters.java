package dev.copra.gl.internal;

/** What frames cost. Work done between two frames, such as painting a texture, counts towards the later one. */
final class Counters {
    int latestDrawCalls;
    long latestUploadedBytes;

    private int drawCalls;
    private long uploadedBytes;

    void addDrawCall() {
        drawCalls++;
    }

    void addUpload(long bytes) {
        uploadedBytes += bytes;
    }

    void endFrame() {
        latestDrawCalls = drawCalls;
        latestUploadedBytes = uploadedBytes;
        drawCalls = 0;
        uploadedBytes = 0;
    }
}
