package dev.copra.particles.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.graphics.Textures;
import dev.copra.particles.ParticleShape;
import java.util.List;

/** Draws the built-in pictures of particles into one texture, when a game first needs one. */
public final class ShapeSheet {
    private static final int CELL = 64;
    private static final List<ParticleShape> SHAPES = List.of(ParticleShape.values());

    private List<SpriteFrame> frames = List.of();

    public SpriteFrame frameOf(ParticleShape shape, Textures textures) {
        if (frames.isEmpty()) {
            int width = CELL * SHAPES.size();
            int[] argb = new int[width * CELL];
            for (int pixel = 0; pixel < argb.length; pixel++) {
                int row = pixel / width;
                double x = (pixel % CELL + 0.5) * 2 / CELL - 1;
                double y = (row + 0.5) * 2 / CELL - 1;
                double opacity = opacityOf(SHAPES.get(pixel % width / CELL), Math.abs(x), Math.abs(y));
                argb[pixel] = (int) Math.round(255 * clamp(opacity)) << 24 | 0xFFFFFF;
            }
            Texture sheet = textures.create("particle shapes", width, CELL, argb);
            frames = SpriteFrame.grid(sheet, SHAPES.size(), 1);
        }
        return frames.get(SHAPES.indexOf(shape));
    }

    /** Particles are mostly drawn small, so even the hard shapes have edges several texels wide. */
    private static double opacityOf(ParticleShape shape, double x, double y) {
        double inwards = clamp(1 - Math.sqrt(x * x + y * y));
        return switch (shape) {
            case GLOW -> inwards * inwards * (3 - 2 * inwards);
            case DISC -> inwards * 5;
            case SQUARE -> (1 - Math.max(x, y)) * 6;
            case SPARKLE -> clamp((1.1 - Math.sqrt(x) - Math.sqrt(y)) * 4) + inwards * inwards * 0.5;
        };
    }

    private static double clamp(double value) {
        return Math.max(0, Math.min(1, value));
    }
}
