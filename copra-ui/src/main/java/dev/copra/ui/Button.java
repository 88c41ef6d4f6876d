package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.math.Color;
import dev.copra.nodes.Label;
import dev.copra.scene.Node;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Text, an icon or both, that runs a callback when it is clicked. A finger may slide off and back on before it lifts. */
public final class Button extends Control {
    public static final StyleKey STYLE = StyleKey.of(
            "button", theme -> shaped(theme, theme.filled(theme.palette().control(), theme.radius())));

    /** For the one thing that the player most likely wants. */
    public static final StyleKey PRIMARY =
            StyleKey.of("primary button", theme -> strong(theme, theme.palette().accent()));

    /** For what cannot be undone. */
    public static final StyleKey DANGER =
            StyleKey.of("danger button", theme -> strong(theme, theme.palette().danger()));

    /** Bare until it is hovered or pressed. */
    public static final StyleKey QUIET = StyleKey.of(
            "quiet button",
            theme ->
                    theme.get(STYLE).withSkin(WidgetState.NORMAL, Skin.NONE).withSkin(WidgetState.DISABLED, Skin.NONE));

    private static final int DISABLED_ICON_OPACITY = 100;

    private final Label label;
    private final Runnable action;
    private @Nullable Node icon;

    public Button(CharSequence text, Runnable action) {
        super(STYLE);
        this.action = Objects.requireNonNull(action, "action");
        label = addChild(new Label(text, style().font(), style().fontSize()));
    }

    /** Makes a button of an icon alone, such as a sprite. */
    public Button(Node icon, Runnable action) {
        this("", action);
        setIcon(icon);
    }

    public static Button primary(CharSequence text, Runnable action) {
        Button button = new Button(text, action);
        button.setStyle(PRIMARY);
        return button;
    }

    public Button setText(CharSequence text) {
        label.setText(text);
        invalidateLayout();
        return this;
    }

    public String getText() {
        return label.getText();
    }

    /** Shows a node, at its own size, to the left of the text, or with null none. */
    public Button setIcon(@Nullable Node newIcon) {
        if (icon != null) {
            icon.removeFromParent();
        }
        icon = newIcon == null ? null : addChild(newIcon);
        showLook();
        invalidateLayout();
        return this;
    }

    @Override
    protected void onClick() {
        action.run();
    }

    @Override
    protected float measureWidth() {
        Insets padding = style().padding();
        // An icon alone gets the same margin all round.
        return contentWidth() + (hasText() ? padding.left() + padding.right() : padding.top() + padding.bottom());
    }

    @Override
    protected float measureHeight(float width) {
        float content = Math.max(hasText() ? label.getHeight() : 0, icon == null ? 0 : heightOf(icon, widthOf(icon)));
        return content + style().padding().top() + style().padding().bottom();
    }

    @Override
    protected void layOut() {
        Insets padding = style().padding();
        float left = (getWidth() + padding.left() - padding.right() - contentWidth()) / 2;
        float middle = (getHeight() + padding.bottom() - padding.top()) / 2;
        if (icon != null) {
            float height = heightOf(icon, widthOf(icon));
            place(icon, left, middle - height / 2, widthOf(icon), height);
        }
        place(label, left + contentWidth() - label.getWidth(), middle, label.getWidth(), 0);
    }

    @Override
    protected void onLookChanged() {
        style().applyTo(label, state());
        if (icon != null) {
            icon.setOpacity(isEnabled() ? 255 : DISABLED_ICON_OPACITY);
        }
    }

    private boolean hasText() {
        return !label.getText().isEmpty();
    }

    private float contentWidth() {
        return label.getWidth() + (icon == null ? 0 : widthOf(icon) + (hasText() ? style().gap() : 0));
    }

    private static Style strong(Theme theme, Color color) {
        return shaped(theme, theme.strong(color, theme.radius()));
    }

    private static Style shaped(Theme theme, Style style) {
        return style.withFont(theme.boldFont())
                .withPadding(theme.em(1), theme.em(0.3f))
                .withGap(theme.em(0.4f))
                .withMinSize(theme.controlHeight(), theme.controlHeight());
    }
}
