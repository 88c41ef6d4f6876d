package dev.copra.text;

import dev.copra.graphics.SpriteFrame;
import dev.copra.text.internal.Markup;
import dev.copra.text.internal.StyledText;
import dev.copra.text.internal.StyledTextBuilder;

/**
 * Text with styles, pictures and links, for a label. It is immutable.
 *
 * <pre>{@code
 * RichText.parse("<b>{0}</b> found 3 {1}. <a href='shop'>Spend them</a>", playerName, coinFrame)
 * }</pre>
 */
public sealed interface RichText permits StyledText {
    /**
     * Reads markup with Cocos2d-x's tags. Each {@code {0}}, {@code {1}} and so on stands for an argument: a
     * {@link SpriteFrame} is a picture, a {@code RichText} keeps its styles, and anything else is plain text, whatever it
     * holds. Pass what a player wrote as an argument, never as markup.
     *
     * @throws IllegalArgumentException if the markup is malformed; the message gives the place
     */
    static RichText parse(String markup, Object... arguments) {
        return Markup.parse(markup, arguments);
    }

    /** Returns markup that shows a text as it is. Use it where a text cannot be an argument of {@link #parse}. */
    static String escape(CharSequence text) {
        return Markup.escape(text);
    }

    static Builder builder() {
        return new StyledTextBuilder();
    }

    /** Returns the characters alone, with U+FFFC for each picture. The indices of a {@link TextLayout} refer to this. */
    String plainText();

    /** Puts rich text together in code. It reads no markup. */
    sealed interface Builder permits StyledTextBuilder {
        Builder add(CharSequence text);

        Builder add(CharSequence text, TextStyle style);

        Builder add(RichText text);

        /** Adds a picture at its own size, centred on the line. */
        Builder add(SpriteFrame picture);

        Builder add(SpriteFrame picture, float width, float height);

        /** Applies a style to all that is added until the matching {@link #end}. */
        Builder begin(TextStyle style);

        /**
         * Ends the style that was begun last.
         *
         * @throws IllegalStateException if there is none
         */
        Builder end();

        RichText build();
    }
}
