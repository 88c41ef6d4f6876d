package dev.copra.samples.platformer;

import dev.copra.ui.Align;
import dev.copra.ui.Image;
import dev.copra.ui.Row;
import java.util.ArrayList;
import java.util.List;

/** A level's stars, with those that are found lit. */
final class Stars extends Row {
    private final List<Image> stars = new ArrayList<>();

    Stars(int found, float size) {
        setGap(0);
        setJustify(Align.CENTER);
        for (int i = 0; i < Score.STARS_IN_A_LEVEL; i++) {
            Image star = addChild(new Image(Look.icon("star-empty")));
            star.setFixedSize(size, size);
            stars.add(star);
        }
        setFound(found);
    }

    void setFound(int found) {
        for (int i = 0; i < stars.size(); i++) {
            stars.get(i).setFrame(Look.icon(i < found ? "star" : "star-empty"));
        }
    }
}
