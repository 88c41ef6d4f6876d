package dev.copra.text.internal;

import dev.copra.math.Color;
import java.util.Map;

/** One tag of rich text, with the meaning that Cocos2d-x gives it. A fault throws {@link IllegalArgumentException}. */
final class MarkupTag {
    private static final float SMALL = 0.8f;
    private static final float BIG = 1.25f;
    private static final float MAX_LENGTH = 10_000;

    private final String name;

    /** Each is removed as it is read, so that what is left is unknown. */
    private final Map<String, String> attributes;

    MarkupTag(String name, Map<String, String> attributes) {
        this.name = name;
        this.attributes = attributes;
    }

    /** Tells whether a tag lasts until it is closed. */
    static boolean encloses(String name) {
        return !name.equals("br") && !name.equals("img");
    }

    void addTo(StyledTextBuilder out) {
        switch (name) {
            case "br" -> out.add("\n");
            case "img" -> {
                String path = required("src");
                out.addPicture(fonts -> fonts.picture(path), length("width", 0, 0), length("height", 0, 0));
            }
            default -> out.begin(style(Style.plain()));
        }
        if (!attributes.isEmpty()) {
            throw new IllegalArgumentException(
                    "<" + name + "> does not take " + attributes.keySet() + ". Remove that.");
        }
    }

    private Style style(Style plain) {
        return switch (name) {
            case "b", "strong" -> plain.bold();
            case "i", "em" -> plain.italic();
            case "u" -> plain.underline();
            case "del", "s" -> plain.strikethrough();
            case "small" -> plain.scale(SMALL);
            case "big" -> plain.scale(BIG);
            case "font" -> colored(sized(faced(plain)));
            case "a" -> colored(plain.link(required("href")).underline());
            case "outline" -> plain.outline(length("size", 1, 0), color());
            case "shadow" -> {
                // Cocos2d-x takes this, and does not blur either.
                attributes.remove("blurradius");
                yield plain.shadow(
                        length("offsetwidth", 2, -MAX_LENGTH), length("offsetheight", -2, -MAX_LENGTH), color());
            }
            default ->
                throw new IllegalArgumentException("<" + name + "> is not a tag. The tags are b, i, u, del, small,"
                        + " big, font, outline, shadow, a, img and br. To show a \"<\", write &lt;.");
        };
    }

    private Style faced(Style style) {
        String face = attributes.remove("face");
        if (face == null) {
            return style;
        }
        return style.with(pen -> {
            FontStore fonts = pen.font.store;
            pen.font = fonts.own(face.contains(".") ? fonts.load(face) : fonts.system(face));
        });
    }

    private Style sized(Style style) {
        return attributes.containsKey("size") ? style.size(length("size", 0, 1)) : style;
    }

    private Style colored(Style style) {
        return attributes.containsKey("color") ? style.color(color()) : style;
    }

    private Color color() {
        String value = attributes.remove("color");
        if (value == null) {
            return Color.BLACK;
        }
        String digits = value.startsWith("#") ? value.substring(1) : value;
        int perChannel = digits.length() <= 4 ? 1 : 2;
        int[] channels = {-1, -1, -1, 255};
        for (int i = 0;
                digits.length() % perChannel == 0 && digits.length() <= 8 && i * perChannel < digits.length();
                i++) {
            int high = Character.digit(digits.charAt(i * perChannel), 16);
            int low = Character.digit(digits.charAt((i + 1) * perChannel - 1), 16);
            channels[i] = high << 4 | low;
        }
        if ((channels[0] | channels[1] | channels[2] | channels[3]) < 0) {
            throw new IllegalArgumentException("\"" + value + "\" is not a colour. Write #RGB, #RRGGBB or #RRGGBBAA.");
        }
        return new Color(channels[0], channels[1], channels[2], channels[3]);
    }

    private float length(String key, float fallback, float least) {
        String value = attributes.remove(key);
        float length;
        try {
            length = value == null ? fallback : Float.parseFloat(value);
        } catch (NumberFormatException e) {
            length = Float.NaN;
        }
        if (!(length >= least && length <= MAX_LENGTH)) {
            throw new IllegalArgumentException("the " + key + " \"" + value + "\" is not a number from " + (int) least
                    + " to " + (int) MAX_LENGTH + ".");
        }
        return length;
    }

    private String required(String key) {
        String value = attributes.remove(key);
        if (value == null) {
            throw new IllegalArgumentException("<" + name + "> needs its " + key + ".");
        }
        return value;
    }
}
