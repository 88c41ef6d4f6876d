package dev.copra.samples.showcase.text;

import static dev.copra.actions.Actions.*;

import dev.copra.math.Color;
import dev.copra.math.Ease;
import dev.copra.nodes.Label;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.text.Font;

final class LabelsPage extends Scene {
    LabelsPage() {
        Font font = getDirector().fonts().defaultFont();
        add("Regular", font, 130, 410);
        add("Bold", font.bold(), 360, 410);
        add("Italic", font.italic(), 580, 410);
        add("Spaced", font, 810, 410).setLetterSpacing(10);

        add("Outline", font.bold(), 170, 290).setOutline(4, Look.CORAL);
        add("Shadow", font.bold(), 480, 290).setShadow(3, -4, Look.VIOLET);
        Label hollow = add("Hollow", font.bold(), 790, 290);
        hollow.setTextColor(Color.CLEAR);
        hollow.setOutline(2, Look.LEAF);

        Label fading = add("Fading", font.bold(), 240, 140);
        fading.setFontSize(72);
        fading.setTextColor(Look.GOLD);
        fading.setOutline(7, Look.SKY);
        fading.runAction(repeatForever(sequence(fadeTo(1.2f, 40), fadeTo(1.2f, 255))));
        addChild(Look.caption("No outline shows through the letters", 240, 45));

        Label growing = add("Sharp", font.bold(), 700, 140);
        growing.setFontSize(12);
        growing.runAction(repeatForever(sequence(
                scaleTo(0.6f, 9).ease(Ease.SINE_IN_OUT),
                delay(1),
                scaleTo(0.6f, 1).ease(Ease.SINE_IN_OUT))));
        addChild(Look.caption("A font size of 12, scaled", 700, 45));
    }

    private Label add(String text, Font font, float x, float y) {
        Label label = addChild(new Label(text, font, 48));
        label.setTextColor(Look.TEXT);
        label.setPosition(x, y);
        return label;
    }
}
