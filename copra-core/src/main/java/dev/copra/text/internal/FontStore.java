package dev.copra.text.internal;

import dev.copra.assets.Assets;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.graphics.internal.TextureStore;
import dev.copra.math.internal.GameThread;
import dev.copra.platform.internal.FontEngine;
import dev.copra.text.Font;
import dev.copra.text.Fonts;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Opens fonts, and holds what all of a game's text shares. */
public final class FontStore implements Fonts {
    final GlyphAtlas atlas;
    final Typesetter typesetter = new Typesetter();
    final Flattener flattener = new Flattener();

    private final GameThread thread;
    private final Assets assets;
    private final FontEngine engine;

    /** Null for a family that is not installed. */
    private final Map<String, @Nullable Font> systemFonts = new HashMap<>();

    private @Nullable Typeface defaultTypeface;
    private @Nullable Typeface emojiTypeface;
    private @Nullable OpenFace boldFace;
    private @Nullable LoadedFont defaultFont;

    public FontStore(GameThread thread, Assets assets, FontEngine engine, TextureStore textures) {
        this.thread = thread;
        this.assets = assets;
        this.engine = engine;
        this.atlas = new GlyphAtlas(textures);
    }

    @Override
    public LoadedFont defaultFont() {
        thread.check();
        if (defaultFont == null) {
            defaultFont = new LoadedFont(this, "default", LoadedFont.VECTOR_SIZE, defaultTypeface());
        }
        return defaultFont;
    }

    @Override
    public Font defaultBold() {
        return defaultFont().bold();
    }

    @Override
    public Font load(String path) {
        return assets.load(path, Font.TYPE);
    }

    @Override
    public Font system(String... families) {
        thread.check();
        for (String family : families) {
            if (!systemFonts.containsKey(Objects.requireNonNull(family, "family"))) {
                systemFonts.put(family, openSystemFont(family));
            }
            Font font = systemFonts.get(family);
            if (font != null) {
                return font;
            }
        }
        return defaultFont();
    }

    @Override
    public Font characterMap(SpriteFrame picture, float cellWidth, float cellHeight, int first) {
        thread.check();
        return new CharacterMap(picture, cellWidth, cellHeight).countingFrom(this, first);
    }

    @Override
    public Font characterMap(SpriteFrame picture, float cellWidth, float cellHeight, String characters) {
        thread.check();
        return new CharacterMap(picture, cellWidth, cellHeight).showing(this, characters);
    }

    void checkThread() {
        thread.check();
    }

    LoadedFont own(Font font) {
        LoadedFont loaded = (LoadedFont) Objects.requireNonNull(font, "font");
        if (loaded.store != this) {
            throw new IllegalArgumentException(
                    "The font \"" + font.name() + "\" belongs to another game. Load it again for this one.");
        }
        return loaded;
    }

    OpenFace open(String path, byte[] file) throws IOException {
        return new OpenFace(path, engine.open(path, file), false);
    }

    SpriteFrame picture(String path) {
        return assets.load(path, Texture.TYPE).frame();
    }

    Typeface defaultTypeface() {
        if (defaultTypeface == null) {
            defaultTypeface =
                    new VectorTypeface(new OpenFace("default", engine.defaultFace(false), true), this::boldFace);
        }
        return defaultTypeface;
    }

    Typeface emojiTypeface() {
        if (emojiTypeface == null) {
            emojiTypeface = new VectorTypeface(new OpenFace("emoji", engine.emojiFace(), false), () -> null);
        }
        return emojiTypeface;
    }

    private OpenFace boldFace() {
        if (boldFace == null) {
            boldFace = new OpenFace("default bold", engine.defaultFace(true), true);
        }
        return boldFace;
    }

    private @Nullable Font openSystemFont(String family) {
        OpenFace face = systemFace(family, false);
        return face == null
                ? null
                : new LoadedFont(
                        this, family, LoadedFont.VECTOR_SIZE, new VectorTypeface(face, () -> systemFace(family, true)));
    }

    private @Nullable OpenFace systemFace(String family, boolean bold) {
        FontEngine.Face face = engine.systemFace(family, bold);
        return face == null ? null : new OpenFace(family, face, false);
    }
}
