package dev.copra.bench.gdx;

import static com.badlogic.gdx.scenes.scene2d.actions.Actions.fadeIn;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.fadeOut;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.forever;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.sequence;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import dev.copra.bench.data.GameMix;

/** Plays game-mix with scene2d's actors. Only the groups that turn have a transform, since each flushes the batch. */
final class StageCast implements GameMix.Cast {
    private final Label.LabelStyle style = new Label.LabelStyle(new BitmapFont(), Color.WHITE);
    private final Group root;
    private final GdxArt art;
    private final Group[] layers;
    private final Group[] squads;
    private final Image[] sprites;
    private final Label[] labels = new Label[GameMix.LABELS];

    StageCast(Group root, GdxArt art, int size) {
        this.root = root;
        this.art = art;
        layers = new Group[GameMix.layersFor(size)];
        squads = new Group[GameMix.squadsFor(size)];
        sprites = new Image[size];
    }

    @Override
    public void addLayer(int layer) {
        layers[layer] = new Group();
        layers[layer].setTransform(false);
        root.addActor(layers[layer]);
    }

    @Override
    public void addSquad(int squad, int layer, float x, float y, float anchor, boolean turns, boolean additive) {
        Group group = additive ? new AdditiveGroup() : new Group();
        group.setTransform(turns);
        group.setOrigin(anchor * GameMix.SQUAD_WIDTH, anchor * GameMix.SQUAD_HEIGHT);
        place(group, x, y);
        layers[layer].addActor(group);
        squads[squad] = group;
    }

    @Override
    public void putSprite(int sprite, int squad, float x, float y, float anchor, float scale) {
        if (sprites[sprite] != null) {
            sprites[sprite].remove();
        }
        var image = new Image(art.drawable(sprite));
        image.setOrigin(anchor * image.getWidth(), anchor * image.getHeight());
        image.setScale(scale);
        place(image, x, y);
        squads[squad].addActor(image);
        sprites[sprite] = image;
    }

    @Override
    public void fadeForever(int sprite, float secondsEachWay) {
        sprites[sprite].addAction(forever(sequence(fadeOut(secondsEachWay), fadeIn(secondsEachWay))));
    }

    @Override
    public void addLabel(int label, float x, float y, CharSequence text) {
        labels[label] = new Label(text, style);
        labels[label].setPosition(x, y);
        root.addActor(labels[label]);
    }

    @Override
    public void moveLayer(int layer, float x, float y) {
        layers[layer].setPosition(x, y);
    }

    @Override
    public void turnSquad(int squad, float degrees) {
        squads[squad].setRotation(-degrees);
    }

    @Override
    public void fadeSquad(int squad, int opacity) {
        squads[squad].getColor().a = opacity / 255f;
    }

    @Override
    public void moveSprite(int sprite, float x, float y) {
        place(sprites[sprite], x, y);
    }

    @Override
    public void showSprite(int sprite, boolean visible) {
        sprites[sprite].setVisible(visible);
    }

    @Override
    public void rewriteLabel(int label, CharSequence text) {
        labels[label].setText(text);
    }

    private static void place(Actor actor, float originX, float originY) {
        actor.setPosition(originX - actor.getOriginX(), originY - actor.getOriginY());
    }

    /** Changes the blend function once for all its children. */
    private static final class AdditiveGroup extends Group {
        @Override
        public void draw(Batch batch, float parentAlpha) {
            batch.setBlendFunction(GL20.GL_SRC_ALPHA, GL20.GL_ONE);
            super.draw(batch, parentAlpha);
            batch.setBlendFunction(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
        }
    }
}
