package dev.copra.bench.data;

import dev.copra.bench.api.Contender;

/** A square map of random tiles, and a view that crosses it at 3 by 2 pixels a frame and bounces. */
public final class Terrain {
    public static final int TILE_SIZE = 16;
    public static final int COLUMNS_IN_TEXTURE = Art.TEXTURE_SIZE / TILE_SIZE;
    public static final int KINDS = COLUMNS_IN_TEXTURE * COLUMNS_IN_TEXTURE;

    /** Leaves the view room to move. */
    private static final int SMALLEST_SIDE = 128;

    public final int side;

    /** Row by row from the top, as indices into the first texture of {@link Art} cut into whole tiles. */
    public final int[] kinds;

    private int left;
    private int bottom;
    private int speedX = 3;
    private int speedY = 2;

    public Terrain(int cells) {
        side = Math.max(SMALLEST_SIDE, (int) Math.sqrt(cells));
        kinds = new int[side * side];
        var random = new Xorshift();
        for (int i = 0; i < kinds.length; i++) {
            kinds[i] = random.below(KINDS);
        }
    }

    public void scroll() {
        speedX = turned(left, speedX, side * TILE_SIZE - Contender.WIDTH);
        speedY = turned(bottom, speedY, side * TILE_SIZE - Contender.HEIGHT);
        left += speedX;
        bottom += speedY;
    }

    public int viewLeft() {
        return left;
    }

    public int viewBottom() {
        return bottom;
    }

    private static int turned(int position, int speed, int limit) {
        return position + speed < 0 || position + speed > limit ? -speed : speed;
    }
}
