package dev.copra.bench.gdx;

import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.Affine2;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.copra.bench.api.Contender;
import dev.copra.bench.api.Kind;
import dev.copra.bench.api.Scenario;
import dev.copra.bench.api.StubDriver;
import dev.copra.bench.data.Art;
import dev.copra.bench.data.Field;
import dev.copra.bench.data.Movers;
import dev.copra.bench.data.Wheels;
import org.jspecify.annotations.Nullable;

/** Scenarios as hand-written SpriteBatch loops over arrays, with no scene graph. */
public final class RawContender implements Contender {
    private final Field field = new Field();
    private final SpriteBatch batch;
    private final GdxArt art;
    private final int size;
    private final Game loop;

    /** With no stub it draws on the current GL context. */
    public RawContender(Scenario scenario, @Nullable StubDriver stub) {
        GdxHost.install(stub);
        batch = new SpriteBatch();
        art = new GdxArt(scenario.kind() == Kind.MIXED ? Art.TEXTURES : 1);
        size = scenario.size();
        loop = switch (scenario.kind()) {
            case STATIC -> batched(still());
            case MOVING, MIXED -> batched(moving());
            case ACTIONS -> batched(actions());
            case HIERARCHY -> batched(hierarchy());
            case TILES -> new GdxTerrain(size, art).cached();
            default -> throw new IllegalArgumentException(scenario.name() + " has no raw loop.");
        };
        redraw();
    }

    @Override
    public void step(float dt) {
        ScreenUtils.clear(0, 0, 0, 1);
        loop.step(dt);
    }

    @Override
    public void redraw() {
        step(0);
    }

    @Override
    public void hideText() {}

    @Override
    public void close() {
        batch.dispose();
    }

    private Game batched(Game drawing) {
        return dt -> {
            batch.begin();
            drawing.step(dt);
            batch.end();
        };
    }

    private Game still() {
        float[] x = new float[size];
        float[] y = new float[size];
        for (int i = 0; i < size; i++) {
            x[i] = field.x();
            y[i] = field.y();
        }
        return dt -> {
            for (int i = 0; i < size; i++) {
                draw(i, x[i], y[i]);
            }
        };
    }

    private Game moving() {
        var movers = new Movers(field, size);
        return dt -> {
            for (int i = 0; i < size; i++) {
                movers.advance(i, dt);
                draw(i, movers.x[i], movers.y[i]);
            }
        };
    }

    private Game actions() {
        float[] x = new float[size];
        float[] y = new float[size];
        float[] stepsPerSecond = new float[size];
        for (int i = 0; i < size; i++) {
            x[i] = field.x() - Art.HALF;
            y[i] = field.y() - Art.HALF;
            stepsPerSecond[i] = 1 / field.seconds();
        }
        float[] progress = new float[size];
        float[] startDegrees = new float[size];
        return dt -> {
            for (int i = 0; i < size; i++) {
                float steps = progress[i] + stepsPerSecond[i] * dt;
                if (steps >= 3) {
                    steps -= 3;
                    startDegrees[i] = (startDegrees[i] + Field.ACTION_TURN) % 360;
                }
                progress[i] = steps;
                float out = steps < 1 ? steps : steps < 2 ? 1 : 3 - steps;
                float turned = steps < 1 ? 0 : steps < 2 ? steps - 1 : 1;
                batch.draw(
                        art.region(i),
                        x[i] + out * Field.ACTION_DISTANCE,
                        y[i],
                        Art.HALF,
                        Art.HALF,
                        Art.SPRITE_SIZE,
                        Art.SPRITE_SIZE,
                        1,
                        1,
                        -(startDegrees[i] + turned * Field.ACTION_TURN));
            }
        };
    }

    private Game hierarchy() {
        var wheels = new Wheels(size);
        var group = new Affine2();
        var sprite = new Affine2();
        return dt -> {
            for (int wheel = 0; wheel < wheels.x.length; wheel++) {
                group.setToTrnRotScl(wheels.x[wheel], wheels.y[wheel], -wheels.turn(wheel, dt), 1, 1);
                for (int i = wheel * Wheels.SPRITES_EACH; i < (wheel + 1) * Wheels.SPRITES_EACH; i++) {
                    sprite.set(group).translate(wheels.offsetX[i] - Art.HALF, wheels.offsetY[i] - Art.HALF);
                    batch.draw(art.region(i), Art.SPRITE_SIZE, Art.SPRITE_SIZE, sprite);
                }
            }
        };
    }

    private void draw(int i, float centerX, float centerY) {
        batch.draw(art.region(i), centerX - Art.HALF, centerY - Art.HALF, Art.SPRITE_SIZE, Art.SPRITE_SIZE);
    }
}
