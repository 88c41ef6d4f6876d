package dev.copra.samples.showcase.saves;

import dev.copra.nodes.Label;
import dev.copra.nodes.TapButton;
import dev.copra.scene.Director;
import dev.copra.scene.Languages;
import dev.copra.scene.Scene;
import dev.copra.translations.Translations;

/** Labels that follow the language, with its plurals and its way of writing numbers. */
final class TranslationsPage extends Scene {
    private final Languages languages = Director.current().languages();
    private final Translations strings = Translations.load("saves/strings");

    TranslationsPage() {
        line(410, 40, "greeting", "Ada");
        line(335, 26, "coconuts", 1);
        line(290, 26, "coconuts", 3);
        line(245, 26, "coconuts", 25);
        line(180, 26, "distance", 12345.6);

        addChild(new TapButton("English", () -> languages.choose("en"))).setPosition(180, 70);
        addChild(new TapButton("Deutsch", () -> languages.choose("de"))).setPosition(380, 70);
        addChild(new TapButton("Polski", () -> languages.choose("pl"))).setPosition(580, 70);
        addChild(new TapButton("System", () -> languages.choose(null))).setPosition(780, 70);
    }

    private void line(float y, float size, String key, Object argument) {
        Label label = addChild(new Label("", size));
        label.setPosition(480, y);
        languages.watch(label, () -> label.setText(strings.format(key, argument)));
    }
}
