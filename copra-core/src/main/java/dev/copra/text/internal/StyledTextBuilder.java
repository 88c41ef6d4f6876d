package dev.copra.text.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.internal.Require;
import dev.copra.text.RichText;
import dev.copra.text.TextStyle;
import dev.copra.text.internal.StyledText.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Flattens nested styles into stretches. */
public final class StyledTextBuilder implements RichText.Builder {
    static final char PICTURE = 0xFFFC;

    private final StringBuilder text = new StringBuilder();
    private final List<Span> spans = new ArrayList<>();
    private final List<Style> outer = new ArrayList<>();
    private Style style = Style.plain();

    @Override
    public StyledTextBuilder add(CharSequence more) {
        return append(Objects.requireNonNull(more, "text"), style);
    }

    @Override
    public StyledTextBuilder add(CharSequence more, TextStyle own) {
        return append(Objects.requireNonNull(more, "text"), style.then((Style) own));
    }

    @Override
    public StyledTextBuilder add(RichText more) {
        int start = 0;
        for (Span span : ((StyledText) more).spans) {
            add(more.plainText().substring(start, span.end()), span.style());
            start = span.end();
        }
        return this;
    }

    @Override
    public StyledTextBuilder add(SpriteFrame picture) {
        Objects.requireNonNull(picture, "picture");
        return addPicture(fonts -> picture, 0, 0);
    }

    @Override
    public StyledTextBuilder add(SpriteFrame picture, float width, float height) {
        Objects.requireNonNull(picture, "picture");
        return addPicture(fonts -> picture, Require.positive(width, "width"), Require.positive(height, "height"));
    }

    @Override
    public StyledTextBuilder begin(TextStyle inner) {
        Style combined = style.then((Style) inner);
        outer.add(style);
        style = combined;
        return this;
    }

    @Override
    public StyledTextBuilder end() {
        if (outer.isEmpty()) {
            throw new IllegalStateException("end() is called with no style begun. Call begin(style) first.");
        }
        style = outer.remove(outer.size() - 1);
        return this;
    }

    @Override
    public StyledText build() {
        return new StyledText(text.toString(), List.copyOf(spans));
    }

    /** Adds a picture that is found when a label shows it. A side of 0 follows from the picture's own shape. */
    StyledTextBuilder addPicture(Function<FontStore, SpriteFrame> source, float width, float height) {
        return append(String.valueOf(PICTURE), style.with(pen -> {
            SpriteFrame frame = source.apply(pen.font.store);
            float ownWidth = frame.size().width();
            float ownHeight = frame.size().height();
            float scale = width > 0 ? width / ownWidth : height > 0 ? height / ownHeight : 1;
            pen.picture = frame;
            pen.pictureWidth = ownWidth * scale;
            pen.pictureHeight = height > 0 ? height : ownHeight * scale;
        }));
    }

    private StyledTextBuilder append(CharSequence more, Style own) {
        if (more.length() > 0) {
            text.append(more);
            // One stretch is kerned and joined throughout.
            if (!spans.isEmpty() && spans.get(spans.size() - 1).style() == own) {
                spans.remove(spans.size() - 1);
            }
            spans.add(new Span(text.length(), own));
        }
        return this;
    }
}
