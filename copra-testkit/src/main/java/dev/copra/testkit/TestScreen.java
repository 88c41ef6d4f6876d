package dev.copra.testkit;

import dev.copra.desktop.internal.LwjglGl;
import dev.copra.desktop.internal.OffscreenContext;
import dev.copra.gl.GlRenderer;
import dev.copra.gl.NullGl;
import dev.copra.graphics.Shader;
import dev.copra.graphics.internal.DisplayList;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.Projection;
import dev.copra.graphics.internal.Renderer;
import dev.copra.math.Color;
import dev.copra.math.internal.Matrix;
import dev.copra.platform.Pixels;
import org.jspecify.annotations.Nullable;

/** The real renderer, on a GL that draws nothing until a test first wants pixels, and offscreen from then on. */
final class TestScreen implements Renderer, AutoCloseable {
    private GlRenderer renderer = new GlRenderer(new NullGl());
    private @Nullable OffscreenContext context;
    private int width;
    private int height;

    TestScreen(int width, int height) {
        this.width = width;
        this.height = height;
    }

    void useRealGl() {
        if (context == null) {
            context = OffscreenContext.open(width, height);
            renderer.contextRecreated();
            renderer = new GlRenderer(new LwjglGl());
        }
    }

    void resize(int newWidth, int newHeight) {
        width = newWidth;
        height = newHeight;
        if (context != null) {
            context.makeCurrent();
            context.resize(width, height);
        }
    }

    void destroyContext() {
        if (context != null) {
            context.recreate();
        }
    }

    Pixels readPixels() {
        return renderer.readPixels();
    }

    @Override
    public void upload(DisplayList list) {
        current().upload(list);
    }

    @Override
    public long uploadAhead(ManagedTexture texture, long maxBytes) {
        return current().uploadAhead(texture, maxBytes);
    }

    @Override
    public void draw(DisplayList list, Projection projection, Color background) {
        renderer.draw(list, projection, background);
    }

    @Override
    public void check(Shader shader) {
        current().check(shader);
    }

    /** What is painted must outlast the change to real GL, so that comes first. */
    @Override
    public void openTarget(ManagedTexture target) {
        useRealGl();
        current().openTarget(target);
    }

    @Override
    public void clear(ManagedTexture target, Color color) {
        current().clear(target, color);
    }

    @Override
    public void drawInto(ManagedTexture target, DisplayList list, Matrix toPixels) {
        current().drawInto(target, list, toPixels);
    }

    @Override
    public boolean read(ManagedTexture target, Pixels out) {
        return current().read(target, out);
    }

    @Override
    public void release(ManagedTexture texture) {
        renderer.release(texture);
    }

    @Override
    public void contextRecreated() {
        renderer.contextRecreated();
    }

    @Override
    public int drawCalls() {
        return renderer.drawCalls();
    }

    @Override
    public long uploadedBytes() {
        return renderer.uploadedBytes();
    }

    @Override
    public void close() {
        if (context != null) {
            context.close();
        }
    }

    /** Another game in the same test may have drawn since this one did. */
    private GlRenderer current() {
        if (context != null) {
            context.makeCurrent();
        }
        return renderer;
    }
}
