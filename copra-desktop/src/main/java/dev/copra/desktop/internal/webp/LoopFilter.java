package dev.copra.desktop.internal.webp;

/** Smooths the seams between the blocks of one macroblock, unless they look like edges in the picture. */
final class LoopFilter {
    private final boolean isSimple;
    private final boolean smoothsInside;
    private final int seamLimit;
    private final int sideLimit;
    private final int steepness;

    /** A level of 0 means no smoothing, and needs no filter. */
    LoopFilter(LossyHeader header, int level, boolean smoothsInside) {
        this.smoothsInside = smoothsInside;
        isSimple = header.hasSimpleFilter;
        int sharpness = header.sharpness;
        sideLimit = Math.max(1, sharpness == 0 ? level : Math.min(level >> (sharpness > 4 ? 2 : 1), 9 - sharpness));
        seamLimit = 2 * level + sideLimit;
        steepness = (level >= 15 ? 1 : 0) + (level >= 40 ? 1 : 0);
    }

    void apply(Plane plane, int column, int row) {
        int corner = plane.indexOf(column * plane.side, row * plane.side);
        smoothSeams(plane, corner, 1, plane.stride, column > 0);
        smoothSeams(plane, corner, plane.stride, 1, row > 0);
    }

    private void smoothSeams(Plane plane, int corner, int across, int along, boolean hasNeighbour) {
        for (int seam = hasNeighbour ? 0 : 4; seam < (smoothsInside ? plane.side : 1); seam += 4) {
            for (int i = 0; i < plane.side; i++) {
                smooth(plane, corner + seam * across + i * along, across, seam == 0);
            }
        }
    }

    /** {@code at} is the first pixel past the seam. */
    private void smooth(Plane plane, int at, int step, boolean isOuter) {
        int near = plane.get(at) - plane.get(at - step);
        int far = plane.get(at - 2 * step) - plane.get(at + step);
        if (4 * Math.abs(near) + Math.abs(far) > 2 * (seamLimit + (isOuter ? 4 : 0)) + 1
                || (!isSimple && variesBeside(plane, at, step, 3, sideLimit))) {
            return;
        }
        int jump = 3 * near + signedByte(far);
        if (isSimple || variesBeside(plane, at, step, 1, steepness)) {
            narrow(plane, at, step, jump);
        } else if (isOuter) {
            for (int i = 0; i < 3; i++) {
                spread(plane, at, step, i, ((27 - 9 * i) * signedByte(jump) + 63) >> 7);
            }
        } else {
            spread(plane, at, step, 1, (narrow(plane, at, step, 3 * near) + 1) >> 1);
        }
    }

    /** Draws the two pixels at the seam together, and returns how far the second has moved. */
    private static int narrow(Plane plane, int at, int step, int jump) {
        int change = signedByte(jump + 4) >> 3;
        plane.add(at - step, signedByte(jump + 3) >> 3);
        plane.add(at, -change);
        return change;
    }

    private static void spread(Plane plane, int at, int step, int distance, int change) {
        plane.add(at - (distance + 1) * step, change);
        plane.add(at + distance * step, -change);
    }

    private static boolean variesBeside(Plane plane, int at, int step, int reach, int limit) {
        for (int i = 1; i <= reach; i++) {
            if (Math.abs(plane.get(at - (i + 1) * step) - plane.get(at - i * step)) > limit
                    || Math.abs(plane.get(at + i * step) - plane.get(at + (i - 1) * step)) > limit) {
                return true;
            }
        }
        return false;
    }

    private static int signedByte(int value) {
        return Plane.clamp(value, Byte.MIN_VALUE, Byte.MAX_VALUE);
    }
}
