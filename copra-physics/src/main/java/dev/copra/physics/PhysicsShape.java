package dev.copra.physics;

import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One piece of a body's outline. Most bodies have one, and are made by the factories of {@link PhysicsBody}.
 *
 * <p>A shape that is given by its size is centred on its node's content. One that is given by points or by a rectangle
 * is in the node's own space, from the bottom-left corner, as children are. Either scales, turns and mirrors with the
 * node. A shape takes its material, masks and other settings from its body, unless it is given its own.
 */
public final class PhysicsShape {
    private static final float TERRAIN_TOLERANCE = 0.5f;

    final Figure figure;
    final List<Part> parts = new ArrayList<>(1);
    final List<Meeting> meetings = new ArrayList<>();

    @Nullable
    PhysicsBody body;

    private @Nullable PhysicsMaterial material;
    private @Nullable Integer category;
    private @Nullable Integer collisionMask;
    private @Nullable Integer contactMask;
    private @Nullable Boolean sensor;
    private @Nullable Boolean oneWay;

    private PhysicsShape(Figure figure) {
        this.figure = figure;
    }

    /** Makes a box that covers the node's content, whatever size that has. */
    public static PhysicsShape box() {
        return new PhysicsShape(new Figure.Fitted(false));
    }

    public static PhysicsShape box(float width, float height) {
        return box(width, height, 0, 0);
    }

    /** Makes a box whose centre is offset from the centre of the node. */
    public static PhysicsShape box(float width, float height, float offsetX, float offsetY) {
        Check.finite(offsetX, offsetY, "offset");
        return new PhysicsShape(new Figure.Box(
                Check.positive(width, "box's width"), Check.positive(height, "box's height"), offsetX, offsetY));
    }

    /** Makes the largest circle that fits the node's content, whatever size that has. */
    public static PhysicsShape circle() {
        return new PhysicsShape(new Figure.Fitted(true));
    }

    public static PhysicsShape circle(float radius) {
        return circle(radius, 0, 0);
    }

    /** Makes a circle whose centre is offset from the centre of the node. */
    public static PhysicsShape circle(float radius, float offsetX, float offsetY) {
        Check.finite(offsetX, offsetY, "offset");
        return new PhysicsShape(new Figure.Disc(Check.positive(radius, "circle's radius"), offsetX, offsetY));
    }

    /**
     * Makes a solid polygon, convex or not, from points that run either way around it.
     *
     * @throws IllegalArgumentException if it has fewer than three points, has no area, or crosses itself
     */
    public static PhysicsShape polygon(List<Vec2> points) {
        return new PhysicsShape(new Figure.Solid(Polygons.convexParts(Polygons.simple(points, "A polygon"))));
    }

    /** Makes an open line of edges, which stop bodies on both sides. Edges have no mass, and pass through other edges. */
    public static PhysicsShape chain(List<Vec2> points) {
        return new PhysicsShape(new Figure.Lines(List.of(Polygons.line(points, false)), false, false));
    }

    /** Makes a {@linkplain #chain chain} that returns to its start. It is hollow. */
    public static PhysicsShape loop(List<Vec2> points) {
        return new PhysicsShape(new Figure.Lines(List.of(Polygons.line(points, true)), true, false));
    }

    /** Makes a hollow frame, such as walls around the screen. */
    public static PhysicsShape edgeBox(Rect rect) {
        return loop(Polygons.rectangle(rect.x(), rect.y(), rect.right(), rect.top()));
    }

    /** Like {@link #terrain(List, float)}, with a tolerance of half a unit. */
    public static PhysicsShape terrain(List<? extends List<Vec2>> polygons) {
        return terrain(polygons, TERRAIN_TOLERANCE);
    }

    /**
     * Merges polygons, such as a map's tiles, into outlines with no inner edges for a sliding body to catch on. They may
     * touch, overlap and run either way. An outline stops only what comes from outside.
     *
     * @param tolerance corners that are this near to each other or to a side are joined, which closes hairline gaps
     * @throws IllegalArgumentException if a polygon is degenerate; the message gives its index
     */
    public static PhysicsShape terrain(List<? extends List<Vec2>> polygons, float tolerance) {
        return new PhysicsShape(
                new Figure.Lines(Outlines.of(polygons, Check.notNegative(tolerance, "tolerance")), true, true));
    }

