package dev.copra.bench.data;

import dev.copra.bench.api.Contender;

/**
 * The script of game-mix. Layers sway, each holding ten squads of 50 sprites. Half the squads turn about an anchor, a
 * quarter fade as a whole, and a fifth add light. Of the sprites a tenth fade by an action, a fifth circle, and a tenth
 * take turns to hide. At the standard size each frame also replaces 50 sprites and rewrites 10 of the 100 labels.
 */
public final class GameMix {
    public static final int SQUAD_WIDTH = 200;
    public static final int SQUAD_HEIGHT = 150;
    public static final int LABELS = 100;

    private static final int SQUAD_SIZE = 50;
    private static final int SQUADS_PER_LAYER = 10;
    private static final int LABELS_REWRITTEN = 10;
    private static final int HIDING_TURNS = 20;

    /** A sprite's role is its number modulo {@code ROLES}. Those from {@code FIRST_REPLACED} up stand still. */
    private static final int ROLES = 10;

    private static final int FADING = 0;
    private static final int FIRST_CIRCLING = 1;
    private static final int HIDING = 3;
    private static final int FIRST_REPLACED = 4;

    /** What an engine does for the script. Positions are those of anchors, and angles are clockwise degrees. */
    public interface Cast {
        void addLayer(int layer);

        void addSquad(int squad, int layer, float x, float y, float anchor, boolean turns, boolean additive);

        /** Adds a new sprite in front of its squad's others, removing any that had the same number. */
        void putSprite(int sprite, int squad, float x, float y, float anchor, float scale);

        void fadeForever(int sprite, float secondsEachWay);

        void addLabel(int label, float x, float y, CharSequence text);

        void moveLayer(int layer, float x, float y);

        void turnSquad(int squad, float degrees);

        /** The opacity runs from 0 to 255. */
        void fadeSquad(int squad, int opacity);

        void moveSprite(int sprite, float x, float y);

        void showSprite(int sprite, boolean visible);

        void rewriteLabel(int label, CharSequence text);
    }

    private final Xorshift random = new Xorshift();
    private final StringBuilder text = new StringBuilder();
    private final Cast cast;
    private final int size;
    private final float[] homeX;
    private final float[] homeY;
    private double seconds;
    private int frame;

    /** Builds the scene. */
    public GameMix(int size, Cast cast) {
        this.size = size;
        this.cast = cast;
        homeX = new float[size];
        homeY = new float[size];
        for (int layer = 0; layer < layersFor(size); layer++) {
            cast.addLayer(layer);
        }
        for (int squad = 0; squad < squadsFor(size); squad++) {
            float x = random.between(SQUAD_WIDTH, Contender.WIDTH - SQUAD_WIDTH);
            float y = random.between(SQUAD_HEIGHT, Contender.HEIGHT - SQUAD_HEIGHT);
            cast.addSquad(squad, squad / SQUADS_PER_LAYER, x, y, anchor(), squad % 2 == 0, squad % 5 == 4);
        }
        for (int sprite = 0; sprite < size; sprite++) {
            put(sprite);
            if (sprite % ROLES == FADING) {
                cast.fadeForever(sprite, random.between(0.5f, 1.5f));
            }
        }
        for (int label = 0; label < LABELS; label++) {
            int x = 16 + label % 10 * 126;
            int y = 24 + label / 10 * 70;
            cast.addLabel(label, x, y, score());
        }
    }

    public static int squadsFor(int size) {
        return size / SQUAD_SIZE;
    }

    public static int layersFor(int size) {
        return squadsFor(size) / SQUADS_PER_LAYER;
    }

    public void step(float dt) {
        seconds += dt;
        frame++;
        // Everything repeats within 12 seconds, so the angles stay small however long the run.
        float time = (float) (seconds % 12);
        float wave = (float) Math.sin(time * Math.PI / 2);
        float otherWave = (float) Math.cos(time * Math.PI / 2);
        for (int layer = 0; layer < layersFor(size); layer++) {
            cast.moveLayer(layer, wave * 4 * (1 + layer % 10), otherWave * 10);
        }
        for (int squad = 0; squad < squadsFor(size); squad += 2) {
            cast.turnSquad(squad, time * 30 * (1 + squad % 3));
        }
        for (int squad = 1; squad < squadsFor(size); squad += 4) {
            cast.fadeSquad(squad, Math.round(160 + 95 * wave));
        }
        for (int first = FIRST_CIRCLING; first < size; first += ROLES) {
            cast.moveSprite(first, homeX[first] + 20 * wave, homeY[first] + 20 * otherWave);
            cast.moveSprite(first + 1, homeX[first + 1] + 20 * otherWave, homeY[first + 1] + 20 * wave);
        }
        showEvery(frame, false);
        showEvery(frame + HIDING_TURNS / 2, true);
        for (int i = 0; i < size / 100; i++) {
            put(random.below(size / ROLES) * ROLES + FIRST_REPLACED + random.below(ROLES - FIRST_REPLACED));
        }
        for (int label = frame % (LABELS / LABELS_REWRITTEN); label < LABELS; label += LABELS / LABELS_REWRITTEN) {
            cast.rewriteLabel(label, score());
        }
    }

    private void showEvery(int turn, boolean visible) {
        for (int sprite = turn % HIDING_TURNS * ROLES + HIDING; sprite < size; sprite += HIDING_TURNS * ROLES) {
            cast.showSprite(sprite, visible);
        }
    }

    private void put(int sprite) {
        homeX[sprite] = random.between(0, SQUAD_WIDTH);
        homeY[sprite] = random.between(0, SQUAD_HEIGHT);
        cast.putSprite(sprite, sprite / SQUAD_SIZE, homeX[sprite], homeY[sprite], anchor(), random.between(1, 2));
    }

    /** Returns an anchor's fraction of both the width and the height. */
    private float anchor() {
        return random.below(3) / 2f;
    }

    private CharSequence score() {
        text.setLength(0);
        return text.append("Score ").append(random.below(100_000));
    }
}
