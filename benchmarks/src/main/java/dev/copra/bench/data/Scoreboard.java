package dev.copra.bench.data;

import dev.copra.bench.api.Contender;

/**
 * Labels that all get new text each frame, from one reused builder. Each is a word and a number of one to five digits,
 * so its length changes too.
 */
public final class Scoreboard {
    private static final String[] WORDS = {"Score ", "HP ", "Wave ", "Time "};
    private static final int[] NUMBER_LIMITS = {100, 1_000, 10_000, 100_000};
    private static final float LABEL_WIDTH = 110;
    private static final float LABEL_HEIGHT = 24;

    private final Labels labels;
    private final int size;
    private final Xorshift random = new Xorshift();
    private final StringBuilder text = new StringBuilder(16);

    public Scoreboard(int size, Labels labels) {
        this.size = size;
        this.labels = labels;
        for (int label = 0; label < size; label++) {
            text.setLength(0);
            labels.add(
                    label,
                    random.below((int) (Contender.WIDTH - LABEL_WIDTH)),
                    random.below((int) (Contender.HEIGHT - LABEL_HEIGHT)),
                    text.append(WORDS[label % WORDS.length]).append(99_999));
        }
    }

    public void step() {
        for (int label = 0; label < size; label++) {
            int number = random.below(NUMBER_LIMITS[random.below(NUMBER_LIMITS.length)]);
            text.setLength(0);
            labels.rewrite(label, text.append(WORDS[label % WORDS.length]).append(number));
        }
    }

    /** One engine's labels, each placed by its bottom-left corner. */
    public interface Labels {
        void add(int label, float x, float y, CharSequence text);

        void rewrite(int label, CharSequence text);
    }
}
