package dev.copra.text.internal;

/** Lays texts out, one at a time. A game has one, so that labels share its working space. */
final class Typesetter {
    private final CellCutter cutter = new CellCutter();
    private final Directions directions = new Directions();
    private final WordShaper words = new WordShaper();
    private final LineFitter fitter = new LineFitter();
    private final LinePlacer placer = new LinePlacer();

    /** Simple text on one line goes through no step that it does not need. */
    void layOut(TextBlock block) {
        cutter.cut(block);
        if (block.hasDirections) {
            directions.resolve(block);
        }
        if (block.hasWords) {
            words.shape(block, 0, block.cellCount);
        }
        fitter.fit(block);
        // A word that the end of a line has cut is now two shapes.
        for (int i = 0; block.hasWords && i < block.lineCount; i++) {
            Line line = block.lines[i];
            words.shape(block, line.first, line.end);
            line.width = LineWrapper.widthOf(block, line.first, line.hangsFrom) + line.markWidth();
        }
        placer.place(block);
    }
}
