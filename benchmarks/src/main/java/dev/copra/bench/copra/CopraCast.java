package dev.copra.bench.copra;

import static dev.copra.actions.Actions.fadeIn;
import static dev.copra.actions.Actions.fadeOut;
import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.sequence;

import dev.copra.bench.data.GameMix;
import dev.copra.graphics.BlendMode;
import dev.copra.nodes.Label;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/** Plays game-mix with Copra's nodes. */
final class CopraCast implements GameMix.Cast {
    private static final float FONT_SIZE = 15;

    private final Node root;
    private final CopraArt art;
    private final Node[] layers;
    private final Node[] squads;
    private final BlendMode[] squadBlends;
    private final Sprite[] sprites;
    private final Label[] labels = new Label[GameMix.LABELS];

    CopraCast(Node root, CopraArt art, int size) {
        this.root = root;
        this.art = art;
        layers = new Node[GameMix.layersFor(size)];
        squads = new Node[GameMix.squadsFor(size)];
        squadBlends = new BlendMode[squads.length];
        sprites = new Sprite[size];
    }

    @Override
    public void addLayer(int layer) {
        layers[layer] = root.addChild(new Node());
    }

    @Override
    public void addSquad(int squad, int layer, float x, float y, float anchor, boolean turns, boolean additive) {
        var node = new Node();
        node.setContentSize(GameMix.SQUAD_WIDTH, GameMix.SQUAD_HEIGHT);
        node.setAnchorPoint(anchor, anchor);
        node.setPosition(x, y);
        node.setCascadeOpacity(true);
        squads[squad] = layers[layer].addChild(node);
        squadBlends[squad] = additive ? BlendMode.ADD : BlendMode.NORMAL;
    }

    @Override
    public void putSprite(int sprite, int squad, float x, float y, float anchor, float scale) {
        if (sprites[sprite] != null) {
            sprites[sprite].removeFromParent();
        }
        var node = new Sprite(art.of(sprite));
        node.setAnchorPoint(anchor, anchor);
        node.setPosition(x, y);
        node.setScale(scale);
        node.setBlendMode(squadBlends[squad]);
        sprites[sprite] = squads[squad].addChild(node);
    }

    @Override
    public void fadeForever(int sprite, float secondsEachWay) {
        sprites[sprite].runAction(repeatForever(sequence(fadeOut(secondsEachWay), fadeIn(secondsEachWay))));
    }

    @Override
    public void addLabel(int label, float x, float y, CharSequence text) {
        labels[label] = root.addChild(new Label(text, FONT_SIZE));
        labels[label].setAnchorPoint(0, 0);
        labels[label].setPosition(x, y);
    }

    @Override
    public void moveLayer(int layer, float x, float y) {
        layers[layer].setPosition(x, y);
    }

    @Override
    public void turnSquad(int squad, float degrees) {
        squads[squad].setRotation(degrees);
    }

    @Override
    public void fadeSquad(int squad, int opacity) {
        squads[squad].setOpacity(opacity);
    }

    @Override
    public void moveSprite(int sprite, float x, float y) {
        sprites[sprite].setPosition(x, y);
    }

    @Override
    public void showSprite(int sprite, boolean visible) {
        sprites[sprite].setVisible(visible);
    }

    @Override
    public void rewriteLabel(int label, CharSequence text) {
        labels[label].setText(text);
    }
}
