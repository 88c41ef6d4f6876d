package dev.copra.bench.copra;

import static dev.copra.actions.Actions.moveBy;
import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.rotateBy;
import static dev.copra.actions.Actions.sequence;

import dev.copra.bench.api.Kind;
import dev.copra.bench.api.Scenario;
import dev.copra.bench.data.Art;
import dev.copra.bench.data.Field;
import dev.copra.bench.data.GameMix;
import dev.copra.bench.data.Movers;
import dev.copra.bench.data.Scoreboard;
import dev.copra.bench.data.Spray;
import dev.copra.bench.data.Taps;
import dev.copra.bench.data.Terrain;
import dev.copra.bench.data.Wheels;
import dev.copra.bench.data.World;
import dev.copra.math.Color;
import dev.copra.particles.ParticleEffect;
import dev.copra.scene.Node;
import dev.copra.scene.ParticleEmitter;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.tiled.TileMap;
import dev.copra.time.FloatConsumer;

/** Each scenario as a Copra game. A method builds the scene and returns the game's work for a frame. */
final class CopraScene extends Scene {
    private static final FloatConsumer NOTHING = dt -> {};

    private final Field field = new Field();
    private final CopraArt art;
    private final int size;
    private final FloatConsumer game;

    CopraScene(Scenario scenario) {
        art = new CopraArt(scenario.kind() == Kind.MIXED ? Art.TEXTURES : 1);
        size = scenario.size();
        game = switch (scenario.kind()) {
            case STATIC -> still();
            case MOVING, MIXED -> moving(1);
            case SPARSE -> moving(Field.SPARSE_ONE_IN);
            case SHUFFLED -> shuffled();
            case UPDATE -> selfMoving();
            case ACTIONS -> actions();
            case HIERARCHY -> hierarchy();
            case CHURN -> churn();
            case ZSORT -> zsort();
            case GAME_MIX -> new GameMix(size, new CopraCast(this, art, size))::step;
            case SHEET -> new SheetLoading(this);
            case LABELS -> labels();
            case WORLD -> world();
            case PARTICLES -> spray();
            case STACK -> CopraStack.build(this, art, size);
            case TILES -> tiles();
            case TOUCH, TOUCH_MISS -> listening(new Taps(scenario));
        };
        scheduleUpdate();
    }

    @Override
    protected void update(float dt) {
        if (dt > 0) {
            game.accept(dt);
        }
    }

    private FloatConsumer labels() {
        var board = new Scoreboard(size, new CopraLabels(this, size));
        return dt -> board.step();
    }

    private FloatConsumer still() {
        for (int i = 0; i < size; i++) {
            scatter(i);
        }
        return NOTHING;
    }

    private FloatConsumer moving(int stride) {
        var movers = new Movers(field, size);
        var sprites = new Sprite[size];
        for (int i = 0; i < size; i++) {
            sprites[i] = add(this, i, movers.x[i], movers.y[i]);
        }
        return dt -> {
            for (int i = 0; i < sprites.length; i += stride) {
                movers.advance(i, dt);
                sprites[i].setPosition(movers.x[i], movers.y[i]);
            }
        };
    }

    private FloatConsumer shuffled() {
        FloatConsumer motion = moving(1);
        for (Node sprite : getChildren().toArray(new Node[0])) {
            sprite.setZOrder(field.z());
        }
        return motion;
    }

    private FloatConsumer selfMoving() {
        for (int i = 0; i < size; i++) {
            addChild(BouncingSprite.ofRandomKind(art.of(i), field));
        }
        return NOTHING;
    }

    private FloatConsumer actions() {
        for (int i = 0; i < size; i++) {
            Sprite sprite = scatter(i);
            float seconds = field.seconds();
            sprite.runAction(repeatForever(sequence(
                    moveBy(seconds, Field.ACTION_DISTANCE, 0),
                    rotateBy(seconds, Field.ACTION_TURN),
                    moveBy(seconds, -Field.ACTION_DISTANCE, 0))));
        }
        return NOTHING;
    }

