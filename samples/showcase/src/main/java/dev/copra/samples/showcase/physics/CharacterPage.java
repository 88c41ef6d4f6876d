package dev.copra.samples.showcase.physics;

import dev.copra.actions.Actions;
import dev.copra.input.Key;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.math.Ease;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.physics.BodyType;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsWorld;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A walker on terrain that is merged from tiles, with one-way ledges and a lift. */
final class CharacterPage extends Scene implements TouchListener {
    private static final int TILE = 40;
    private static final List<String> ROWS = List.of(
            "....................####",
            "......./###L........####",
            "....../#####L.......####",
            "########################");

    private final PhysicsBody hero;
    private @Nullable Touch finger;

    CharacterPage() {
        addComponent(new PhysicsWorld().setGravity(0, -1600).setDebugDraw(true));
        addComponent(PhysicsBody.edgeBox(new Rect(0, 0, 960, 480)));
        addChild(new Node()).addComponent(PhysicsBody.terrain(tiles()));

        for (int i = 0; i < 3; i++) {
            Props.plank(this, 110 + 30 * i, 130 + 90 * i, 130, 10, Look.LEAF)
                    .setDynamic(false)
                    .setOneWay(true);
        }
        PhysicsBody lift = Props.plank(this, 620, 70, 110, 14, Look.SKY).setType(BodyType.KINEMATIC);
        var trip = Actions.moveBy(2, 100, 200).ease(Ease.SINE_IN_OUT);
        lift.getOwner().runAction(Actions.repeatForever(Actions.sequence(trip, trip.reversed())));
        Props.crate(this, 645, 95, 32);

        hero = Props.sprite(this, "coconut.png", 280, 140, 40).addComponent(PhysicsBody.circle());
        onTouch(this);
        scheduleUpdate();
    }

    @Override
    protected void update(float dt) {
        hero.walk((wants(Key.RIGHT, 1, 0) ? 240 : 0) - (wants(Key.LEFT, -1, 0) ? 240 : 0));
        if (hero.isOnGround() && wants(Key.UP, 0, 1)) {
            hero.setVelocityY(600);
        } else if (hero.isOnGround() && wants(Key.DOWN, 0, -1)) {
            hero.dropThrough();
        }
    }

    /** Tells whether a key is down, or a finger is well to one side of the hero. */
    private boolean wants(Key key, int towardsX, int towardsY) {
        Node node = hero.getOwner();
        return getDirector().events().isKeyDown(key)
                || (finger != null
                        && (finger.x() - node.getX()) * towardsX + (finger.y() - node.getY()) * towardsY > 60);
    }

    private static List<List<Vec2>> tiles() {
        List<List<Vec2>> tiles = new ArrayList<>();
        for (int row = 0; row < ROWS.size(); row++) {
            for (int column = 0; column < ROWS.get(row).length(); column++) {
                var bottomLeft = new Vec2(column * TILE, (ROWS.size() - 1 - row) * TILE);
                var bottomRight = bottomLeft.plus(new Vec2(TILE, 0));
                var topRight = bottomLeft.plus(new Vec2(TILE, TILE));
                var topLeft = bottomLeft.plus(new Vec2(0, TILE));
                switch (ROWS.get(row).charAt(column)) {
                    case '#' -> tiles.add(List.of(bottomLeft, bottomRight, topRight, topLeft));
                    case '/' -> tiles.add(List.of(bottomLeft, bottomRight, topRight));
                    case 'L' -> tiles.add(List.of(bottomLeft, bottomRight, topLeft));
                    default -> {}
                }
            }
        }
        return tiles;
    }

    @Override
    public boolean onTouchBegan(Touch touch) {
        finger = touch;
        return true;
    }

    @Override
    public void onTouchMoved(Touch touch) {
        finger = touch;
    }

    @Override
    public void onTouchEnded(Touch touch) {
        finger = null;
    }

    @Override
    public void onTouchCancelled(Touch touch) {
        finger = null;
    }
}
