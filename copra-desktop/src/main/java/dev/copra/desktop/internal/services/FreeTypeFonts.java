package dev.copra.desktop.internal.services;

import dev.copra.desktop.internal.Lwjgl;
import dev.copra.platform.FontEngine;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fonts through FreeType, which is not loaded until a face is asked for. The default is DejaVu Sans. */
public final class FreeTypeFonts implements FontEngine {
    private static final String DEFAULT_FOLDER = "net/sf/jasperreports/fonts/dejavu/";

    private final List<FreeTypeFace> faces = new ArrayList<>();
    private @Nullable FreeTypeLibrary library;
    private @Nullable Face regular;
    private @Nullable Face bold;
    private boolean closed;

    public FreeTypeFonts() {
        Lwjgl.configure();
    }

    @Override
    public Face defaultFace(boolean wantBold) {
        if (wantBold) {
            if (bold == null) {
                bold = openDefault("DejaVuSans-Bold.ttf");
            }
            return bold;
        }
        if (regular == null) {
            regular = openDefault("DejaVuSans.ttf");
        }
        return regular;
    }

    @Override
    public Face open(String path, byte[] file) throws IOException {
        return new FallbackFace(openFace(file), () -> defaultFace(false));
    }

    @Override
    public void close() {
        closed = true;
        faces.forEach(FreeTypeFace::close);
        faces.clear();
        if (library != null) {
            library.close();
            library = null;
        }
    }

    private Face openDefault(String name) {
        try (InputStream in = FreeTypeFonts.class.getClassLoader().getResourceAsStream(DEFAULT_FOLDER + name)) {
            if (in == null) {
                throw new IOException("it is not on the class path");
            }
            return openFace(in.readAllBytes());
        } catch (IOException e) {
            throw new IllegalStateException(
                    "The default font " + name + " cannot be read (" + e.getMessage()
                            + "). Keep the dependency net.sf.jasperreports:jasperreports-fonts in the game's build.",
                    e);
        }
    }

    private FreeTypeFace openFace(byte[] file) throws IOException {
        if (closed) {
            throw new IllegalStateException("A font is opened after its game has ended.");
        }
        if (library == null) {
            library = new FreeTypeLibrary();
        }
        FreeTypeFace face = FreeTypeFace.open(library, file);
        faces.add(face);
        return face;
    }
}
