package dev.copra.bench.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import dev.copra.bench.data.Scoreboard;

/** A scoreboard of scene2d's labels, in libGDX's own bitmap font. */
final class StageLabels implements Scoreboard.Labels {
    private final Label.LabelStyle style = new Label.LabelStyle(new BitmapFont(), Color.WHITE);
    private final Group root;
    private final Label[] labels;

    StageLabels(Group root, int size) {
        this.root = root;
        labels = new Label[size];
    }

    @Override
    public void add(int label, float x, float y, CharSequence text) {
        labels[label] = new Label(text, style);
        labels[label].setPosition(x, y);
        root.addActor(labels[label]);
    }

    @Override
    public void rewrite(int label, CharSequence text) {
        labels[label].setText(text);
    }
}
