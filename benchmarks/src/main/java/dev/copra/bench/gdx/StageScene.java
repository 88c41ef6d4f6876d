package dev.copra.bench.gdx;

import static com.badlogic.gdx.scenes.scene2d.actions.Actions.forever;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.moveBy;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.rotateBy;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.sequence;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.utils.ClickListener;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import dev.copra.bench.api.Contender;
import dev.copra.bench.api.Kind;
import dev.copra.bench.api.Scenario;
import dev.copra.bench.data.Art;
import dev.copra.bench.data.Field;
import dev.copra.bench.data.GameMix;
import dev.copra.bench.data.Movers;
import dev.copra.bench.data.Scoreboard;
import dev.copra.bench.data.Taps;
import dev.copra.bench.data.Wheels;
import dev.copra.bench.data.World;
import java.util.Comparator;

/**
 * Each scenario as a scene2d game. A method builds the scene and returns the game's work for a frame. An actor is placed
 * by its corner, and turns anticlockwise.
 */
final class StageScene {
    private static final Game NOTHING = dt -> {};
    private static final Comparator<Actor> BY_Z = (a, b) -> Integer.compare(((Layered) a).z, ((Layered) b).z);

    private final Field field = new Field();
    private final Group root;
    private final GdxArt art;
    private final int size;

    private StageScene(Scenario scenario, Group root) {
        this.root = root;
        art = new GdxArt(scenario.kind() == Kind.MIXED ? Art.TEXTURES : 1);
        size = scenario.size();
    }

    static Game build(Scenario scenario, Stage stage) {
        var scene = new StageScene(scenario, stage.getRoot());
        return switch (scenario.kind()) {
            case STATIC -> scene.still();
            case MOVING, MIXED -> scene.moving(1, false);
            case SPARSE -> scene.moving(Field.SPARSE_ONE_IN, false);
            case SHUFFLED -> scene.shuffled();
            case UPDATE -> scene.selfMoving();
            case ACTIONS -> scene.actions();
            case HIERARCHY -> scene.hierarchy();
            case CHURN -> scene.churn();
            case ZSORT -> scene.zsort();
            case GAME_MIX -> new GameMix(scene.size, new StageCast(scene.root, scene.art, scene.size))::step;
            case SHEET -> new AtlasLoading(scene.root, scene.size);
            case LABELS -> scene.labels();
            case WORLD -> scene.world(stage);
            case PARTICLES -> scene.spray();
            case STACK -> new Box2dStack(scene.root, scene.art, scene.size);
            case TILES -> new GdxTerrain(scene.size, scene.art).onStage(stage);
            case TOUCH, TOUCH_MISS -> scene.listening(new Taps(scenario));
        };
    }

    private Game labels() {
        var board = new Scoreboard(size, new StageLabels(root, size));
        return dt -> board.step();
    }

    private Game still() {
        for (int i = 0; i < size; i++) {
            scatter(image(i));
        }
        return NOTHING;
    }

    private Game moving(int stride, boolean layered) {
        var movers = new Movers(field, size);
        var images = new Image[size];
        for (int i = 0; i < size; i++) {
            images[i] = add(root, layered ? new Layered(art.drawable(i)) : image(i), movers.x[i], movers.y[i]);
        }
        return dt -> {
            for (int i = 0; i < images.length; i += stride) {
                movers.advance(i, dt);
                images[i].setPosition(movers.x[i] - Art.HALF, movers.y[i] - Art.HALF);
            }
        };
    }

    private Game shuffled() {
        Game motion = moving(1, true);
        for (Actor actor : root.getChildren()) {
            ((Layered) actor).z = field.z();
        }
        root.getChildren().sort(BY_Z);
        return motion;
    }

    private Game selfMoving() {
        for (int i = 0; i < size; i++) {
            root.addActor(BouncingImage.ofRandomKind(art.drawable(i), field));
        }
        return NOTHING;
    }

