package dev.copra.ui;

import dev.copra.math.Color;
import dev.copra.scene.Node;

/** A column on a raised card. Touches on it do not reach the game behind. */
public class Panel extends Box {
    public static final StyleKey STYLE = StyleKey.of("panel", theme -> {
        Palette palette = theme.palette();
        return theme.plain()
                .withSkin(Plate.of(palette.surface(), theme.radius() * 1.6f)
                        .withBorder(1, Color.mix(palette.surface(), palette.outline(), 0.4f))
                        .withShadow(theme.em(0.6f), Color.BLACK.withAlpha(28)))
                .withPadding(theme.em(1.2f), theme.em(1.2f));
    });

    public Panel(Node... children) {
        super(STYLE, false, children);
        blockPointer();
    }
}
