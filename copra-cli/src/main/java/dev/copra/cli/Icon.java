package dev.copra.cli;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;

/** A game's square icon. It fills its square, and systems cut their own shape out of it. */
public final class Icon {
    private static final int PLAIN_SIZE = 512;

    private final BufferedImage picture;

    private Icon(BufferedImage picture) {
        this.picture = picture;
    }

    static Icon read(Path file) throws IOException {
        String remedy = " Set copra.icon in the pom to a square PNG, best 512 pixels wide.";
        if (!Files.isRegularFile(file)) {
            throw new CommandException("The icon " + file + " is missing." + remedy);
        }
        BufferedImage picture;
        try {
            picture = ImageIO.read(file.toFile());
        } catch (IIOException e) {
            throw new CommandException("The icon " + file + " is damaged (" + e.getMessage() + ")." + remedy, e);
        }
        if (picture == null) {
            throw new CommandException("The icon " + file + " is not a picture." + remedy);
        }
        if (picture.getWidth() != picture.getHeight()) {
            throw new CommandException(
                    "The icon " + file + " is " + picture.getWidth() + "x" + picture.getHeight() + " pixels." + remedy);
        }
        return new Icon(picture);
    }

    /** Returns the icon of a game that has none: a play button. */
    static Icon plain() {
        BufferedImage picture = new BufferedImage(PLAIN_SIZE, PLAIN_SIZE, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = picture.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(new Color(0x2A7FC9));
        pen.fillRect(0, 0, PLAIN_SIZE, PLAIN_SIZE);
        pen.setColor(Color.WHITE);
        pen.fillPolygon(new int[] {196, 196, 376}, new int[] {152, 360, 256}, 3);
        pen.dispose();
        return new Icon(picture);
    }

    /** Returns a PNG file of the icon, {@code size} pixels wide and high. */
    public byte[] png(int size) throws IOException {
        BufferedImage scaled = picture;
        // By halves, because one large step skips pixels and leaves jagged edges.
        do {
            scaled = resize(scaled, Math.max(size, scaled.getWidth() / 2));
        } while (scaled.getWidth() != size);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(scaled, "png", file);
        return file.toByteArray();
    }

    private static BufferedImage resize(BufferedImage source, int size) {
        BufferedImage result = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = result.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.drawImage(source, 0, 0, size, size, null);
        pen.dispose();
        return result;
    }
}
