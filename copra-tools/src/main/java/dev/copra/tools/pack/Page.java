package dev.copra.tools.pack;

import dev.copra.platform.internal.Raster;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One picture of a sheet, and the places of the cutouts on it. */
final class Page {
    /** Widths to try, as multiples of the side of a square with no waste. */
    private static final double[] SLACK = {1, 1.05, 1.12, 1.25, 1.5};

    private final Map<Cutout, Place> places = new LinkedHashMap<>();
    private final Settings settings;
    private int width;
    private int height;

    /** Takes as many of the cutouts as fit. Each has its padding to the right and below, which may overhang the page. */
    private Page(List<Cutout> cutouts, int maxWidth, Settings settings) {
        this.settings = settings;
        int padding = settings.padding();
        int margin = 2 * settings.extrusion() + padding;
        FreeSpace space = new FreeSpace(maxWidth + padding, settings.maxSize() + padding);
        for (Cutout cutout : cutouts) {
            FreeSpace.Area area = space.take(cutout.width() + margin, cutout.height() + margin, settings.rotate());
            if (area != null) {
                boolean turned = area.width() != cutout.width() + margin;
                places.put(
                        cutout,
                        new Place(area.left() + settings.extrusion(), area.top() + settings.extrusion(), turned));
                width = Math.max(width, area.right() - padding);
                height = Math.max(height, area.bottom() - padding);
            }
        }
    }

    /** Spreads distinct cutouts, each of which must fit a page alone, over few and small pages. */
    static List<Page> layOut(List<Cutout> cutouts, Settings settings) {
        List<Cutout> waiting = new ArrayList<>(cutouts);
        waiting.sort(Comparator.comparingInt((Cutout cutout) -> Math.max(cutout.width(), cutout.height()))
                .thenComparingInt(cutout -> Math.min(cutout.width(), cutout.height()))
                .reversed());
        List<Page> pages = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Page page = new Page(waiting, settings.maxSize(), settings).squarer();
            pages.add(page);
            waiting.removeIf(page.places::containsKey);
        }
        return pages;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    Optional<Place> placeOf(Cutout cutout) {
        return Optional.ofNullable(places.get(cutout));
    }

    Raster paint() {
        ByteBuffer rgba = ByteBuffer.allocate(4 * width * height);
        int extrusion = settings.extrusion();
        places.forEach((cutout, place) -> {
            int across = place.turned ? cutout.height() : cutout.width();
            int down = place.turned ? cutout.width() : cutout.height();
            for (int row = -extrusion; row < down + extrusion; row++) {
                for (int column = -extrusion; column < across + extrusion; column++) {
                    int pixel =
                            place.turned ? cutout.pixelNear(row, across - 1 - column) : cutout.pixelNear(column, row);
                    rgba.putInt(4 * ((place.y + row) * width + place.x + column), pixel);
                }
            }
        });
        return new Raster(width, height, rgba.array());
    }

    /** Returns the same cutouts on the page of the shortest perimeter that can be found. */
    private Page squarer() {
        List<Cutout> cutouts = List.copyOf(places.keySet());
        int margin = 2 * settings.extrusion() + settings.padding();
        double side = Math.sqrt(cutouts.stream()
                .mapToDouble(cutout -> (double) (cutout.width() + margin) * (cutout.height() + margin))
                .sum());
        Page best = this;
        for (double slack : SLACK) {
            if (side * slack < width) {
                Page page = new Page(cutouts, (int) (side * slack), settings);
                if (page.places.size() == cutouts.size() && page.width + page.height < best.width + best.height) {
                    best = page;
                }
            }
        }
        return best;
    }

    /** A cutout's top left corner, and whether it lies a quarter turn clockwise. */
    record Place(int x, int y, boolean turned) {}
}
