package dev.copra.dev.internal.watch;

import dev.copra.gl.internal.GlRenderer;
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

/** One version's use of the renderer that all versions share, so that the engine's own shaders are compiled once. */
final class SharedRenderer implements Renderer {
    private final GlRenderer real;
    private final Set<Shader> shaders = new HashSet<>();
    private boolean onScreen;

    SharedRenderer(GlRenderer real) {
        this.real = real;
    }

    /** Until now it has drawn only into textures, and has put each upload off until it did. */
    void goOnScreen() {
        onScreen = true;
    }

    void substitute(Shader asked, Shader drawn) {
        real.substitute(asked, drawn);
        shaders.add(asked);
    }

    /** Frees all that the version has on the GPU, given any one of its textures. */
    void releaseAll(ManagedTexture any) {
        for (ManagedTexture texture : real.residents()) {
            if (texture.isOfSameGameAs(any)) {
                real.release(texture);
            }
        }
        shaders.forEach(real::forget);
    }

    @Override
    public void upload(DisplayList list) {
        if (onScreen) {
            real.upload(list);
        }
    }

    @Override
    public void draw(DisplayList list, Projection projection, Color background) {
        if (onScreen) {
            real.draw(list, projection, background);
        }
    }

    @Override
    public void drawInto(ManagedTexture target, DisplayList list, Matrix toPixels) {
        if (!onScreen) {
            real.upload(list);
        }
        real.drawInto(target, list, toPixels);
    }

    @Override
    public void check(Shader shader) {
        real.check(shader);
        shaders.add(shader);
    }

    @Override
    public long uploadAhead(ManagedTexture texture, long maxBytes) {
        return real.uploadAhead(texture, maxBytes);
    }

    @Override
    public int maxTargetSize() {
        return real.maxTargetSize();
    }

    @Override
    public void openTarget(ManagedTexture target) {
        real.openTarget(target);
    }

    @Override
    public void clear(ManagedTexture target, Color color) {
        real.clear(target, color);
    }

    @Override
    public boolean read(ManagedTexture target, Pixels out) {
        return real.read(target, out);
    }

    @Override
    public void release(ManagedTexture texture) {
        real.release(texture);
    }

    @Override
    public void contextRecreated() {
        real.contextRecreated();
    }

    @Override
    public int drawCalls() {
        return real.drawCalls();
    }

    @Override
    public long uploadedBytes() {
        return real.uploadedBytes();
    }

    @Override
    public List<ManagedTexture> residents() {
        return real.residents();
    }

    @Override
    public void setWatcher(DrawWatcher watcher) {
        real.setWatcher(watcher);
    }
}