    private FloatConsumer hierarchy() {
        var wheels = new Wheels(size);
        var groups = new Node[wheels.x.length];
        for (int wheel = 0; wheel < groups.length; wheel++) {
            groups[wheel] = addChild(new Node());
            groups[wheel].setPosition(wheels.x[wheel], wheels.y[wheel]);
        }
        for (int i = 0; i < size; i++) {
            add(groups[i / Wheels.SPRITES_EACH], i, wheels.offsetX[i], wheels.offsetY[i]);
        }
        return dt -> {
            for (int wheel = 0; wheel < groups.length; wheel++) {
                groups[wheel].setRotation(wheels.turn(wheel, dt));
            }
        };
    }

    private FloatConsumer churn() {
        var sprites = new Sprite[size];
        for (int i = 0; i < size; i++) {
            sprites[i] = scatter(i);
        }
        return dt -> {
            for (int left = size / Field.CHURN_ONE_IN; left > 0; left--) {
                int i = field.below(size);
                sprites[i].removeFromParent();
                sprites[i] = scatter(i);
            }
        };
    }

    private FloatConsumer zsort() {
        var sprites = new Sprite[size];
        for (int i = 0; i < size; i++) {
            sprites[i] = scatter(i);
            sprites[i].setZOrder(field.z());
        }
        return dt -> {
            for (int left = size / Field.ZSORT_ONE_IN; left > 0; left--) {
                sprites[field.below(size)].setZOrder(field.z());
            }
        };
    }

    private FloatConsumer world() {
        var world = new World();
        Node scenery = addChild(new Node());
        scenery.setPosition(-world.viewLeft(), -world.viewBottom());
        for (int i = 0; i < size; i++) {
            add(scenery, i, world.randomX(), world.randomY());
        }
        return dt -> {
            world.scroll(dt);
            scenery.setPosition(-world.viewLeft(), -world.viewBottom());
        };
    }

    private FloatConsumer spray() {
        ParticleEffect effect = ParticleEffect.builder()
                .frame(art.of(0))
                .maxParticles(size)
                .rate(Float.POSITIVE_INFINITY)
                .life((Spray.LONGEST_LIFE + Spray.SHORTEST_LIFE) / 2, (Spray.LONGEST_LIFE - Spray.SHORTEST_LIFE) / 2)
                .direction(0, 180)
                .speed((Spray.FASTEST + Spray.SLOWEST) / 2, (Spray.FASTEST - Spray.SLOWEST) / 2)
                .gravity(0, -Spray.GRAVITY)
                .startSize(Art.SPRITE_SIZE, 0)
                .endSize(Spray.END_SIZE, 0)
                .endColor(Color.rgb(Spray.END_RGB).withAlpha(0))
                .build();
        addChild(new ParticleEmitter(effect)).setNormalizedPosition(0.5f, 0.5f);
        return NOTHING;
    }

    private FloatConsumer tiles() {
        var terrain = new Terrain(size);
        TileMap map = addChild(new TileMap(TerrainAssets.MAP));
        map.setSmooth(false);
        return dt -> {
            terrain.scroll();
            map.setPosition(-terrain.viewLeft(), -terrain.viewBottom());
        };
    }

    private FloatConsumer listening(Taps taps) {
        for (int i = 0; i < size; i++) {
            Sprite sprite = add(this, i, taps.x[i], taps.y[i]);
            sprite.onTap(touch -> sprite.setColor(Color.RED));
        }
        return NOTHING;
    }

    private Sprite scatter(int i) {
        return add(this, i, field.x(), field.y());
    }

    private Sprite add(Node parent, int i, float x, float y) {
        var sprite = new Sprite(art.of(i));
        sprite.setPosition(x, y);
        return parent.addChild(sprite);
    }
}
