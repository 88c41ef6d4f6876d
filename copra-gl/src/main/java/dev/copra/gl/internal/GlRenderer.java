package dev.copra.gl.internal;

import dev.copra.graphics.Shader;
import dev.copra.graphics.internal.DisplayList;
import dev.copra.graphics.internal.DrawWatcher;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.Projection;
import dev.copra.graphics.internal.Renderer;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.math.internal.Matrix;
import dev.copra.platform.internal.Pixels;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a display list into whichever framebuffer is bound, which needs a stencil of 8 bits. */
public final class GlRenderer implements Renderer {
    private final Gl gl;
    private final boolean clears;
    private final Counters counters = new Counters();
    private final DrawState state = new DrawState();
    private @Nullable Gpu gpu;
    private @Nullable StepPlayer player;
    private @Nullable Projection latest;
    private DrawWatcher watcher = DrawWatcher.NOBODY;

    public GlRenderer(Gl gl) {
        this(gl, true);
    }

    private GlRenderer(Gl gl, boolean clears) {
        this.gl = gl;
        this.clears = clears;
    }

    /** Returns a renderer that never clears the surface, and so draws over what another has put there. */
    public static GlRenderer overlaying(Gl gl) {
        return new GlRenderer(gl, false);
    }

    @Override
    public void upload(DisplayList list) {
        gpu().uploadTables(list);
    }

    @Override
    public void draw(DisplayList list, Projection projection, Color background) {
        latest = projection;
        Rect viewport = projection.viewport();
        state.reset(null, projection.surfaceWidth(), projection.surfaceHeight());
        state.toPixels.set(projection.scaleX(), 0, 0, projection.scaleY(), viewport.x(), viewport.y());
        if (clears) {
            clearSurface(projection.picture(), background);
        }
        play(list, null);
        gpu().layers.endFrame();
        counters.endFrame();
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
        return gpu().pictures.update(0, texture, maxBytes);
    }

    @Override
    public void check(Shader shader) {
        gpu().programs.check(shader);
    }

    @Override
    public int maxTargetSize() {
        return gpu().maxTargetSize;
    }

    @Override
    public void openTarget(ManagedTexture target) {
        if (Math.max(target.width(), target.height()) > maxTargetSize()) {
            throw new IllegalStateException("A render texture is " + target.width() + "x" + target.height()
                    + ", but this GPU draws into at most " + maxTargetSize() + " pixels a side. Make it smaller.");
        }
        uploadAhead(target, Long.MAX_VALUE);
    }

    @Override
    public void clear(ManagedTexture target, Color color) {
        enter(target);
        gpu().clear(color);
        target.setMipmapsCurrent(false);
        gpu().framebuffers.bind(null);
    }

    @Override
    public void drawInto(ManagedTexture target, DisplayList list, Matrix toPixels) {
        enter(target);
        state.toPixels.set(toPixels);
        target.setMipmapsCurrent(false);
        play(list, target);
    }

    @Override
    public boolean read(ManagedTexture target, Pixels out) {
        enter(target);
        gl.readPixels(target.width(), target.height(), out.rgba());
        gpu().framebuffers.bind(null);
        return !gl.isContextLost();
    }

    @Override
    public void release(ManagedTexture texture) {
        if (gpu != null) {
            gpu.framebuffers.release(texture);
            gpu.pictures.release(texture);
        }
    }

    /** Draws with one shader wherever another is asked for, until that is forgotten. It fails as {@link #check} does. */
    public void substitute(Shader asked, Shader drawn) {
        gpu().programs.substitute(asked, drawn);
    }

    /** Frees a shader's programs, and those of its substitute. */
    public void forget(Shader shader) {
        gpu().programs.forget(shader);
    }

    @Override
    public void contextRecreated() {
        if (gpu != null) {
            gpu.pictures.forget();
            gpu = null;
            player = null;
        }
    }

    @Override
    public int drawCalls() {
        return counters.latestDrawCalls;
    }

    @Override
    public long uploadedBytes() {
        return counters.latestUploadedBytes;
    }

    @Override
    public List<ManagedTexture> residents() {
        return gpu == null ? List.of() : gpu.pictures.residents();
    }

    @Override
    public void setWatcher(DrawWatcher newWatcher) {
        watcher = newWatcher;
    }

    private Gpu gpu() {
        if (gpu == null) {
            gpu = new Gpu(gl, counters);
        }
        return gpu;
    }

    /** Paints the bars and the background, and leaves the scissor inside the bars. */
    private void clearSurface(Rect picture, Color background) {
        if (picture.width() < state.width || picture.height() < state.height) {
            gpu().enter(state);
            gpu().clear(Color.BLACK);
            state.scissor.set(picture.x(), picture.y(), picture.right(), picture.top());
        }
        gpu().enter(state);
        gl.clearColor(background.red() / 255f, background.green() / 255f, background.blue() / 255f, 1);
        gl.clear(Gl.COLOR_BUFFER_BIT);
    }

    private void enter(ManagedTexture target) {
        openTarget(target);
        state.reset(gpu().framebuffers.targetOf(target), target.width(), target.height());
        gpu().enter(state);
    }

    private void play(DisplayList list, @Nullable ManagedTexture target) {
        gpu().watcher = watcher;
        watcher.began(target);
        if (player == null) {
            player = new StepPlayer(gpu());
        }
        gpu().uploadMesh(list.mesh());
        gl.enable(Gl.BLEND);
        try {
            player.play(list, 0, list.order().steps().size(), state);
        } finally {
            gpu().framebuffers.bind(null);
        }
    }
}
