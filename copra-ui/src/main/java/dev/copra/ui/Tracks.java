package dev.copra.ui;

import java.util.Arrays;

/** Shares a length among the children of a row or column, or the columns of a grid. It is reused, to allocate nothing. */
final class Tracks {
    private float[] sizes = new float[0];
    private float[] least = new float[0];
    private float[] weights = new float[0];
    private int count;

    void reset(int newCount) {
        count = newCount;
        if (sizes.length < count) {
            sizes = new float[2 * count];
            least = new float[2 * count];
            weights = new float[2 * count];
        }
        Arrays.fill(sizes, 0);
        Arrays.fill(least, 0);
        Arrays.fill(weights, 0);
    }

    /** Makes a track big enough for one more occupant. */
    void fit(int track, float preferred, float minimum, float weight) {
        sizes[track] = Math.max(sizes[track], preferred);
        least[track] = Math.max(least[track], minimum);
        weights[track] = Math.max(weights[track], weight);
    }

    /** Grows or squeezes the tracks towards a total length. Those that grow are the first to give way. */
    void share(float length) {
        float spare = length - total();
        if (spare < 0) {
            squeeze(squeeze(-spare, true), false);
        } else if (spare > 0 && sum(weights) > 0) {
            grow(spare);
        }
        roundOff();
    }

    float size(int track) {
        return sizes[track];
    }

    float total() {
        return sum(sizes);
    }

    float leastTotal() {
        return sum(least);
    }

    /** Makes sizes follow weights. A track that is larger than its share already keeps its size, and drops out. */
    private void grow(float spare) {
        float perWeight = Float.MAX_VALUE;
        for (int round = 0; round < count; round++) {
            float pool = spare;
            float weight = 0;
            for (int i = 0; i < count; i++) {
                if (weights[i] > 0 && sizes[i] / weights[i] <= perWeight) {
                    pool += sizes[i];
                    weight += weights[i];
                }
            }
            if (weight == 0 || pool / weight >= perWeight) {
                break;
            }
            perWeight = pool / weight;
        }
        for (int i = 0; i < count; i++) {
            sizes[i] = Math.max(sizes[i], perWeight * weights[i]);
        }
    }

    /** Makes sizes whole, so that a child is measured at the very size that it gets. The total stays as it is. */
    private void roundOff() {
        float carried = 0;
        for (int i = 0; i < count; i++) {
            if (sizes[i] % 1 != 0) {
                float exact = sizes[i] + carried;
                sizes[i] = Math.max(0, Math.round(exact));
                carried = exact - sizes[i];
            }
        }
    }

    /** Takes from each track in proportion to what it can give, and returns what is still lacking. */
    private float squeeze(float lack, boolean growing) {
        float give = 0;
        for (int i = 0; i < count; i++) {
            give += give(i, growing);
        }
        float taken = Math.min(lack, give);
        for (int i = 0; taken > 0 && i < count; i++) {
            sizes[i] -= taken * give(i, growing) / give;
        }
        return lack - taken;
    }

    private float give(int track, boolean growing) {
        return (weights[track] > 0) == growing ? sizes[track] - least[track] : 0;
    }

    private float sum(float[] values) {
        float sum = 0;
        for (int i = 0; i < count; i++) {
            sum += values[i];
        }
        return sum;
    }
}
