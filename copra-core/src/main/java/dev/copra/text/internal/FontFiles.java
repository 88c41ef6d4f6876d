package dev.copra.text.internal;

import dev.copra.assets.AssetFile;
import dev.copra.assets.AssetType;
import dev.copra.assets.DataValue;
import dev.copra.assets.internal.OpenFile;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.text.Font;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Makes fonts of files. */
public final class FontFiles {
    private FontFiles() {}

    public static AssetType<Font> type() {
        return AssetType.of(
                "a font", FontFiles::parse, (file, parsed) -> parsed.build(OpenFile.service(file, FontStore.class)));
    }

    private static Parsed parse(AssetFile file) {
        if (file.extension().equals("plist")) {
            return characterMap(file);
        }
        if (!BmFontReader.recognizes(file)) {
            return store -> outlines(store, file);
        }
        BmFont font = BmFontReader.read(file);
        for (String page : font.pages()) {
            file.prefetch(page, Texture.TYPE);
        }
        return store -> bitmaps(store, file, font);
    }

    private static Font outlines(FontStore store, AssetFile file) throws IOException {
        OpenFace face = store.open(file.path(), file.bytes());
        file.onRelease(face::release);
        return new LoadedFont(store, file.path(), LoadedFont.VECTOR_SIZE, new VectorTypeface(face, () -> null));
    }

    private static Font bitmaps(FontStore store, AssetFile file, BmFont font) {
        List<Texture> pages = new ArrayList<>();
        for (String page : font.pages()) {
            pages.add(file.load(page, Texture.TYPE));
        }
        BitmapTypeface typeface = new BitmapTypeface(font.size(), font.lineHeight(), font.base());
        for (BmFont.Char letter : font.chars()) {
            Texture page = pages.get(letter.page());
            // Some tools let a glyph's padding hang over the edge of its page.
            int width = Math.min(letter.width(), page.width() - letter.x());
            int height = Math.min(letter.height(), page.height() - letter.y());
            boolean blank = letter.width() == 0 || letter.height() == 0;
            if (!blank && (width < 1 || height < 1)) {
                throw file.error("character " + letter.id() + " is at (" + letter.x() + ", " + letter.y()
                        + "), outside \"" + page.name() + "\", which is " + page.width() + "x" + page.height()
                        + ". Export the font and its pictures together.");
            }
            SpriteFrame frame = blank ? null : new SpriteFrame(page, letter.x(), letter.y(), width, height);
            typeface.add(letter.id(), frame, letter.offsetX(), letter.offsetY(), letter.advance());
        }
        typeface.setKernings(font.kernings());
        return new LoadedFont(store, file.path(), font.size() / file.scale(), typeface);
    }

    /** Reads the plist of Cocos2d-x's {@code Label::createWithCharMap}, whose lengths are pixels. */
    private static Parsed characterMap(AssetFile file) {
        DataValue map = file.plist();
        String picture = map.get("textureFilename").asString();
        float width = map.get("itemWidth").asFloat() / file.scale();
        float height = map.get("itemHeight").asFloat() / file.scale();
        int first = map.get("firstChar").asInt();
        file.prefetch(picture, Texture.TYPE);
        return store -> store.characterMap(file.load(picture, Texture.TYPE).frame(), width, height, first);
    }

    /** The part of loading that is left for the game thread. */
    private interface Parsed {
        Font build(FontStore store) throws IOException;
    }
}
