package dev.copra.android;

import android.content.Context;
import android.graphics.Typeface;
import dev.copra.platform.internal.FontEngine;
import dev.copra.platform.internal.FontFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Fonts through the system's text engine, which takes a character that a font lacks from the system's fonts. */
final class TypefaceFonts implements FontEngine {
    /** Where the builder puts the desktop's default font, so that text takes up the same room on both. */
    private static final String DEFAULT_FOLDER = "copra-fonts/";

    private final Context context;
    private @Nullable PaintFace regular;

    TypefaceFonts(Context context) {
        this.context = context;
    }

    @Override
    public Face defaultFace(boolean bold) {
        return bold ? openDefault("DejaVuSans-Bold.ttf", Typeface.DEFAULT_BOLD) : regular();
    }

    @Override
    public Face emojiFace() {
        return new PaintFace(Typeface.DEFAULT, null, this::regular);
    }

    @Override
    public @Nullable Face systemFace(String family, boolean bold) {
        String name = family.toLowerCase(Locale.ROOT);
        // A name that the system does not know gives its default.
        if (!name.equals("sans-serif") && Typeface.create(name, Typeface.NORMAL).equals(Typeface.DEFAULT)) {
            return null;
        }
        return new PaintFace(Typeface.create(name, bold ? Typeface.BOLD : Typeface.NORMAL), null, this::regular);
    }

    @Override
    public Face open(String path, byte[] file) throws IOException {
        FontFile tables = FontFile.of(file);
        // API 26 cannot make a typeface from memory. It maps the file, and the mapping outlives the file's name.
        Path copy = Files.createTempFile(context.getCacheDir().toPath(), "font", ".ttf");
        try {
            Typeface typeface = new Typeface.Builder(Files.write(copy, file).toFile()).build();
            if (typeface == null) {
                throw FontFile.damaged();
            }
            return new PaintFace(typeface, tables, this::regular);
        } finally {
            Files.delete(copy);
        }
    }

    /** Typefaces are freed by the garbage collector. */
    @Override
    public void close() {}

    private PaintFace regular() {
        if (regular == null) {
            regular = openDefault("DejaVuSans.ttf", Typeface.DEFAULT);
        }
        return regular;
    }

    /** An app that was packaged by other means may not have the file. */
    private PaintFace openDefault(String name, Typeface otherwise) {
        String path = DEFAULT_FOLDER + name;
        try {
            byte[] file = new ApkAssets(context.getAssets()).read(path);
            return file == null
                    ? new PaintFace(otherwise, null, null)
                    : new PaintFace(Typeface.createFromAsset(context.getAssets(), path), FontFile.of(file), null);
        } catch (IOException e) {
            throw new IllegalStateException("The default font " + path + " cannot be read. Build the app again.", e);
        }
    }
}
