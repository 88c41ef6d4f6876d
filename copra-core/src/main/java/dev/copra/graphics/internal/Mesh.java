package dev.copra.graphics.internal;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.Painter;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.math.internal.Degrees;
import dev.copra.math.internal.IntList;
import dev.copra.math.internal.Matrix;
import dev.copra.math.internal.Require;
import dev.copra.math.internal.Rgba;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * The triangles that drawings paint in one frame. They overwrite the previous frame's, so a drawing that paints the
 * same again changes nothing and uploads nothing.
 */
public final class Mesh implements Painter {
    /** x, y, u, v (in texels), colour, and the group reference with the texture unit in its top bits. */
    public static final int WORDS_PER_VERTEX = 6;

    private final SpriteFrame white;
    private final Batches batches = new Batches();
    private final IntList quadBatchesBefore = new IntList();
    private final Matrix turn = new Matrix();
    private final Matrix quad = new Matrix();
    private int[] words = new int[0];
    private int vertexCount;
    private int writtenWords;
    private boolean changed;

    private int quadBatchesSoFar;
    private boolean painting;
    private int group;
    private BlendMode blend = BlendMode.NORMAL;
    private int material;

    Mesh(SpriteFrame white) {
        this.white = white;
    }

    /** Lets {@code artist} paint in the space of a group. */
    public void paint(int inGroup, BlendMode withBlend, Consumer<Painter> artist) {
        group = inGroup;
        blend = withBlend;
        painting = true;
        try {
            artist.accept(this);
        } finally {
            painting = false;
        }
    }

    @Override
    public void triangle(
            float x1, float y1, Color color1, float x2, float y2, Color color2, float x3, float y3, Color color3) {
        begin(white, x1 + y1 + x2 + y2 + x3 + y3);
        int rgba1 = Rgba.pack(color1);
        int rgba2 = Rgba.pack(color2);
        int rgba3 = Rgba.pack(color3);
        vertex(x1, y1, 0, 0, rgba1);
        vertex(x2, y2, 0, 0, rgba2);
        vertex(x3, y3, 0, 0, rgba3);
    }

    @Override
    public void rect(float x, float y, float width, float height, Color color) {
        parallelogram(white, x, y, width, 0, 0, height, Rgba.pack(color));
    }

    @Override
    public void line(float x1, float y1, float x2, float y2, float thickness, Color color) {
        Require.notNegative(thickness, "thickness");
        float alongX = x2 - x1;
        float alongY = y2 - y1;
        float length = (float) Math.sqrt(alongX * alongX + alongY * alongY);
        if (length != 0) {
            float acrossX = -alongY / length * thickness;
            float acrossY = alongX / length * thickness;
            parallelogram(
                    white, x1 - acrossX / 2, y1 - acrossY / 2, alongX, alongY, acrossX, acrossY, Rgba.pack(color));
        }
    }

    @Override
    public void circle(float centerX, float centerY, float radius, Color color) {
        // Enough sides to stay within a tenth of a unit of the true circle, up to a radius of about 1,300.
        int sides = (int) Math.min(256, 12 + 7 * Math.sqrt(Require.notNegative(radius, "radius")));
        float fromX = centerX + radius;
        float fromY = centerY;
        for (int side = 1; side <= sides; side++) {
            Degrees.rotation(360.0 * side / sides, turn);
            float toX = centerX + radius * turn.a;
            float toY = centerY + radius * turn.b;
            triangle(centerX, centerY, color, fromX, fromY, color, toX, toY, color);
            fromX = toX;
            fromY = toY;
        }
    }

    @Override
    public void image(SpriteFrame frame, float x, float y, float width, float height) {
        if (Packing.isPacked(frame)) {
            quad.set(width, 0, 0, height, x + width / 2, y + height / 2);
            Packing.undo(frame, quad);
            float cornerX = quad.tx - (quad.a + quad.c) / 2;
            float cornerY = quad.ty - (quad.b + quad.d) / 2;
            parallelogram(frame, cornerX, cornerY, quad.a, quad.b, quad.c, quad.d, Rgba.WHITE);
        } else {
            parallelogram(frame, x, y, width, 0, 0, height, Rgba.WHITE);
        }
    }

    public int[] words() {
        return words;
    }

    /** Returns how many words the GPU's copy must hold. Those past this frame's vertices may serve a later frame. */
    public int writtenWords() {
        return writtenWords;
    }

    public boolean isChanged() {
        return changed;
    }

    public void markUploaded() {
        changed = false;
    }

    public Batches batches() {
        return batches;
    }

    /** Returns how many quad batches are drawn before one of this mesh's batches. */
    public int quadBatchesBefore(int batch) {
        return quadBatchesBefore.get(batch);
    }

    void clear() {
        vertexCount = 0;
        batches.clear();
        quadBatchesBefore.truncate(0);
    }

    void placeAfter(int quadBatches) {
        if (quadBatches != quadBatchesSoFar) {
            batches.close(vertexCount);
            quadBatchesSoFar = quadBatches;
        }
    }

    void finish() {
        batches.close(vertexCount);
        if (changed) {
            writtenWords = vertexCount * WORDS_PER_VERTEX;
        }
    }

    private void parallelogram(
            SpriteFrame frame, float x, float y, float bottomX, float bottomY, float leftX, float leftY, int rgba) {
        begin(frame, x + y + bottomX + bottomY + leftX + leftY);
        float left = frame.x();
        float right = left + frame.width();
        float top = frame.y();
        float bottom = top + frame.height();
        vertex(x, y, left, bottom, rgba);
        vertex(x + bottomX, y + bottomY, right, bottom, rgba);
        vertex(x + leftX, y + leftY, left, top, rgba);
        vertex(x + leftX, y + leftY, left, top, rgba);
        vertex(x + bottomX, y + bottomY, right, bottom, rgba);
        vertex(x + bottomX + leftX, y + bottomY + leftY, right, top, rgba);
    }

    private void begin(SpriteFrame frame, float sumOfCoordinates) {
        if (!painting) {
            throw new IllegalStateException("A Painter works only inside the draw method that it was passed to.");
        }
        Require.finite(sumOfCoordinates, "Each coordinate");
        int unit = batches.unitFor(frame.texture(), blend, vertexCount);
        if (quadBatchesBefore.size() < batches.size()) {
            quadBatchesBefore.add(quadBatchesSoFar);
        }
        material = GroupStore.reference(group, blend) | unit << DrawOrder.UNIT_SHIFT;
    }

    private void vertex(float x, float y, float u, float v, int rgba) {
        int at = vertexCount++ * WORDS_PER_VERTEX;
        if (at + WORDS_PER_VERTEX > words.length) {
            words = Arrays.copyOf(words, 2 * (at + WORDS_PER_VERTEX));
        }
        changed |= at >= writtenWords;
        write(at, Float.floatToRawIntBits(x));
        write(at + 1, Float.floatToRawIntBits(y));
        write(at + 2, Float.floatToRawIntBits(u));
        write(at + 3, Float.floatToRawIntBits(v));
        write(at + 4, rgba);
        write(at + 5, material);
    }

    private void write(int index, int word) {
        changed |= words[index] != word;
        words[index] = word;
    }
}
