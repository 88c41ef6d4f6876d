package dev.copra.graphics.internal;

/** Where two edges meet, and where they meet once each has been moved sideways. One object serves corner after corner. */
final class Corner {
    float x;
    float y;

    // Unit normals, to the left of the way in and of the way out.
    float inX;
    float inY;
    float outX;
    float outY;

    /** The shorter of the two edges. */
    float room;

    /** Of the angle turned through, which is positive to the left. */
    float sine;

    float cosine;

    // What the last call of miter found, from the corner.
    float miterX;
    float miterY;

    /** Takes three points of which no two neighbours are the same. */
    void set(Contours points, int before, int at, int after) {
        x = points.xs[at];
        y = points.ys[at];
        float inLength = length(x - points.xs[before], y - points.ys[before]);
        float outLength = length(points.xs[after] - x, points.ys[after] - y);
        inX = (points.ys[before] - y) / inLength;
        inY = (x - points.xs[before]) / inLength;
        outX = (y - points.ys[after]) / outLength;
        outY = (points.xs[after] - x) / outLength;
        room = Math.min(inLength, outLength);
        sine = inX * outY - inY * outX;
        cosine = inX * outX + inY * outY;
    }

    /** Finds where the edges meet when each is moved this far to its left. */
    void miter(float inOffset, float outOffset) {
        // Edges that are all but parallel meet wherever rounding says, so they are taken to meet straight across.
        float slide = Math.abs(sine) < 1e-3f ? 0 : (outOffset - inOffset * cosine) / sine;
        miterX = inOffset * inX - slide * inY;
        miterY = inOffset * inY + slide * inX;
    }

    static float length(double x, double y) {
        return (float) Math.sqrt(x * x + y * y);
    }
}