    /** Makes {@linkplain #terrain terrain} of the cells that pass a test of their column and row. Row 0 is the bottom. */
    public static PhysicsShape grid(
            int columns, int rows, float cellWidth, float cellHeight, BiPredicate<Integer, Integer> isSolid) {
        Check.notNegative(Math.min(columns, rows), "number of columns and of rows");
        Check.positive(cellWidth, "cell's width");
        Check.positive(cellHeight, "cell's height");
        List<List<Vec2>> cells = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (isSolid.test(column, row)) {
                    cells.add(Polygons.rectangle(
                            column * cellWidth, row * cellHeight, (column + 1) * cellWidth, (row + 1) * cellHeight));
                }
            }
        }
        return terrain(cells, 0);
    }

    /** Returns the body that this shape is part of, or null. */
    public @Nullable PhysicsBody getBody() {
        return body;
    }

    public PhysicsShape setMaterial(PhysicsMaterial material) {
        this.material = Objects.requireNonNull(material, "material");
        return changed();
    }

    public PhysicsMaterial getMaterial() {
        return material != null ? material : body != null ? body.getMaterial() : PhysicsMaterial.DEFAULT;
    }

    /** See {@link PhysicsBody#setCategory}. */
    public PhysicsShape setCategory(int bits) {
        category = bits;
        return changed();
    }

    public int getCategory() {
        return category != null ? category : body != null ? body.getCategory() : PhysicsBody.ALL_CATEGORIES;
    }

    /** See {@link PhysicsBody#setCollisionMask}. */
    public PhysicsShape setCollisionMask(int bits) {
        collisionMask = bits;
        return changed();
    }

    public int getCollisionMask() {
        return collisionMask != null
                ? collisionMask
                : body != null ? body.getCollisionMask() : PhysicsBody.ALL_CATEGORIES;
    }

    /** See {@link PhysicsBody#setContactMask}. */
    public PhysicsShape setContactMask(int bits) {
        contactMask = bits;
        return changed();
    }

    public int getContactMask() {
        return contactMask != null ? contactMask : body != null ? body.getContactMask() : 0;
    }

    /** See {@link PhysicsBody#setSensor}. */
    public PhysicsShape setSensor(boolean sensor) {
        this.sensor = sensor;
        return changed();
    }

    public boolean isSensor() {
        return sensor != null ? sensor : body != null && body.isSensor();
    }

    /** See {@link PhysicsBody#setOneWay}. */
    public PhysicsShape setOneWay(boolean oneWay) {
        this.oneWay = oneWay;
        return changed();
    }

    public boolean isOneWay() {
        return oneWay != null ? oneWay : body != null && body.isOneWay();
    }

    /** Returns the body of a shape that is known to have one. */
    PhysicsBody body() {
        return Objects.requireNonNull(body);
    }

    /** Tells whether the groups and collision masks let the two collide. */
    boolean matches(PhysicsShape other) {
        int group = body().getGroup();
        if (group != 0 && group == other.body().getGroup()) {
            return group > 0;
        }
        return (getCategory() & other.getCollisionMask()) != 0 && (other.getCategory() & getCollisionMask()) != 0;
    }

    /** Tells whether the two push each other. */
    boolean stops(PhysicsShape other) {
        return matches(other)
                && !isSensor()
                && !other.isSensor()
                && (body().isDynamic() || other.body().isDynamic());
    }

    /** Tells whether the contact masks ask for the world's listeners to hear of the two. */
    boolean reports(PhysicsShape other) {
        return (getCategory() & other.getContactMask()) != 0 && (other.getCategory() & getContactMask()) != 0;
    }

    private PhysicsShape changed() {
        if (body != null) {
            body.settingsChanged();
        }
        return this;
    }
}
