package dev.copra.samples.showcase.drawing;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about shapes, meshes and clipping, in the order shown. */
public final class DrawingPages {
    private DrawingPages() {}

    public static List<Page> all() {
        return List.of(
                Page.of("Shapes", "Filled and stroked, with smooth edges at any scale.", ShapesPage::new),
                Page.of("Strokes", "Joins, caps, and widths from a quarter of a unit up.", StrokesPage::new),
                Page.of("Canvas", "Paint curves that change in every frame.", CanvasPage::new),
                Page.of("Textured mesh", "Bend a picture by moving the vertices under it.", MeshPage::new),
                Page.of("Progress", "Uncover a picture as a dial or a bar.", ProgressPage::new)
                        .pictureAfter(1.3f),
                Page.of("Motion streaks", "A trail that fades. Drag to draw one of your own.", StreaksPage::new)
                        .pictureAfter(1.2f),
                Page.of("Parallax", "Endless layers that pass at different speeds.", ParallaxPage::new));
    }
}
