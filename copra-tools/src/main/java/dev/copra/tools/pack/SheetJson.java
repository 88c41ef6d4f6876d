package dev.copra.tools.pack;

import dev.copra.tools.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Writes TexturePacker's JSON for several pages, with a line for each frame so that changes read well in a diff. */
final class SheetJson {
    private SheetJson() {}

    /** Returns the member {@code "textures"}. */
    static String textures(List<Page> pages, IntFunction<String> pageName, List<Frame> frames) {
        List<String> textures = new ArrayList<>();
        for (Page page : pages) {
            List<String> lines = new ArrayList<>();
            for (Frame frame : frames) {
                page.placeOf(frame.cutout()).ifPresent(place -> lines.add(line(frame, place)));
            }
            textures.add("  {\"image\":" + Json.of(pageName.apply(textures.size()))
                    + ",\"format\":\"RGBA8888\",\"size\":{" + size(page.width(), page.height())
                    + "},\"scale\":1,\"frames\":[\n" + String.join(",\n", lines) + "\n  ]}");
        }
        return "\"textures\":[\n" + String.join(",\n", textures) + "\n]";
    }

    private static String line(Frame frame, Page.Place place) {
        return "    {\"filename\":" + Json.of(frame.name())
                + ",\"frame\":" + rectangle(place.x(), place.y(), frame.cutout())
                + ",\"rotated\":" + place.turned()
                + ",\"trimmed\":" + frame.isTrimmed()
                + ",\"spriteSourceSize\":" + rectangle(frame.left(), frame.top(), frame.cutout())
                + ",\"sourceSize\":{" + size(frame.sourceWidth(), frame.sourceHeight()) + "}}";
    }

    private static String rectangle(int x, int y, Cutout cutout) {
        return "{\"x\":" + x + ",\"y\":" + y + "," + size(cutout.width(), cutout.height()) + "}";
    }

    private static String size(int width, int height) {
        return "\"w\":" + width + ",\"h\":" + height;
    }
}
