package dev.copra.samples.showcase.text;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about fonts and labels, in the order shown. */
public final class TextPages {
    private TextPages() {}

    public static List<Page> all() {
        return List.of(
                Page.of(
                        "Labels",
                        "Outlines and shadows, which fade as one and stay sharp at any scale.",
                        LabelsPage::new),
                Page.of(
                        "Boxes",
                        "Text wraps, aligns, shrinks or ends in an ellipsis as its box changes.",
                        BoxesPage::new),
                Page.of(
                        "Rich text",
                        "Styles, pictures and links. Tap a link. A player's name stays plain.",
                        RichTextPage::new),
                Page.of("Bitmap fonts", "A BMFont with kerning, and a character map.", BitmapFontsPage::new),
                Page.of(
                        "Directions",
                        "Drag across the text to select it. Each word runs its own way.",
                        DirectionsPage::new),
                Page.of("Languages", "What the default font lacks comes from this machine's fonts.", LanguagesPage::new)
                        .withSystemFonts());
    }
}
