package dev.copra.graphics;

import dev.copra.math.Color;
import dev.copra.math.internal.Growth;
import dev.copra.math.internal.IntList;
import dev.copra.math.internal.Require;
import dev.copra.math.internal.Rgba;
import java.util.Arrays;

/**
 * Triangles that share vertices, over which {@link Painter#mesh} stretches a picture. Each vertex has a position, a colour,
 * and a place (u, v) in the picture, from (0, 0) at its bottom left to (1, 1) at its top right.
 *
 * <p>Moving vertices, or {@linkplain #clear clearing} and refilling the mesh, allocates nothing. A coordinate that is not
 * finite, or a vertex that does not exist, throws {@link IllegalArgumentException}.
 */
public final class TriangleMesh {
    private static final int FLOATS = 4;

    private final IntList colors = new IntList();
    private final IntList corners = new IntList();
    private float[] places = new float[0];

    public TriangleMesh() {}

    /**
     * Makes a rectangle with its bottom-left corner at the origin, cut into cells. The vertex in a column and a row,
     * counted from there, has the number {@code row * (columns + 1) + column}.
     */
    public static TriangleMesh grid(float width, float height, int columns, int rows) {
        Require.atLeast(1, columns, "columns");
        Require.atLeast(1, rows, "rows");
        var mesh = new TriangleMesh();
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                float u = (float) column / columns;
                float v = (float) row / rows;
                int topRight = mesh.addVertex(u * width, v * height, u, v);
                if (row > 0 && column > 0) {
                    int bottomRight = topRight - columns - 1;
                    mesh.addTriangle(bottomRight - 1, bottomRight, topRight - 1);
                    mesh.addTriangle(topRight - 1, bottomRight, topRight);
                }
            }
        }
        return mesh;
    }

    public void clear() {
        colors.truncate(0);
        corners.truncate(0);
    }

    /** Adds a white vertex, and returns its number. They count from 0. */
    public int addVertex(float x, float y, float u, float v) {
        Require.finite(x + y, u + v, "Each coordinate");
        int vertex = colors.size();
        if (vertex * FLOATS == places.length) {
            places = Arrays.copyOf(places, Growth.beyond(vertex) * FLOATS);
        }
        colors.add(Rgba.WHITE);
        setPosition(vertex, x, y);
        setUv(vertex, u, v);
        return vertex;
    }

    /** Adds a triangle, in front of those before it. It may wind either way. */
    public void addTriangle(int first, int second, int third) {
        check(first);
        check(second);
        check(third);
        corners.add(first);
        corners.add(second);
        corners.add(third);
    }

    public void setPosition(int vertex, float x, float y) {
        Require.finite(x, y, "Each coordinate");
        places[check(vertex) * FLOATS] = x;
        places[vertex * FLOATS + 1] = y;
    }

    /** Values beyond 0 and 1 tile the picture, if it is a whole texture that is set to repeat. */
    public void setUv(int vertex, float u, float v) {
        Require.finite(u, v, "Each coordinate");
        places[check(vertex) * FLOATS + 2] = u;
        places[vertex * FLOATS + 3] = v;
    }

    /** Sets the colour that multiplies the picture at a vertex. It blends into the colours of its neighbours. */
    public void setColor(int vertex, Color color) {
        setColor(vertex, color.red(), color.green(), color.blue(), color.alpha());
    }

    /** Sets a vertex's colour from channels of 0 to 255. */
    public void setColor(int vertex, int red, int green, int blue, int alpha) {
        Require.channel(red, "red");
        Require.channel(green, "green");
        Require.channel(blue, "blue");
        Require.channel(alpha, "alpha");
        colors.set(check(vertex), Rgba.pack(red, green, blue, alpha));
    }

    public int vertexCount() {
        return colors.size();
    }

    public int triangleCount() {
        return corners.size() / 3;
    }

    /** Returns the vertex at corner 0, 1 or 2 of a triangle. */
    public int vertexOf(int triangle, int corner) {
        if (triangle < 0 || triangle >= triangleCount() || corner < 0 || corner > 2) {
            throw new IllegalArgumentException("There is no corner " + corner + " of triangle " + triangle
                    + " in a mesh of " + triangleCount() + " triangles.");
        }
        return corners.get(3 * triangle + corner);
    }

    public float x(int vertex) {
        return places[check(vertex) * FLOATS];
    }

    public float y(int vertex) {
        return places[check(vertex) * FLOATS + 1];
    }

    public float u(int vertex) {
        return places[check(vertex) * FLOATS + 2];
    }

    public float v(int vertex) {
        return places[check(vertex) * FLOATS + 3];
    }

    /** Returns a vertex's colour, written {@code 0xAARRGGBB}. */
    public int argb(int vertex) {
        return Rgba.swapRedAndBlue(colors.get(check(vertex)));
    }

    private int check(int vertex) {
        if (vertex < 0 || vertex >= colors.size()) {
            throw new IllegalArgumentException(
                    "There is no vertex " + vertex + " in a mesh of " + colors.size() + " vertices.");
        }
        return vertex;
    }
}
