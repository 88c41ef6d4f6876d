package dev.copra.graphics.internal;

import dev.copra.math.internal.IntList;
import dev.copra.math.internal.Rgba;

/**
 * Fills shapes. The solid part stops half a pixel short of the outline, and a fringe fades from there to half a pixel
 * beyond it, which is close to how much of each pixel the shape covers.
 */
final class Filler {
    /** How many times its width the fringe may reach out at a sharp corner. */
    private static final float MAX_MITER = 8;

    /** Of the turn at a corner of 60 degrees. */
    private static final float SPIKE_COSINE = -0.5f;

    private final Mesh mesh;
    private final PixelMetric metric;
    private final Contours outlines = new Contours();
    private final Contours insets = new Contours();
    private final Contours solids = new Contours();
    private final Untangler untangler = new Untangler();
    private final EarClipper clipper = new EarClipper(solids);
    private final Corner corner = new Corner();
    private final IntList triangles = new IntList();

    // The fringe at the latest corner: its inner point, and where its outer edge arrives and leaves.
    private float innerX;
    private float innerY;
    private float arriveX;
    private float arriveY;
    private float leaveX;
    private float leaveY;

    /** What is thinner than a pixel is widened, and fades by this much to make up for it. */
    private float coverage;

    private int topColor;
    private int bottomColor;
    private float top;
    private float bottom;

    Filler(Mesh mesh, PixelMetric metric) {
        this.mesh = mesh;
        this.metric = metric;
    }

    /** Fills closed contours, and may disturb them. */
    void fill(Contours contours, int topRgba, int bottomRgba) {
        spanGradient(contours, topRgba, bottomRgba);
        for (int contour = 0; contour < contours.count(); contour++) {
            if (contours.area(contour) > 0 == contours.isHole(contour)) {
                contours.reverse(contour);
            }
        }
        if (contours.count() == 1 && !contours.isHole(0) && isConvex(contours)) {
            addFringes(contours, 0, 1);
            fillInsets();
            return;
        }
        untangler.untangle(contours, true, metric.tolerance(), outlines);
        for (int outline = 0; outline < outlines.count(); outline = outlines.afterHolesOf(outline)) {
            addFringes(outlines, outline, outlines.afterHolesOf(outline));
            fillInsets();
        }
    }

    private void fillInsets() {
        if (insets.count() == 1 && isConvex(insets)) {
            for (int point = 2; point < insets.pointCount(); point++) {
                addSolid(insets.xs[0], insets.ys[0]);
                addSolid(insets.xs[point - 1], insets.ys[point - 1]);
                addSolid(insets.xs[point], insets.ys[point]);
            }
            return;
        }
        // At a neck of less than a pixel the insets pass each other, and what lies between them there is not solid.
        untangler.untangle(insets, false, metric.tolerance(), solids);
        triangles.truncate(0);
        for (int solid = 0; solid < solids.count(); solid = solids.afterHolesOf(solid)) {
            clipper.triangulate(solid, solids.afterHolesOf(solid), triangles);
        }
        for (int i = 0; i < triangles.size(); i++) {
            addSolid(solids.xs[triangles.get(i)], solids.ys[triangles.get(i)]);
        }
    }

    /** Tells whether the only contour always turns the same way, and goes round once. */
    private static boolean isConvex(Contours contour) {
        boolean turnsLeft = false;
        boolean turnsRight = false;
        int reversals = 0;
        for (int point = 0; point < contour.until(0); point++) {
            int before = contour.before(0, point);
            int after = contour.after(0, point);
            double turn = contour.turn(before, point, after);
            if (contour.isSpike(before, point, after)) {
                return false;
            }
            turnsLeft |= turn > 0;
            turnsRight |= turn < 0;
            reversals += contour.ys[before] < contour.ys[point] != contour.ys[point] < contour.ys[after] ? 1 : 0;
        }
        return !(turnsLeft && turnsRight) && reversals <= 2;
    }

