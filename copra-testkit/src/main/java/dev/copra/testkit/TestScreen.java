package dev.copra.testkit;

import dev.copra.desktop.internal.OffscreenContext;
import dev.copra.gl.internal.Gl;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.gl.internal.NullGl;
import dev.copra.graphics.Shader;
import dev.copra.graphics.internal.DisplayList;
import dev.copra.graphics.internal.DrawWatcher;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.Projection;
import dev.copra.graphics.internal.Renderer;
import dev.copra.math.Color;
import dev.copra.math.internal.Matrix;
import dev.copra.platform.internal.Pixels;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The real renderer, on a GL that draws nothing until a test first wants pixels, and offscreen from then on. Even then
 * it fills only the pixels that can be looked at, since that is most of a software frame's time.
 */
final class TestScreen implements Renderer, AutoCloseable {
    private static final int RASTERIZER_DISCARD = 0x8C89;

    private final Set<ManagedTexture> lasting = new HashSet<>();
    private final Supplier<Gl> realGl;
    private Gl gl = new NullGl();
    private boolean watched;
    private GlRenderer renderer = new GlRenderer(gl);
    private @Nullable OffscreenContext context;
    private int width;
    private int height;

    TestScreen(int width, int height, Supplier<Gl> realGl) {
        this.realGl = realGl;
        this.width = width;
        this.height = height;
    }

    private void useRealGl() {
        if (context == null) {
            context = OffscreenContext.open(width, height);
            renderer.contextRecreated();
            gl = realGl.get();
            renderer = new GlRenderer(gl);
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

    /** Returns the picture that {@code redraw} draws. */
    Pixels photograph(Runnable redraw) {
        useRealGl();
        watched = true;
        try {
            redraw.run();
        } finally {
            watched = false;
        }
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
        filling(watched).draw(list, projection, background);
    }

    @Override
    public void check(Shader shader) {
        current().check(shader);
    }

    @Override
    public int maxTargetSize() {
        return current().maxTargetSize();
    }

    /** What is painted must outlast the change to real GL, so that comes first. */
    @Override
    public void openTarget(ManagedTexture target) {
        useRealGl();
        lasting.add(target);
        current().openTarget(target);
    }

    @Override
    public void clear(ManagedTexture target, Color color) {
        filling(watched || lasting.contains(target)).clear(target, color);
    }

    @Override
    public void drawInto(ManagedTexture target, DisplayList list, Matrix toPixels) {
        filling(watched || lasting.contains(target)).drawInto(target, list, toPixels);
    }

    @Override
    public boolean read(ManagedTexture target, Pixels out) {
        return current().read(target, out);
    }

    @Override
    public void release(ManagedTexture texture) {
        lasting.remove(texture);
        current().release(texture);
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
    public List<ManagedTexture> residents() {
        return renderer.residents();
    }

    @Override
    public void setWatcher(DrawWatcher watcher) {
        renderer.setWatcher(watcher);
    }

    @Override
    public void close() {
        if (context != null) {
            context.close();
        }
    }

    private GlRenderer filling(boolean fills) {
        GlRenderer current = current();
        if (fills) {
            gl.disable(RASTERIZER_DISCARD);
        } else {
            gl.enable(RASTERIZER_DISCARD);
        }
        return current;
    }

    /** Another game in the same test may have drawn since this one did. */
    private GlRenderer current() {
        if (context != null) {
            context.makeCurrent();
        }
        return renderer;
    }
}
