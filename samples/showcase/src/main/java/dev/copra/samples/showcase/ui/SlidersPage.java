package dev.copra.samples.showcase.ui;

import dev.copra.scene.Sprite;
import dev.copra.ui.Anchors;
import dev.copra.ui.Grid;
import dev.copra.ui.Panel;
import dev.copra.ui.Row;
import dev.copra.ui.Slider;
import dev.copra.ui.Text;

/** Sliders that turn and scale a sprite. */
final class SlidersPage extends UiPage {
    SlidersPage() {
        var coconut = new Sprite("coconut.png");
        var angle = new Text("0°");
        var size = new Text("100%");
        var turning = new Slider(-180, 180, 0).onChange(degrees -> {
            coconut.setRotation(degrees);
            angle.setText(Math.round(degrees) + "°");
        });
        var scaling = new Slider(25, 125, 100).setStep(25).onChange(percent -> {
            coconut.setScale(percent / 100);
            size.setText(Math.round(percent) + "%");
        });
        var sliders = new Grid(
                3,
                new Text("Smooth"),
                turning,
                angle.setFixedWidth(64),
                new Text("In steps"),
                scaling,
                size,
                new Text("Disabled"),
                new Slider(0.3f).setEnabled(false));
        screen.addChild(
                new Row(new Panel(Text.title("Sliders"), sliders), new Anchors(coconut).setFixedSize(260, 260)));
    }
}
