package dev.copra.samples.counting;

import dev.copra.math.Vec2;
import dev.copra.scene.Sprite;
import java.util.ArrayList;
import java.util.List;

/**
 * What is carried to a guest in one go. A dish suits a guest when their portions are equal.
 *
 * @param onPlate whether the pieces lie on a plate, like the spots of a die, rather than being a single loose one
 */
record Portion(String food, int pieces, boolean onPlate) {
    static final int MOST_ON_A_PLATE = 6;

    static Portion loose(String food) {
        return new Portion(food, 1, false);
    }

    static Portion plate(String food, int pieces) {
        return new Portion(food, pieces, true);
    }

    /** Its children are the pieces, if it is on a plate. */
    Sprite picture() {
        return onPlate ? withSpots(Look.sprite("plate"), food, pieces > 4 ? 0.5f : 0.6f) : Look.sprite(food);
    }

    /** Shows what belongs here with no words: a pale copy of a loose piece, or a dot for each piece on a plate. */
    Sprite mat() {
        Sprite mat = Look.sprite("mat");
        if (onPlate) {
            return withSpots(mat, "dot", 0.46f);
        }
        Sprite ghost = Nodes.addCentred(mat, Look.sprite(food));
        ghost.setScale(0.8f);
        ghost.setOpacity(90);
        return mat;
    }

    @Override
    public String toString() {
        return pieces + " " + food;
    }

    private Sprite withSpots(Sprite base, String picture, float scale) {
        float size = base.getWidth();
        for (Vec2 spot : spots()) {
            Sprite piece = base.addChild(Look.sprite(picture));
            piece.setPosition(size / 2 + size * spot.x(), size / 2 + size * spot.y());
            piece.setScale(scale);
        }
        return base;
    }

    /** In fractions of the plate's width, from its middle. */
    private List<Vec2> spots() {
        List<Vec2> spots = new ArrayList<>();
        for (int i = 0; i < pieces; i++) {
            spots.add(
                    switch (pieces) {
                        case 3 -> i == 0 ? new Vec2(0, 0.2f) : new Vec2(Nodes.inRow(i - 1, 2, 0.38f), -0.13f);
                        case 5 -> i == 4 ? Vec2.ZERO : Nodes.inRows(i, 4, 2, 0.42f, 0.42f);
                        case 6 -> Nodes.inRows(i, 6, 3, 0.27f, 0.32f);
                        default -> Nodes.inRows(i, pieces, 2, 0.36f, 0.36f);
                    });
        }
        return spots;
    }
}
