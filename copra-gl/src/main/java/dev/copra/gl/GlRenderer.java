package dev.copra.gl;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.internal.Batch;
import dev.copra.graphics.internal.Batches;
import dev.copra.graphics.internal.DisplayList;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.Mesh;
import dev.copra.graphics.internal.Projection;
import dev.copra.graphics.internal.Renderer;
import dev.copra.math.Color;
import dev.copra.platform.Pixels;
import org.jspecify.annotations.Nullable;

/** Draws a display list into whichever framebuffer is bound. */
public final class GlRenderer implements Renderer {
    private final Gl gl;

    /** All that lives in the GL context. After a loss it is dropped, and the next frame builds it again. */
    private @Nullable Resources resources;

    private @Nullable Projection latest;
    private int drawCalls;
    private long uploadedBytes;

    public GlRenderer(Gl gl) {
        this.gl = gl;
    }

    @Override
    public void upload(DisplayList list) {
        Resources gpu = resources();
        drawCalls = 0;
        uploadedBytes = gpu.quads.update(list.quads(), list.drawnEntries())
                + gpu.groups.update(list.groups().table());
    }

    @Override
    public void draw(DisplayList list, Projection projection, Color background) {
        Resources gpu = resources();
        latest = projection;
        clear(projection, background);
        Mesh mesh = list.mesh();
        uploadedBytes += gpu.meshes.update(mesh);

        Batches quadBatches = list.order().batches();
        int nextMesh = 0;
        for (int nextQuads = 0; nextQuads <= quadBatches.size(); nextQuads++) {
            for (; nextMesh < mesh.batches().size() && mesh.quadBatchesBefore(nextMesh) == nextQuads; nextMesh++) {
                gpu.meshes.draw(prepare(gpu, mesh.batches().get(nextMesh)), projection);
            }
            if (nextQuads < quadBatches.size() && quadBatches.get(nextQuads).count() > 0) {
                gpu.quads.draw(prepare(gpu, quadBatches.get(nextQuads)), projection);
            }
        }
    }

    /** Reads back the frame just drawn. Call it before presenting. */
    public Pixels readPixels() {
        if (latest == null) {
            throw new IllegalStateException("No frame has been drawn yet.");
        }
        int width = latest.surfaceWidth();
        int height = latest.surfaceHeight();
        int rowBytes = 4 * width;
        byte[] bottomUp = new byte[rowBytes * height];
        gl.readPixels(width, height, bottomUp);
        byte[] rgba = new byte[bottomUp.length];
        for (int row = 0; row < height; row++) {
            System.arraycopy(bottomUp, (height - 1 - row) * rowBytes, rgba, row * rowBytes, rowBytes);
        }
        for (int alpha = 3; alpha < rgba.length; alpha += 4) {
            rgba[alpha] = (byte) 255;
        }
        return new Pixels(width, height, rgba);
    }

    @Override
    public long uploadAhead(ManagedTexture texture, long maxBytes) {
        return resources().pictures.update(0, texture, maxBytes);
    }

    @Override
    public void release(ManagedTexture texture) {
        if (resources != null) {
            resources.pictures.release(texture);
        }
    }

    @Override
    public void contextRecreated() {
        if (resources != null) {
            resources.pictures.forget();
            resources = null;
        }
    }

    @Override
    public int drawCalls() {
        return drawCalls;
    }

    @Override
    public long uploadedBytes() {
        return uploadedBytes;
    }

    private Resources resources() {
        if (resources == null) {
            resources = new Resources(gl);
        }
        return resources;
    }

    private void clear(Projection projection, Color background) {
        int width = projection.surfaceWidth();
        int height = projection.surfaceHeight();
        int left = Math.max(0, Math.round(projection.viewport().x()));
        int bottom = Math.max(0, Math.round(projection.viewport().y()));
        gl.viewport(0, 0, width, height);
        gl.disable(Gl.SCISSOR_TEST);
        if (left > 0 || bottom > 0) {
            gl.clearColor(0, 0, 0, 1);
            gl.clear(Gl.COLOR_BUFFER_BIT);
            gl.enable(Gl.SCISSOR_TEST);
            gl.scissor(left, bottom, width - 2 * left, height - 2 * bottom);
        }
        gl.clearColor(background.red() / 255f, background.green() / 255f, background.blue() / 255f, 1);
        gl.clear(Gl.COLOR_BUFFER_BIT);
        gl.enable(Gl.BLEND);
    }

    private Batch prepare(Resources gpu, Batch batch) {
        uploadedBytes += gpu.pictures.bind(batch);
        gl.blendFunc(
                batch.blend() == BlendMode.MULTIPLY ? Gl.DST_COLOR : Gl.ONE,
                batch.blend() == BlendMode.SCREEN ? Gl.ONE_MINUS_SRC_COLOR : Gl.ONE_MINUS_SRC_ALPHA);
        drawCalls++;
        return batch;
    }

    private static final class Resources {
        final Pictures pictures;
        final TableTexture groups;
        final QuadPass quads;
        final MeshPass meshes;

        Resources(Gl gl) {
            pictures = new Pictures(gl);
            groups = new TableTexture(gl, TableUnit.GROUPS, pictures.nearestSampler(), pictures.maxSize());
            quads = new QuadPass(gl, pictures);
            meshes = new MeshPass(gl);
        }
    }
}
