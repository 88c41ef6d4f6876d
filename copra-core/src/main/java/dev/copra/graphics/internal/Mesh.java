package dev.copra.graphics.internal;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.Painter;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.math.Vec2;
import dev.copra.math.internal.Matrix;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The triangles that drawings paint in one frame. They overwrite the previous frame's, so a drawing that paints the
 * same again changes nothing and uploads nothing.
 */
public final class Mesh {
    /**
     * x, y, u, v (in texels); colour; the group reference with the texture unit in its top bits; and the corners of the
     * frame that sampling must stay within, packed as in a quad's look, or two zeros for the whole texture.
     */
    public static final int WORDS_PER_VERTEX = 8;

    private static final int MATERIAL = 5;

    private final PixelMetric metric = new PixelMetric();
    private final MeshPainter painter;
    private final Batches batches = new Batches();
    private int[] words = new int[0];
    private int vertexCount;
    private int writtenWords;
    private int changedFrom = Integer.MAX_VALUE;
    private int changedUntil;
    private long frame;

    private boolean painting;
    private @Nullable Recording recording;
    private int group;
    private BlendMode blend = BlendMode.NORMAL;
    private int material;
    private int frameTopLeft;
    private int frameBottomRight;

    Mesh(SpriteFrame white) {
        painter = new MeshPainter(this, white, metric);
    }

    /**
     * Lets {@code artist} paint in the space of a group.
     *
     * @param toPixels takes that space to the screen, and says how fine curves and how wide smooth edges must be
     * @param kept if given, stands in for the artist for as long as it suits, and is otherwise recorded afresh
     */
    public void paint(
            int inGroup, Matrix toPixels, BlendMode withBlend, Consumer<Painter> artist, @Nullable Recording kept) {
        group = inGroup;
        blend = withBlend;
        metric.set(toPixels);
        int first = vertexCount;
        if (kept == null) {
            call(artist, null);
            return;
        }
        if (kept.suits(metric)) {
            replay(kept);
        } else {
            kept.restart(metric, first);
            call(artist, kept);
            kept.finish(words, vertexCount);
        }
        kept.mesh = this;
        kept.frame = frame;
        kept.firstVertex = first;
    }

    public int[] words() {
        return words;
    }

    /** Returns how many words the GPU's copy must hold. Those past this frame's vertices may serve a later frame. */
    public int writtenWords() {
        return writtenWords;
    }

    public boolean isChanged() {
        return changedUntil > 0;
    }

    /** Returns the first word that may differ from the GPU's copy. */
    public int changedFrom() {
        return Math.min(changedFrom, writtenWords);
    }

    public int changedUntil() {
        return Math.min(changedUntil, writtenWords);
    }

    public void markUploaded() {
        changedFrom = Integer.MAX_VALUE;
        changedUntil = 0;
    }

    public Batches batches() {
        return batches;
    }

    public int vertexCount() {
        return vertexCount;
    }

    public int groupOf(int vertex) {
        return (words[vertex * WORDS_PER_VERTEX + MATERIAL] & DrawOrder.SLOT_BITS) >>> 1;
    }

    /** Returns a vertex's place in its group's space. */
    public Vec2 positionOf(int vertex) {
        int at = vertex * WORDS_PER_VERTEX;
        return new Vec2(Float.intBitsToFloat(words[at]), Float.intBitsToFloat(words[at + 1]));
    }

    void clear() {
        frame++;
        vertexCount = 0;
        batches.clear();
    }

    /** Keeps what follows out of the batches so far, because something else is drawn between. */
    void endRun() {
        batches.close(vertexCount);
    }

    void finish() {
        batches.close(vertexCount);
        if (isChanged()) {
            writtenWords = vertexCount * WORDS_PER_VERTEX;
        }
    }

    /** Chooses the picture of the vertices that follow. */
    void use(SpriteFrame picture) {
        if (!painting) {
            throw new IllegalStateException("A Painter works only inside the draw method that it was passed to.");
        }
        Texture texture = picture.texture();
        useTexture(texture);
        boolean whole = picture.width() == texture.width() && picture.height() == texture.height();
        frameTopLeft = picture.x() | picture.y() << 16;
        frameBottomRight = whole ? 0 : (picture.x() + picture.width()) | (picture.y() + picture.height()) << 16;
        if (recording != null) {
            recording.startRun(texture, material, vertexCount);
        }
    }

    /** Notes that what is being painted would come out differently at another scale. */
    void noteUseOfMetric() {
        if (recording != null) {
            recording.usesMetric = true;
        }
    }

    void vertex(float x, float y, float u, float v, int rgba) {
        int at = reserve(1);
        write(at, Float.floatToRawIntBits(x));
        write(at + 1, Float.floatToRawIntBits(y));
        write(at + 2, Float.floatToRawIntBits(u));
        write(at + 3, Float.floatToRawIntBits(v));
        write(at + 4, rgba);
        write(at + MATERIAL, material);
        write(at + 6, frameTopLeft);
        write(at + 7, frameBottomRight);
    }

    private void call(Consumer<Painter> artist, @Nullable Recording into) {
        recording = into;
        painting = true;
        try {
            artist.accept(painter);
        } finally {
            painting = false;
            recording = null;
        }
    }

    /** Vertices that are still where the last frame left them are stepped over, however many they are. */
    private void replay(Recording kept) {
        boolean inPlace = kept.mesh == this && kept.frame == frame - 1 && kept.firstVertex == vertexCount;
        int from = 0;
        for (int run = 0; run < kept.runEnds.size(); run++) {
            useTexture(kept.textures.get(run));
            int count = kept.runEnds.get(run) - from;
            int at = reserve(count);
            if (!inPlace || kept.materials.get(run) != material) {
                System.arraycopy(kept.words, from * WORDS_PER_VERTEX, words, at, count * WORDS_PER_VERTEX);
                for (int vertex = 0; vertex < count; vertex++) {
                    words[at + vertex * WORDS_PER_VERTEX + MATERIAL] = material;
                }
                kept.materials.set(run, material);
                markChanged(at, at + count * WORDS_PER_VERTEX);
            }
            from += count;
        }
    }

    private void useTexture(Texture texture) {
        int unit = batches.unitFor(texture, blend, vertexCount);
        material = GroupStore.reference(group, blend) | unit << DrawOrder.UNIT_SHIFT;
    }

    /** Takes some more vertices into use, and returns where their words start. */
    private int reserve(int vertices) {
        int at = vertexCount * WORDS_PER_VERTEX;
        vertexCount += vertices;
        int end = vertexCount * WORDS_PER_VERTEX;
        if (end > words.length) {
            words = Arrays.copyOf(words, 2 * end);
        }
        if (end > writtenWords) {
            markChanged(at, end);
        }
        return at;
    }

    private void write(int index, int word) {
        if (words[index] != word) {
            words[index] = word;
            markChanged(index, index + 1);
        }
    }

    private void markChanged(int from, int until) {
        changedFrom = Math.min(changedFrom, from);
        changedUntil = Math.max(changedUntil, until);
    }
}
