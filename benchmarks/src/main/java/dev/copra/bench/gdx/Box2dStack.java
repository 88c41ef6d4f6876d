package dev.copra.bench.gdx;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.EdgeShape;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.utils.SharedLibraryLoader;
import dev.copra.bench.data.Art;
import dev.copra.bench.data.Pyramids;

/** {@link Pyramids} on libGDX's native Box2D, in metres, with each body's pose copied to an actor. */
final class Box2dStack implements Game {
    private static final String LIBRARY = "gdx-box2d";

    /** Box2D wraps each shape in a skin of this thickness, which is taken off to give boxes of the same size. */
    private static final float SKIN = 0.01f;

    private final World world;
    private final Body[] bodies;
    private final Image[] images;

    Box2dStack(Group root, GdxArt art, int size) {
        if (!SharedLibraryLoader.isLoaded(LIBRARY)) {
            GdxHost.loadNatives(LIBRARY);
            SharedLibraryLoader.setLoaded(LIBRARY);
        }
        world = new World(new Vector2(0, Pyramids.GRAVITY / Pyramids.METRE), false);
        var floor = new EdgeShape();
        float top = Pyramids.FLOOR / Pyramids.METRE - SKIN;
        floor.set(0, top, Pyramids.floorEnd(size) / Pyramids.METRE, top);
        world.createBody(new BodyDef()).createFixture(floor, 0).setFriction(Pyramids.FRICTION);
        floor.dispose();

        var box = new PolygonShape();
        box.setAsBox(0.5f - SKIN, 0.5f - SKIN);
        var definition = new BodyDef();
        definition.type = BodyDef.BodyType.DynamicBody;
        bodies = new Body[size];
        images = new Image[size];
        for (int i = 0; i < size; i++) {
            definition.position.set(Pyramids.x(i), Pyramids.y(i)).scl(1 / Pyramids.METRE);
            bodies[i] = world.createBody(definition);
            bodies[i].createFixture(box, 1).setFriction(Pyramids.FRICTION);
            images[i] = new Image(art.drawable(i));
            images[i].setOrigin(Art.HALF, Art.HALF);
            root.addActor(images[i]);
        }
        box.dispose();
        placeActors();
    }

    @Override
    public void step(float dt) {
        world.step(dt, Pyramids.VELOCITY_ITERATIONS, Pyramids.POSITION_ITERATIONS);
        placeActors();
    }

    private void placeActors() {
        for (int i = 0; i < bodies.length; i++) {
            Vector2 center = bodies[i].getPosition();
            images[i].setPosition(center.x * Pyramids.METRE - Art.HALF, center.y * Pyramids.METRE - Art.HALF);
            images[i].setRotation(bodies[i].getAngle() * MathUtils.radiansToDegrees);
        }
    }
}