    private Game actions() {
        for (int i = 0; i < size; i++) {
            Image image = scatter(image(i));
            image.setOrigin(Art.HALF, Art.HALF);
            float seconds = field.seconds();
            image.addAction(forever(sequence(
                    moveBy(Field.ACTION_DISTANCE, 0, seconds),
                    rotateBy(-Field.ACTION_TURN, seconds),
                    moveBy(-Field.ACTION_DISTANCE, 0, seconds))));
        }
        return NOTHING;
    }

    private Game hierarchy() {
        var wheels = new Wheels(size);
        var groups = new Group[wheels.x.length];
        for (int wheel = 0; wheel < groups.length; wheel++) {
            groups[wheel] = new Group();
            groups[wheel].setPosition(wheels.x[wheel], wheels.y[wheel]);
            root.addActor(groups[wheel]);
        }
        for (int i = 0; i < size; i++) {
            add(groups[i / Wheels.SPRITES_EACH], image(i), wheels.offsetX[i], wheels.offsetY[i]);
        }
        return dt -> {
            for (int wheel = 0; wheel < groups.length; wheel++) {
                groups[wheel].setRotation(-wheels.turn(wheel, dt));
            }
        };
    }

    private Game churn() {
        var images = new Image[size];
        for (int i = 0; i < size; i++) {
            images[i] = scatter(image(i));
        }
        return dt -> {
            for (int left = size / Field.CHURN_ONE_IN; left > 0; left--) {
                int i = field.below(size);
                images[i].remove();
                images[i] = scatter(image(i));
            }
        };
    }

    private Game zsort() {
        var images = new Layered[size];
        for (int i = 0; i < size; i++) {
            images[i] = scatter(new Layered(art.drawable(i)));
            images[i].z = field.z();
        }
        root.getChildren().sort(BY_Z);
        return dt -> {
            for (int left = size / Field.ZSORT_ONE_IN; left > 0; left--) {
                images[field.below(size)].z = field.z();
            }
            root.getChildren().sort(BY_Z);
        };
    }

    private Game world(Stage stage) {
        var world = new World();
        var scenery = new Group() {
            @Override
            public void act(float dt) {
                // Scenery does nothing, so visiting it would be waste.
            }
        };
        var view = new Rectangle(0, 0, Contender.WIDTH, Contender.HEIGHT);
        scenery.setTransform(false);
        scenery.setCullingArea(view);
        root.addActor(scenery);
        for (int i = 0; i < size; i++) {
            add(scenery, image(i), world.randomX(), world.randomY());
        }
        Game scroll = dt -> {
            world.scroll(dt);
            view.setPosition(world.viewLeft(), world.viewBottom());
            stage.getCamera().position.set(view.x + view.width / 2, view.y + view.height / 2, 0);
        };
        scroll.step(0);
        return scroll;
    }

    private Game spray() {
        root.addActor(new SprayActor(art.region(0), size));
        return NOTHING;
    }

    private Game listening(Taps taps) {
        for (int i = 0; i < size; i++) {
            add(root, image(i), taps.x[i], taps.y[i]).addListener(new ClickListener() {
                @Override
                public void clicked(InputEvent event, float x, float y) {
                    event.getListenerActor().setColor(Color.RED);
                }
            });
        }
        return NOTHING;
    }

    private Image image(int i) {
        return new Image(art.drawable(i));
    }

    private <T extends Actor> T scatter(T actor) {
        return add(root, actor, field.x(), field.y());
    }

    private static <T extends Actor> T add(Group parent, T actor, float centerX, float centerY) {
        actor.setPosition(centerX - Art.HALF, centerY - Art.HALF);
        parent.addActor(actor);
        return actor;
    }

    /** scene2d has no z, so games add one and sort the children by it. */
    private static final class Layered extends Image {
        int z;

        Layered(Drawable drawable) {
            super(drawable);
        }
    }
}
