package dev.copra.text.internal;

import dev.copra.math.Size;
import dev.copra.math.internal.Require;
import dev.copra.platform.internal.FontEngine.LineMetrics;
import dev.copra.text.Font;
import dev.copra.text.internal.unicode.Trait;
import dev.copra.text.internal.unicode.Unicode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A chain of typefaces, which remembers the shape that it found for each piece of text. */
public final class LoadedFont implements Font {
    /** Below this each character is a cluster by itself, runs from left to right, and needs no shaping. */
    static final int SIMPLE_CHARACTERS = 0x300;

    static final float VECTOR_SIZE = 24;

    private static final char TEXT_FORM = 0xFE0E;
    private static final char EMOJI_FORM = 0xFE0F;

    final FontStore store;
    final LineMetrics metrics;

    private final String name;
    private final float naturalSize;
    private final List<Typeface> chain;
    private final boolean isBold;
    private final boolean isItalic;
    private final @Nullable Shape[] simpleShapes = new Shape[SIMPLE_CHARACTERS];
    private final ShapeCache shapes = new ShapeCache();
    private @Nullable LoadedFont trueBold;
    private @Nullable LoadedFont trueItalic;
    private @Nullable LoadedFont bold;
    private @Nullable LoadedFont italic;

    LoadedFont(FontStore store, String name, float naturalSize, Typeface typeface) {
        this(store, name, naturalSize, List.of(typeface), false, false);
    }

    private LoadedFont(
            FontStore store, String name, float naturalSize, List<Typeface> chain, boolean isBold, boolean isItalic) {
        this.store = store;
        this.name = name;
        this.naturalSize = naturalSize;
        this.chain = chain;
        this.isBold = isBold;
        this.isItalic = isItalic;
        metrics = chain.get(0).metrics();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public float naturalSize() {
        return naturalSize;
    }

    @Override
    public float lineHeight(float fontSize) {
        return Require.positive(fontSize, "font size") * (metrics.ascent() + metrics.descent() + metrics.lineGap());
    }

    @Override
    public Size measure(CharSequence text, float fontSize) {
        store.checkThread();
        TextBlock block = new TextBlock(store, this, Require.positive(fontSize, "font size"));
        block.setText(text);
        block.layOut();
        return new Size(block.width(), block.height());
    }

    @Override
    public boolean has(int codePoint) {
        store.checkThread();
        for (Typeface typeface : chain) {
            if (typeface.has(codePoint)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Font withFallback(Font next) {
        List<Typeface> longer = new ArrayList<>(chain);
        longer.addAll(store.own(next).chain);
        LoadedFont font = new LoadedFont(store, name, naturalSize, longer, isBold, isItalic);
        font.trueBold = trueBold;
        font.trueItalic = trueItalic;
        return font;
    }

    @Override
    public Font withBold(Font form) {
        return withForms(store.own(form), trueItalic);
    }

    @Override
    public Font withItalic(Font form) {
        return withForms(trueBold, store.own(form));
    }

    @Override
    public LoadedFont bold() {
        store.checkThread();
        if (bold == null) {
            bold = isBold ? this : form(" bold", trueBold, true, isItalic);
        }
        return bold;
    }

    @Override
    public LoadedFont italic() {
        store.checkThread();
        if (italic == null) {
            italic = isItalic ? this : form(" italic", trueItalic, isBold, true);
        }
        return italic;
    }

    @Override
    public String toString() {
        return name;
    }

    /** Returns the shape of a character below {@link #SIMPLE_CHARACTERS}. */
    Shape shape(char character) {
        Shape shape = simpleShapes[character];
        if (shape == null) {
            String piece = String.valueOf(character);
            shape = typefaceFor(piece, false).shape(piece, false);
            simpleShapes[character] = shape;
        }
        return shape;
    }

    /** Returns a simple character's glyph if the atlas has it, and draws or measures nothing. */
    @Nullable
    Glyph readyGlyph(char character, int strike) {
        return simpleShapes[character] instanceof VectorShape shape ? shape.find(strike) : null;
    }

    Shape shape(StringBuilder piece, boolean rightToLeft) {
        Shape shape = shapes.get(piece, rightToLeft);
        if (shape == null) {
            String text = piece.toString();
            shape = typefaceFor(text, isEmoji(text)).shape(text, rightToLeft);
            shapes.put(text, rightToLeft, shape);
        }
        return shape;
    }

    private LoadedFont withForms(@Nullable LoadedFont boldForm, @Nullable LoadedFont italicForm) {
        LoadedFont font = new LoadedFont(store, name, naturalSize, chain, isBold, isItalic);
        font.trueBold = boldForm;
        font.trueItalic = italicForm;
        return font;
    }

    /** A true form takes the place of the first typeface, and the fallbacks still stand behind it. */
    private LoadedFont form(String suffix, @Nullable LoadedFont trueForm, boolean asBold, boolean asItalic) {
        List<Typeface> typefaces = new ArrayList<>(trueForm == null ? List.of() : trueForm.chain);
        for (Typeface typeface : chain.subList(trueForm == null ? 0 : 1, chain.size())) {
            typefaces.add(styled(typeface, asBold && !isBold, asItalic && !isItalic));
        }
        LoadedFont font = new LoadedFont(store, name + suffix, naturalSize, typefaces, asBold, asItalic);
        if (trueForm != null) {
            font.trueBold = trueForm.trueBold;
            font.trueItalic = trueForm.trueItalic;
        }
        return font;
    }

    private Typeface typefaceFor(String piece, boolean emoji) {
        for (Typeface typeface : chain) {
            boolean outshone = emoji && typeface instanceof VectorTypeface vector && vector.isDefault();
            if (!outshone && hasAll(typeface, piece)) {
                return typeface;
            }
        }
        if (emoji) {
            return store.emojiTypeface();
        }
        Typeface first = chain.get(0);
        return first instanceof BitmapTypeface && first.has(BitmapTypeface.PLACEHOLDER)
                ? first
                : styled(store.defaultTypeface(), isBold, isItalic);
    }

    private static Typeface styled(Typeface typeface, boolean asBold, boolean asItalic) {
        Typeface weighted = asBold ? typeface.bold() : typeface;
        return asItalic ? weighted.italic() : weighted;
    }

    private static boolean hasAll(Typeface typeface, String piece) {
        for (int i = 0; i < piece.length(); i = piece.offsetByCodePoints(i, 1)) {
            if (!typeface.has(piece.codePointAt(i)) && !Unicode.is(Trait.INVISIBLE, piece.codePointAt(i))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isEmoji(String piece) {
        int first = piece.codePointAt(0);
        boolean sequence = piece.length() > Character.charCount(first) && Unicode.is(Trait.PICTOGRAPHIC, first);
        return piece.indexOf(TEXT_FORM) < 0
                && (sequence || piece.indexOf(EMOJI_FORM) >= 0 || Unicode.is(Trait.EMOJI_BY_DEFAULT, first));
    }
}
