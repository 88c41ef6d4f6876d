package dev.copra.samples.art;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A picture drawn in design units with y down, and stored with two pixels to a unit. */
final class Picture {
    private static final int DENSITY = 2;

    private final BufferedImage image;
    private final Graphics2D pen;

    Picture(int width, int height) {
        image = new BufferedImage(width * DENSITY, height * DENSITY, BufferedImage.TYPE_INT_ARGB);
        pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.scale(DENSITY, DENSITY);
    }

    void fill(Shape shape, Paint paint) {
        pen.setPaint(paint);
        pen.fill(shape);
    }

    void stroke(Shape shape, double width, Paint paint) {
        fill(thicken(shape, width), paint);
    }

    /** Fills a shape over an outline in the ink colour. */
    void inked(Shape shape, Paint paint) {
        stroke(shape, 3.6, Paints.INK);
        fill(shape, paint);
    }

    /** Draws only on what is already there, for shading that must not spill over an edge. */
    void shade(Shape shape, Paint paint) {
        pen.setComposite(AlphaComposite.SrcAtop);
        fill(shape, paint);
        pen.setComposite(AlphaComposite.SrcOver);
    }

    /** Runs some drawing with the origin moved, then turned clockwise by degrees, then scaled. */
    void at(double x, double y, double degrees, double scale, Runnable drawing) {
        AffineTransform before = pen.getTransform();
        pen.translate(x, y);
        pen.rotate(Math.toRadians(degrees));
        pen.scale(scale, scale);
        drawing.run();
        pen.setTransform(before);
    }

    /** Runs some drawing that may not spill out of a shape. */
    void within(Shape bounds, Runnable drawing) {
        pen.setClip(bounds);
        drawing.run();
        pen.setClip(null);
    }

    /** Runs some drawing three times side by side, so that what leaves one edge comes in at the other. */
    void tiled(Runnable drawing) {
        for (int copy = -1; copy <= 1; copy++) {
            at(copy * (double) image.getWidth() / DENSITY, 0, 0, 1, drawing);
        }
    }

    /** Stretches another picture over a rectangle. */
    void paste(Picture other, int x, int y, int width, int height) {
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.drawImage(other.image, x, y, width, height, null);
    }

    void save(Path file) throws IOException {
        ImageIO.write(image, "png", file.toFile());
    }

    void write(OutputStream out) throws IOException {
        ImageIO.write(image, "png", out);
    }

    /** Saves a picture with one pixel to a unit. */
    void saveHalved(Path file) throws IOException {
        int width = image.getWidth() / DENSITY;
        int height = image.getHeight() / DENSITY;
        // Premultiplied, so that the colour of clear pixels does not darken the edges.
        BufferedImage halved = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D shrinker = halved.createGraphics();
        shrinker.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        shrinker.drawImage(image, 0, 0, width, height, null);
        halved.coerceData(false);
        ImageIO.write(halved, "png", file.toFile());
    }

    static Shape thicken(Shape line, double width) {
        return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND).createStrokedShape(line);
    }
}
