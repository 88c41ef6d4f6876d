package dev.copra.text.internal;

import dev.copra.assets.internal.AssetLoader;
import dev.copra.graphics.internal.TextureStore;
import dev.copra.math.internal.GameThread;
import dev.copra.platform.FontEngine;
import dev.copra.text.Font;
import dev.copra.text.Fonts;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Loads each font once, and gives them all one atlas. */
public final class FontStore implements Fonts {
    private final GameThread thread;
    private final AssetLoader assets;
    private final FontEngine engine;
    private final GlyphAtlas atlas;
    private final Map<String, Font> loaded = new HashMap<>();
    private @Nullable Font regular;
    private @Nullable Font bold;
    private int fontCount;

    public FontStore(GameThread thread, AssetLoader assets, FontEngine engine, TextureStore textures) {
        this.thread = thread;
        this.assets = assets;
        this.engine = engine;
        this.atlas = new GlyphAtlas(textures);
    }

    @Override
    public Font defaultFont() {
        thread.check();
        if (regular == null) {
            regular = adopt("default", engine.defaultFace(false));
        }
        return regular;
    }

    @Override
    public Font defaultBold() {
        thread.check();
        if (bold == null) {
            bold = adopt("default bold", engine.defaultFace(true));
        }
        return bold;
    }

    @Override
    public Font load(String path) {
        thread.check();
        Font font = loaded.get(path);
        if (font == null) {
            font = adopt(path, assets.load(path, "a font", engine::open));
            loaded.put(path, font);
        }
        return font;
    }

    private Font adopt(String name, FontEngine.Face face) {
        return new LoadedFont(name, fontCount++, face, atlas);
    }
}
