package dev.copra.samples.showcase.effects;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about shaders and effects, in the order shown. */
public final class EffectsPages {
    private EffectsPages() {}

    public static List<Page> all() {
        return List.of(
                Page.of("Clipping", "A clip keeps a node's children inside it, also when it turns.", ClipPage::new),
                Page.of("Masks", "Any node can be a stencil. Drag the spotlight.", MaskPage::new),
                Page.of(
                        "Render texture",
                        "Paint with a finger or the mouse. The small copy is the same texture.",
                        PaintPage::new),
                Page.of("Shaders", "A few lines of GLSL, the same on every platform.", ShaderPage::new),
                Page.of("Blur", "An effect takes a node and its children as one picture.", BlurPage::new),
                Page.of("Colour matrices", "Recipes for new colours, which can be chained.", RecolorPage::new),
                Page.of("Waves and ripples", "Tap the picture on the right to move the rings.", WaterPage::new),
                Page.of(
                        "Texture filters",
                        "Smooth or hard pixels, mipmaps, and a texture that repeats.",
                        FiltersPage::new));
    }
}
