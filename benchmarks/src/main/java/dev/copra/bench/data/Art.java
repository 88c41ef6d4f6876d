package dev.copra.bench.data;

/** The sprites' textures. Each holds 16 frames, lopsided and partly clear so that a wrong flip or blend shows. */
public final class Art {
    public static final int TEXTURES = 8;
    public static final int TEXTURE_SIZE = 64;
    public static final int FRAMES = 16;
    public static final int SPRITE_SIZE = 8;
    public static final float HALF = SPRITE_SIZE / 2f;

    private static final int CELL = 16;
    private static final int MARGIN = (CELL - SPRITE_SIZE) / 2;

    private Art() {}

    public static int frameOf(int sprite) {
        return (sprite >> 3) & (FRAMES - 1);
    }

    public static int left(int frame) {
        return frame % 4 * CELL + MARGIN;
    }

    public static int top(int frame) {
        return frame / 4 * CELL + MARGIN;
    }

    /** Returns colours written {@code 0xAARRGGBB} with straight alpha, the top row first. */
    public static int[] pixels(int texture) {
        int[] argb = new int[TEXTURE_SIZE * TEXTURE_SIZE];
        for (int frame = 0; frame < FRAMES; frame++) {
            int rgb = (60 + frame % 4 * 65) << 16 | (60 + frame / 4 * 65) << 8 | (255 - texture * 32);
            for (int y = 0; y < SPRITE_SIZE; y++) {
                for (int x = 0; x < SPRITE_SIZE; x++) {
                    int alpha = x >= 6 && y < 3 ? 0 : y >= 6 ? 128 : 255;
                    argb[(top(frame) + y) * TEXTURE_SIZE + left(frame) + x] = alpha << 24 | rgb;
                }
            }
        }
        return argb;
    }
}
