package dev.copra.graphics.internal;

import dev.copra.graphics.Texture;
import dev.copra.math.internal.IntList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The triangles that a drawing painted once, kept so that it need not paint again. */
public final class Recording {
    /** The metric that its smooth edges were made for, if it has any. */
    final PixelMetric metric = new PixelMetric();

    // Runs of vertices that share a texture: where each ends, and the material that it last had in the mesh.
    final List<Texture> textures = new ArrayList<>();
    final IntList runEnds = new IntList();
    final IntList materials = new IntList();

    int[] words = new int[0];
    boolean valid;
    boolean usesMetric;

    // When and where it was last put in the mesh.
    @Nullable
    Mesh mesh;

    long frame;
    int firstVertex;

    public void invalidate() {
        valid = false;
    }

    boolean suits(PixelMetric now) {
        return valid && (!usesMetric || metric.isCloseTo(now));
    }

    /** Starts afresh. It counts as valid from now, so that a drawing can invalidate it while painting. */
    void restart(PixelMetric now, int first) {
        firstVertex = first;
        metric.set(now);
        textures.clear();
        runEnds.truncate(0);
        materials.truncate(0);
        valid = true;
        usesMetric = false;
    }

    /** Notes that the vertices of the mesh from one on have this texture. */
    void startRun(Texture texture, int material, int vertex) {
        if (textures.isEmpty() || textures.get(textures.size() - 1) != texture) {
            endRun(vertex);
            textures.add(texture);
            materials.add(material);
        }
    }

    void finish(int[] meshWords, int until) {
        endRun(until);
        int length = (until - firstVertex) * Mesh.WORDS_PER_VERTEX;
        if (words.length < length) {
            words = new int[length + length / 4];
        }
        System.arraycopy(meshWords, firstVertex * Mesh.WORDS_PER_VERTEX, words, 0, length);
    }

    private void endRun(int vertex) {
        if (!textures.isEmpty()) {
            runEnds.add(vertex - firstVertex);
        }
    }
}
