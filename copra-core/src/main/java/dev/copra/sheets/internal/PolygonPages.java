package dev.copra.sheets.internal;

import dev.copra.graphics.internal.TextureTypes;
import dev.copra.math.internal.Limit;
import dev.copra.platform.internal.Pixels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;

/**
 * Moves the frames of a polygon sheet apart as its picture loads. A packer nests polygons, so one frame's rectangle
 * holds pieces of others. Here each gets a rectangle to itself, and from then on draws as fast as any other frame.
 */
final class PolygonPages {
    /** The longest side that a new page is given, unless a single frame is longer. Every GPU takes it. */
    private static final int LONGEST_SIDE = 2048;

    private static final int LONGEST_FRAME = 8192;

    /** Keeps neighbours apart in the first mipmap, and for shaders that look past an edge. */
    private static final int GAP = 2;

    private final PageData page;
    private final List<Move> moves = new ArrayList<>();
    private final int rowWidth;
    private int width = 1;
    private int rowTop;
    private int rowBottom = 1;
    private int nextX;

    private PolygonPages(PageData original, int rowWidth) {
        this.rowWidth = rowWidth;
        page = new PageData(original.file, original.picture);
        page.rearranged = TextureTypes.edited(original.premultiplied, this::rearrange);
    }

    /** Replaces every page that has polygons by new ones, and points its frames at those. */
    static void separate(SheetData sheet) {
        Map<PageData, List<FrameData>> nested = new LinkedHashMap<>();
        for (FrameData frame : sheet.frames) {
            if (frame.triangles != null) {
                nested.putIfAbsent(frame.page, new ArrayList<>());
            }
        }
        if (nested.isEmpty()) {
            return;
        }
        for (FrameData frame : sheet.frames) {
            List<FrameData> onPage = nested.get(frame.page);
            if (onPage != null) {
                onPage.add(frame);
            }
        }
        sheet.pages.removeIf(nested::containsKey);
        long work = 0;
        for (Map.Entry<PageData, List<FrameData>> page : nested.entrySet()) {
            work += sumOverDistinct(page.getValue(), frame -> Math.max(areaOf(frame), Move.pixelsCopied(frame)));
            if (!Limit.POLYGON_AREA.allows(work)) {
                throw page.getKey().file.error("its frames cover more than " + Limit.POLYGON_AREA + ". Split it up.");
            }
            layOut(sheet, page.getKey(), page.getValue());
        }
    }

    /** Packers store identical pictures once, and so does this. */
    private static long sumOverDistinct(List<FrameData> frames, ToLongFunction<FrameData> measure) {
        Set<String> outlines = new HashSet<>();
        long sum = 0;
        for (FrameData frame : frames) {
            sum += outlines.add(outlineOf(frame)) ? Math.min(measure.applyAsLong(frame), Integer.MAX_VALUE) : 0;
        }
        return sum;
    }

    private static long areaOf(FrameData frame) {
        return (long) (frame.width + GAP) * (frame.height + GAP);
    }

    private static void layOut(SheetData sheet, PageData original, List<FrameData> frames) {
        frames.sort(Comparator.comparingInt(frame -> -frame.heightOnPage()));
        long area = sumOverDistinct(frames, PolygonPages::areaOf);
        int rowWidth = (int) Math.min(LONGEST_SIDE, Math.sqrt((double) area) + 1);
        Map<String, FrameData> placed = new HashMap<>();
        PolygonPages current = null;
        for (FrameData frame : frames) {
            FrameData twin = placed.putIfAbsent(outlineOf(frame), frame);
            if (twin != null) {
                frame.moveTo(twin.page, twin.x, twin.y);
            } else if (current == null || !current.place(frame)) {
                current = new PolygonPages(original, rowWidth);
                current.place(frame);
                sheet.pages.add(current.page);
            }
        }
    }

    private static String outlineOf(FrameData frame) {
        return List.of(frame.x, frame.y, frame.widthOnPage(), frame.heightOnPage()) + Arrays.toString(frame.triangles);
    }

    /** Puts a frame at the end of the last row or at the start of a new one, unless the page is full. */
    private boolean place(FrameData frame) {
        if (Math.max(frame.width, frame.height) > LONGEST_FRAME) {
            throw frame.error("is over " + LONGEST_FRAME + " pixels long, which is too much for a polygon sheet.");
        }
        if (nextX > 0 && nextX + frame.widthOnPage() > rowWidth) {
            if (rowBottom + GAP + frame.heightOnPage() > LONGEST_SIDE) {
                return false;
            }
            rowTop = rowBottom + GAP;
            nextX = 0;
        }
        moves.add(new Move(frame, nextX, rowTop));
        frame.moveTo(page, nextX, rowTop);
        width = Math.max(width, nextX + frame.widthOnPage());
        rowBottom = Math.max(rowBottom, rowTop + frame.heightOnPage());
        nextX += frame.widthOnPage() + GAP;
        return true;
    }

    private Pixels rearrange(Pixels source) {
        var target = new Pixels(width, rowBottom, new byte[4 * width * rowBottom]);
        for (Move move : moves) {
            move.copy(source, target);
        }
        return target;
    }
}
