package dev.copra.samples.stress;

import dev.copra.input.Key;
import dev.copra.input.KeyPressed;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.GradientRect;
import dev.copra.nodes.Label;
import dev.copra.nodes.TapButton;
import dev.copra.scene.Scene;

/** The fountain and its controls. */
final class StressScene extends Scene {
    private static final int BATCH = 1_000;
    private static final int BAR_HEIGHT = 84;
    private static final float MIDDLE = Stress.WIDTH / 2f;
    private static final Color INK = Color.rgb(0x1B1235);

    private final Fountain fountain;
    private final Readout readout = new Readout();

    StressScene(int mostFruit) {
        fountain = new Fountain(mostFruit);
        addChild(new GradientRect(Stress.WIDTH, Stress.HEIGHT, INK, Color.rgb(0x553A8E)))
                .onTap(touch -> change(BATCH));
        addChild(fountain).setPosition(MIDDLE, BAR_HEIGHT - 20);
        addChild(readout).setPosition(MIDDLE, Stress.HEIGHT - 34);
        // The bar takes the taps that just miss a button.
        addChild(new ColorRect(Stress.WIDTH, BAR_HEIGHT, INK)).onTap(touch -> {});

        addControl(0, -100 * BATCH, Key.PAGE_DOWN);
        addControl(1, -10 * BATCH, Key.LEFT);
        addControl(2, -BATCH, Key.DOWN);
        addControl(3, BATCH, Key.UP);
        addControl(4, 10 * BATCH, Key.RIGHT);
        addControl(5, 100 * BATCH, Key.PAGE_UP);

        Label hint = addChild(new Label("Tap the sky for more, or use the arrows, Page Up and Page Down", 13));
        hint.setTextColor(Color.rgb(0xB5A6DE));
        hint.setPosition(MIDDLE, 15);
        change(BATCH);
    }

    private void addControl(int column, int by, Key key) {
        StringBuilder text = Readout.appendGrouped(new StringBuilder(by < 0 ? "−" : "+"), Math.abs(by));
        TapButton button = addChild(new TapButton(text.toString(), 18, () -> change(by)));
        button.setBackgroundColor(Color.rgb(by < 0 ? 0xC9455F : 0x1F8A78));
        button.setContentSize(136, 40);
        button.setPosition(MIDDLE + (column - 2.5f) * 148, 52);
        // Unlike onKey, this hears a held key repeat.
        on(KeyPressed.class, press -> {
            if (press.key() == key) {
                change(by);
            }
        });
    }

    private void change(int by) {
        fountain.change(by);
        readout.showCount(fountain.count());
    }
}
