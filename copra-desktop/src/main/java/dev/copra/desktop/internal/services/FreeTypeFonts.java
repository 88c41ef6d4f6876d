package dev.copra.desktop.internal.services;

import dev.copra.desktop.internal.Lwjgl;
import dev.copra.platform.internal.FontEngine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Fonts through FreeType and HarfBuzz, neither of which is loaded until it is needed. The default is DejaVu Sans. The
 * system's fonts are not looked at until a text has something that DejaVu lacks.
 */
public final class FreeTypeFonts implements FontEngine {
    private static final String DEFAULT_FOLDER = "net/sf/jasperreports/fonts/dejavu/";

    private final SystemFonts system;
    private final List<FreeTypeFace> faces = new ArrayList<>();
    private final Map<Boolean, FreeTypeFace> defaults = new HashMap<>();

    /** Null for one that FreeType refused. */
    private final Map<InstalledFont, @Nullable FreeTypeFace> installed = new HashMap<>();

    private @Nullable FreeTypeLibrary library;
    private boolean closed;

    /** Uses the fonts that are installed on this machine. */
    public FreeTypeFonts() {
        this(FontFolders::ofThisMachine);
    }

    /** Takes the fonts in these files and folders, and no others, to be installed. */
    public FreeTypeFonts(Supplier<List<Path>> systemFonts) {
        Lwjgl.configure();
        system = new SystemFonts(systemFonts);
    }

    @Override
    public Face defaultFace(boolean bold) {
        return withFallback(defaultFont(bold), () -> {});
    }

    @Override
    public Face emojiFace() {
        FreeTypeFace plain = defaultFont(false);
        return new FallbackFace(
                plain,
                piece -> {
                    FreeTypeFace colored =
                            findInstalled(font -> font.isColored() && font.has(piece.codePointAt(0)), false);
                    return colored != null ? colored : choose(plain, piece);
                },
                () -> {});
    }

    @Override
    public @Nullable Face systemFace(String family, boolean bold) {
        for (String name : SystemFonts.namesFor(family)) {
            FreeTypeFace face = findInstalled(font -> font.isOfFamily(name), bold);
            if (face != null) {
                return withFallback(face, () -> {});
            }
        }
        return null;
    }

    @Override
    public Face open(String path, byte[] file) throws IOException {
        FreeTypeFace face = openFace(direct(file), 0);
        return withFallback(face, () -> {
            faces.remove(face);
            face.close();
        });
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

    private Face withFallback(FreeTypeFace face, Runnable closer) {
        return new FallbackFace(face, piece -> choose(face, piece), closer);
    }

    /** Prefers a font with the whole piece to one with its first character. The default font's placeholder is never blank. */
    private FreeTypeFace choose(FreeTypeFace own, String piece) {
        int[] needed = piece.codePoints().filter(FreeTypeFonts::needsGlyph).toArray();
        FreeTypeFace face = findWith(needed, own);
        if (face == null && needed.length > 1) {
            face = findWith(new int[] {needed[0]}, own);
        }
        return face != null ? face : defaultFont(own.tables.isBold());
    }

    private @Nullable FreeTypeFace findWith(int[] characters, FreeTypeFace own) {
        boolean bold = own.tables.isBold();
        if (all(characters, own::has)) {
            return own;
        }
        if (all(characters, defaultFont(bold)::has)) {
            return defaultFont(bold);
        }
        FreeTypeFace face = findInstalled(font -> all(characters, font::has), bold);
        return face == null && bold && all(characters, defaultFont(false)::has) ? defaultFont(false) : face;
    }

    private @Nullable FreeTypeFace findInstalled(Predicate<InstalledFont> wanted, boolean bold) {
        while (true) {
            InstalledFont font = system.find(each -> wanted.test(each) && !isRefused(each), bold);
            if (font == null) {
                return null;
            }
            if (!installed.containsKey(font)) {
                installed.put(font, openInstalled(font));
            }
            if (!isRefused(font)) {
                return installed.get(font);
            }
        }
    }

    private boolean isRefused(InstalledFont font) {
        return installed.containsKey(font) && installed.get(font) == null;
    }

    private @Nullable FreeTypeFace openInstalled(InstalledFont font) {
        try {
            return openFace(font.file(), font.index());
        } catch (IOException damaged) {
            return null;
        }
    }

    private FreeTypeFace defaultFont(boolean bold) {
        checkOpen();
        return defaults.computeIfAbsent(bold, key -> openDefault(bold ? "DejaVuSans-Bold.ttf" : "DejaVuSans.ttf"));
    }

    private FreeTypeFace openDefault(String name) {
        try (InputStream in = FreeTypeFonts.class.getClassLoader().getResourceAsStream(DEFAULT_FOLDER + name)) {
            if (in == null) {
                throw new IOException("it is not on the class path");
            }
            FreeTypeFace face = openFace(direct(in.readAllBytes()), 0);
            face.kernByOldTable();
            return face;
        } catch (IOException e) {
            throw new IllegalStateException(
                    "The default font " + name + " cannot be read (" + e.getMessage()
                            + "). Keep the dependency net.sf.jasperreports:jasperreports-fonts in the game's build.",
                    e);
        }
    }

    private FreeTypeFace openFace(ByteBuffer file, int index) throws IOException {
        checkOpen();
        if (library == null) {
            library = new FreeTypeLibrary();
        }
        FreeTypeFace face = FreeTypeFace.open(library, file, index);
        faces.add(face);
        return face;
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("A font is opened after its game has ended.");
        }
    }

    private static ByteBuffer direct(byte[] content) {
        return ByteBuffer.allocateDirect(content.length).put(0, content);
    }

    private static boolean all(int[] characters, IntPredicate has) {
        for (int character : characters) {
            if (!has.test(character)) {
                return false;
            }
        }
        return true;
    }

    /** Joiners, tags and variation selectors do their work whether or not a font lists them. */
    private static boolean needsGlyph(int codePoint) {
        return Character.getType(codePoint) != Character.FORMAT
                && (codePoint < 0xFE00 || codePoint > 0xFE0F)
                && (codePoint < 0xE0100 || codePoint > 0xE01EF);
    }
}
