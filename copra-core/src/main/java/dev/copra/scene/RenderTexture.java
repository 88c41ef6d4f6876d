package dev.copra.scene;

import dev.copra.graphics.Texture;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.PngWriter;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.math.internal.Box;
import dev.copra.math.internal.Matrix;
import dev.copra.math.internal.Require;
import dev.copra.platform.internal.Pixels;
import dev.copra.time.Signal;
import dev.copra.time.internal.Emitter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A texture that the game draws nodes into. It starts clear, has its origin at the bottom left, and keeps what is drawn.
 *
 * <p>Its pixels are copied to main memory once it has been left alone for half a second, so a lost graphics context
 * takes only what was drawn since then. If there was any, {@link #lost} says so.
 */
public final class RenderTexture implements AutoCloseable {
    /** Reading back stalls the GPU, so a texture that is painted all the time is never copied. */
    private static final int QUIET_FRAMES = 30;

    private final Stage stage = Director.current().stage;
    private final ManagedTexture texture;
    private final Emitter lost = new Emitter(stage.thread);
    private final Box area = new Box();
    private final Matrix toPixels = new Matrix();
    private final Matrix toParent = new Matrix();
    private @Nullable Pixels copy;
    private boolean uncopied;
    private int quietFrames;
    private boolean lossUntold;

    /** Makes one with a pixel for each design unit. */
    public RenderTexture(float width, float height) {
        this(width, height, 1);
    }

    /** Makes one of a size in design units. With the view's scale as {@code pixelsPerUnit}, it is as sharp as the screen. */
    public RenderTexture(float width, float height, float pixelsPerUnit) {
        this(new Rect(0, 0, Require.positive(width, "width"), Require.positive(height, "height")), pixelsPerUnit);
        stage.renderer.openTarget(texture);
        stage.renderTextures.add(this);
    }

    /** Makes one that shows an area, and is redrawn in each frame, so that it needs no copy. */
    RenderTexture(Rect shown, float pixelsPerUnit) {
        Require.positive(pixelsPerUnit, "pixels per unit");
        area.set(shown);
        texture = stage.textures.blank(
                "render texture",
                pixelsPerUnit,
                Math.max(1, Math.round(shown.width() * pixelsPerUnit)),
                Math.max(1, Math.round(shown.height() * pixelsPerUnit)));
    }

    /** Returns the texture, for sprites to show. They follow as it is drawn into. */
    public Texture texture() {
        return texture;
    }

    /** Makes every pixel clear. */
    public void clear() {
        clear(Color.CLEAR);
    }

    /** Sets every pixel to a colour, alpha included. */
    public void clear(Color color) {
        beginPainting();
        stage.renderer.clear(texture, Objects.requireNonNull(color, "color"));
    }

    /**
     * Draws a node and its children now, where the node would be if this texture were its parent. It may be in a scene
     * or in none, and is drawn even if it is itself not visible.
     *
     * @throws IllegalArgumentException if the node shows this same texture
     * @throws IllegalStateException if called while nodes are being drawn
     */
    public void draw(Node node) {
        stage.checkOwns(Objects.requireNonNull(node, "node"));
        beginPainting();
        Node root = Hierarchy.rootOf(node);
        boolean borrowed = !root.has(Flags.STAGED);
        if (borrowed) {
            Staging.attach(root);
        }
        try {
            if (aimAt(node)) {
                stage.renderer.drawInto(texture, stage.presenter.prepareAlone(node, area, texture.scale()), toPixels);
            }
        } finally {
            if (borrowed) {
                Staging.detach(root);
            }
        }
    }

    /** Returns the pixels as {@code 0xAARRGGBB} with straight alpha, the top row first. It waits for the GPU. */
    public int[] readPixels() {
        stage.checkThread();
        texture.checkUsable();
        if (uncopied) {
            makeCopy();
        }
        int[] argb = new int[texture.width() * texture.height()];
        for (int pixel = 0; copy != null && pixel < argb.length; pixel++) {
            argb[pixel] = unpremultiply(copy.rgba(), 4 * pixel);
        }
        return argb;
    }

    /** Returns the content of a PNG file, to keep among the saves or write wherever the platform allows. */
    public byte[] toPng() {
        return PngWriter.encode(texture.width(), texture.height(), readPixels());
    }

    /** Fires before the first frame after a lost context has taken recent drawing. Repaint the texture then. */
    public Signal lost() {
        return lost;
    }

    /** Gives the memory back at the end of this frame. */
    @Override
    public void close() {
        texture.close();
    }

    boolean isReleased() {
        return texture.isReleased();
    }

    void disconnectListeners() {
        lost.disconnectAll();
    }

    void contextRecreated() {
        lossUntold |= uncopied;
        uncopied = false;
    }

    void beginFrame() {
        if (lossUntold) {
            lossUntold = false;
            lost.emit();
        } else if (uncopied && ++quietFrames > QUIET_FRAMES) {
            makeCopy();
        }
    }

    private void beginPainting() {
        stage.checkThread();
        texture.checkUsable();
        if (stage.presenter.isBusy()) {
            throw new IllegalStateException("A render texture cannot be painted while nodes are being drawn."
                    + " Paint it from an update, a timer or a listener.");
        }
        uncopied = true;
        quietFrames = 0;
    }

    /** Sets the way from the world to the texture's pixels, and returns false if the node's parent has no area. */
    private boolean aimAt(Node node) {
        toPixels.set(1, 0, 0, 1, 0, 0);
        if (node.parent != null) {
            toPixels.set(node.parent.worldMatrix());
        }
        boolean possible = toPixels.invert();
        float scaleX = texture.width() / area.width();
        float scaleY = texture.height() / area.height();
        toParent.set(scaleX, 0, 0, -scaleY, -area.left * scaleX, area.top * scaleY);
        toPixels.then(toParent);
        return possible;
    }

    private void makeCopy() {
        // Not into the old copy, which is all there is if the context turns out to be lost.
        Pixels read = new Pixels(texture.width(), texture.height(), new byte[4 * texture.width() * texture.height()]);
        quietFrames = 0;
        if (stage.renderer.read(texture, read)) {
            copy = read;
            uncopied = false;
            texture.restoreFrom(read);
        }
    }

    private static int unpremultiply(byte[] rgba, int at) {
        int red = rgba[at] & 255;
        int green = rgba[at + 1] & 255;
        int blue = rgba[at + 2] & 255;
        // Added light has colour but no alpha, which a file can only show as a veil of that colour.
        int alpha = Math.max(rgba[at + 3] & 255, Math.max(red, Math.max(green, blue)));
        return alpha == 0
                ? 0
                : alpha << 24 | divide(red, alpha) << 16 | divide(green, alpha) << 8 | divide(blue, alpha);
    }

    private static int divide(int channel, int alpha) {
        return (channel * 255 + alpha / 2) / alpha;
    }
}
