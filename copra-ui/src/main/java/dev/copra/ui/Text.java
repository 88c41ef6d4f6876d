package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.nodes.Label;
import dev.copra.text.RichText;
import dev.copra.text.TextAlignment;
import dev.copra.text.TextOverflow;
import java.util.function.Consumer;

/** Words that wrap to the width that they are given. They start at the side where reading does, and are centred in any spare height. */
public final class Text extends Widget {
    public static final StyleKey BODY = StyleKey.of("text", Theme::plain);

    public static final StyleKey TITLE = StyleKey.of(
            "title", theme -> theme.get(BODY).withFont(theme.boldFont()).withFontSize(theme.em(1.4f)));

    public static final StyleKey CAPTION = StyleKey.of(
            "caption",
            theme -> theme.get(BODY).withColor(theme.palette().mutedText()).withFontSize(theme.em(0.8f)));

    private static final float NARROWEST_IN_EMS = 4;

    private final Label label;
    private boolean rich;

    public Text(CharSequence text) {
        this(text, BODY);
    }

    public Text(CharSequence text, StyleKey styleKey) {
        super(styleKey);
        label = addChild(new Label(text, style().font(), style().fontSize()));
        label.setAlignment(TextAlignment.START);
    }

    public static Text title(CharSequence text) {
        return new Text(text, TITLE);
    }

    public static Text caption(CharSequence text) {
        return new Text(text, CAPTION);
    }

    public Text setText(CharSequence text) {
        if (rich || !label.getText().contentEquals(text)) {
            rich = false;
            label.setText(text);
            invalidateLayout();
        }
        return this;
    }

    /** Shows rich text, whose styles depart from the widget's. */
    public Text setRichText(RichText text) {
        label.setRichText(text);
        rich = true;
        invalidateLayout();
        return this;
    }

    /** Calls back with the target of a link in rich text when it is tapped. */
    public Text onLink(Consumer<String> listener) {
        label.onLink(listener);
        return this;
    }

    /** Ends the text with an ellipsis after this many lines, or with 0 never. */
    public Text setMaxLines(int count) {
        label.setMaxLines(count);
        label.setOverflow(count == 0 ? TextOverflow.VISIBLE : TextOverflow.ELLIPSIS);
        invalidateLayout();
        return this;
    }

    public String getText() {
        return label.getText();
    }

    public Text setAlignment(TextAlignment alignment) {
        label.setAlignment(alignment);
        return this;
    }

    @Override
    protected float measureWidth() {
        float width = label(0).getWidth();
        layOut();
        return width + sides();
    }

    @Override
    protected float measureMinWidth() {
        return NARROWEST_IN_EMS * style().fontSize();
    }

    @Override
    protected float measureHeight(float width) {
        float height = label(Math.max(1, width - sides())).getHeight();
        layOut();
        return height + style().padding().top() + style().padding().bottom();
    }

    @Override
    protected void layOut() {
        Insets padding = style().padding();
        float width = Math.max(0, getWidth() - sides());
        place(label(width), padding.left(), padding.bottom(), width, getHeight() - padding.top() - padding.bottom());
    }

    @Override
    protected void onLookChanged() {
        style().applyTo(label, state());
    }

    private float sides() {
        return style().padding().left() + style().padding().right();
    }

    /** Returns the label, wrapped to a width or with 0 not at all. Whoever measures with it must lay it out again. */
    private Label label(float width) {
        if (label.getDimensions().width() != width) {
            label.setDimensions(width, 0);
        }
        return label;
    }
}