    /** Draws the fringes of an outline and its holes, and leaves their inner edges in the insets. */
    private void addFringes(Contours shape, int outline, int until) {
        coverage = Math.min(1, thicknessOf(shape, outline, until));
        // No points are merged, since the sliver inside a shape one pixel thick is where the pixels' centres are.
        insets.clear(0, true);
        for (int contour = outline; contour < until && coverage > 1f / 255; contour++) {
            if (shape.until(contour) - shape.start(contour) > 2) {
                addFringe(shape, contour);
            }
        }
    }

    /** Returns about how many pixels wide a shape is, if it is long and thin. */
    private float thicknessOf(Contours shape, int outline, int until) {
        double area = 0;
        double perimeter = 0;
        for (int contour = outline; contour < until; contour++) {
            area += shape.area(contour);
            for (int point = shape.start(contour); point < shape.until(contour); point++) {
                int after = shape.after(contour, point);
                perimeter += metric.length(shape.xs[after] - shape.xs[point], shape.ys[after] - shape.ys[point]);
            }
        }
        return (float) (2 * area * metric.area() / perimeter);
    }

    private void addFringe(Contours shape, int contour) {
        insets.begin(false);
        placeCorner(shape, contour, shape.until(contour) - 1);
        for (int point = shape.start(contour); point < shape.until(contour); point++) {
            float lastInnerX = innerX;
            float lastInnerY = innerY;
            addSolid(innerX, innerY);
            addClear(leaveX, leaveY);
            placeCorner(shape, contour, point);
            addClear(arriveX, arriveY);

            addSolid(lastInnerX, lastInnerY);
            addClear(arriveX, arriveY);
            addSolid(innerX, innerY);
            if (arriveX != leaveX || arriveY != leaveY) {
                addSolid(innerX, innerY);
                addClear(arriveX, arriveY);
                addClear(leaveX, leaveY);
            }
            insets.point(innerX, innerY, true);
        }
        insets.end(true);
    }

    private void placeCorner(Contours shape, int contour, int point) {
        corner.set(shape, shape.before(contour, point), point, shape.after(contour, point));
        float pixelIn = metric.pixelAcross(corner.inX, corner.inY);
        float pixelOut = metric.pixelAcross(corner.outX, corner.outY);
        corner.miter(pixelIn, pixelOut);
        boolean spike = corner.sine > 0 && corner.cosine < SPIKE_COSINE;
        float allowed = MAX_MITER / metric.length(corner.miterX, corner.miterY);
        if (spike) {
            allowed = Math.max(allowed, corner.room / Corner.length(corner.miterX, corner.miterY));
        }
        float inwards = Math.min(1, allowed) * coverage / 2;
        innerX = corner.x + corner.miterX * inwards;
        innerY = corner.y + corner.miterY * inwards;

        // A spike's fringe is cut off at its tip, which is where the share of a pixel that it covers comes to nothing.
        float outwards = (spike ? 1 : Math.min(1, allowed)) * (1 - coverage / 2);
        arriveX = corner.x - outwards * (spike ? corner.inX * pixelIn : corner.miterX);
        arriveY = corner.y - outwards * (spike ? corner.inY * pixelIn : corner.miterY);
        leaveX = corner.x - outwards * (spike ? corner.outX * pixelOut : corner.miterX);
        leaveY = corner.y - outwards * (spike ? corner.outY * pixelOut : corner.miterY);
    }

    private void spanGradient(Contours contours, int topRgba, int bottomRgba) {
        topColor = topRgba;
        bottomColor = bottomRgba;
        top = Float.NEGATIVE_INFINITY;
        bottom = Float.POSITIVE_INFINITY;
        for (int point = 0; point < contours.pointCount(); point++) {
            top = Math.max(top, contours.ys[point]);
            bottom = Math.min(bottom, contours.ys[point]);
        }
    }

    private void addSolid(float x, float y) {
        mesh.vertex(x, y, 0, 0, Rgba.fade(colorAt(y), coverage));
    }

    private void addClear(float x, float y) {
        mesh.vertex(x, y, 0, 0, colorAt(y) & Rgba.COLOR_BITS);
    }

    private int colorAt(float y) {
        if (topColor == bottomColor) {
            return topColor;
        }
        return Rgba.mix(bottomColor, topColor, Math.max(0, Math.min(1, (y - bottom) / (top - bottom))));
    }
}
