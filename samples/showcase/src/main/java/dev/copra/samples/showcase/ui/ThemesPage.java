package dev.copra.samples.showcase.ui;

import dev.copra.graphics.Insets;
import dev.copra.graphics.SpriteFrame;
import dev.copra.samples.showcase.Look;
import dev.copra.sheets.SpriteSheet;
import dev.copra.ui.Align;
import dev.copra.ui.Button;
import dev.copra.ui.CheckBox;
import dev.copra.ui.Panel;
import dev.copra.ui.ProgressBar;
import dev.copra.ui.Row;
import dev.copra.ui.Skin;
import dev.copra.ui.Slider;
import dev.copra.ui.Spacer;
import dev.copra.ui.Text;
import dev.copra.ui.Theme;
import dev.copra.ui.Toggle;
import dev.copra.ui.Widget;

/** One form in three themes. */
final class ThemesPage extends UiPage {
    ThemesPage() {
        SpriteFrame art = SpriteSheet.load("sheets/things.plist").frame("panel.png");
        Skin card = Skin.nineSlice(art.withInsets(new Insets(30)));
        Theme own = Theme.light()
                .withAccent(Look.CORAL)
                .withRadius(4)
                .with(Panel.STYLE, style -> style.withSkin(card).withPadding(36, 32));
        screen.addChild(
                new Row(form("Dark", Theme.dark()), form("Light", Theme.light().withRadius(20)), form("Your own", own))
                        .setAlignItems(Align.FILL)
                        .setGap(24));
    }

    private static Widget form(String name, Theme theme) {
        var progress = new ProgressBar(0.6f);
        var slider = new Slider(0.6f).onChange(progress::setProgress);
        var buttons = new Row(
                new Button(
                                "Empty",
                                () -> progress.setProgress(slider.setValue(0).getValue()))
                        .grow(),
                Button.primary(
                                "Fill",
                                () -> progress.setProgress(slider.setValue(1).getValue()))
                        .grow());
        var panel = new Panel(
                Text.title(name),
                new Toggle("Sound", true),
                new CheckBox("Subtitles", true),
                slider,
                progress,
                new Spacer().setFixedHeight(4),
                buttons);
        return panel.setFixedWidth(290).setTheme(theme);
    }
}
