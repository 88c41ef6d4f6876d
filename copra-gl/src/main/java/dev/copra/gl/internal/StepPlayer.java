package dev.copra.gl.internal;

import dev.copra.graphics.internal.Batches;
import dev.copra.graphics.internal.DisplayList;
import dev.copra.graphics.internal.Section;
import dev.copra.graphics.internal.Steps;
import dev.copra.graphics.internal.Steps.Step;
import dev.copra.math.Color;
import dev.copra.math.internal.Box;
import dev.copra.math.internal.Matrix;
import dev.copra.math.internal.Rgba;
import org.jspecify.annotations.Nullable;

/**
 * Carries out a range of a draw order's steps. Each depth of sections has its own player, whose working space therefore
 * lasts while those within it run.
 */
final class StepPlayer {
    /** A box counts as upright if a unit along one axis strays less than this share of a unit along the other. */
    private static final float UPRIGHT = 1e-5f;

    private final Gpu gpu;

    /** From the space of the section being played to the surface. */
    private final Matrix toPixels = new Matrix();

    /** From the surface to the layer of the effect being played. */
    private final Matrix toLayer = new Matrix();

    private final Matrix forth = new Matrix();
    private final Matrix back = new Matrix();
    private final Box place = new Box();
    private final Box wholeLayer = new Box();
    private @Nullable StepPlayer inner;

    StepPlayer(Gpu gpu) {
        this.gpu = gpu;
    }

    /** Draws steps in a state. It enters that itself, and may leave any. */
    void play(DisplayList list, int from, int until, DrawState state) {
        boolean entered = false;
        int index = from;
        while (index < until) {
            Step step = list.order().steps().get(index);
            if (step.kind() == Steps.Kind.SECTION) {
                playSection(list, index, state);
                entered = false;
                index = step.until();
                continue;
            }
            if (!entered) {
                gpu.enter(state);
                entered = true;
            }
            drawBatches(list, step, state);
            index++;
        }
    }

    private void drawBatches(DisplayList list, Step step, DrawState state) {
        Geometry geometry = switch (step.kind()) {
            case MESH -> Geometry.MESH;
            case PARTICLES -> Geometry.PARTICLES;
            default -> Geometry.QUADS;
        };
        Batches batches =
                geometry == Geometry.MESH ? list.mesh().batches() : list.order().batches();
        for (int i = step.from(); i < step.until(); i++) {
            if (batches.get(i).count() > 0) {
                gpu.draw(geometry, batches.get(i), state);
                gpu.watcher.drew(list, step.kind(), batches.get(i));
            }
        }
    }

    private void playSection(DisplayList list, int index, DrawState state) {
        Step step = list.order().steps().get(index);
        Section section = step.section();
        toPixels.set(section.toWorld);
        toPixels.then(state.toPixels);
        if (section instanceof Section.Viewed viewed) {
            for (int i = 0; i < viewed.lenses.size(); i++) {
                gpu.watcher.entered(section);
                playThrough(viewed.lenses.get(i), list, step, state);
                gpu.watcher.left(section);
            }
            return;
        }
        gpu.watcher.entered(section);
        if (section instanceof Section.Clipped clipped) {
            playContent(list, step, clip(section, clipped.box, state));
        } else if (section instanceof Section.Masked masked) {
            DrawState shapes = state.forShapes(masked.threshold);
            gpu.beginMask(shapes);
            inner().play(list, index + 1, step.from(), shapes);
            playContent(list, step, state.forMasked(masked.inverted));
        } else if (section instanceof Section.Shaded shaded && shaded.passes > 0) {
            playEffect(shaded, list, step, state);
        } else {
            DrawState shading = state.copy();
            shading.shading = (Section.Shaded) section;
            playContent(list, step, shading);
        }
        gpu.watcher.left(section);
    }

    private void playContent(DisplayList list, Step step, DrawState state) {
        if (!state.scissor.isEmpty()) {
            inner().play(list, step.from(), step.until(), state);
        }
    }

    /** Returns the state for drawing within a box. An upright one needs only the scissor. */
    private DrawState clip(Section section, Box box, DrawState state) {
        place.set(box);
        place.transform(toPixels);
        // Pixels count as inside by their centres, as they do for a sprite of the same size.
        place.set(nearest(place.left), nearest(place.bottom), nearest(place.right), nearest(place.top));
        DrawState clipped = state.copy();
        clipped.scissor.intersect(place);
        float level = Math.abs(toPixels.a) + Math.abs(toPixels.d);
        float across = Math.abs(toPixels.b) + Math.abs(toPixels.c);
        if (clipped.scissor.isEmpty() || Math.min(level, across) <= UPRIGHT * Math.max(level, across)) {
            return clipped;
        }
        DrawState shapes = clipped.forShapes(0);
        gpu.beginMask(shapes);
        gpu.fill(box, toPixels, Rgba.WHITE, shapes);
        gpu.watcher.drewFor(section);
        return clipped.forMasked(false);
    }

    private void playThrough(Section.Lens lens, DisplayList list, Step step, DrawState state) {
        DrawState view = lens.clips ? clip(step.section(), lens.viewport, state) : state.copy();
        view.toPixels.set(step.section().toWorld);
        if (view.scissor.isEmpty() || !view.toPixels.invert()) {
            return;
        }
        view.toPixels.then(lens.transform);
        view.toPixels.then(toPixels);
        if (Rgba.alpha(lens.background) > 0) {
            gpu.enter(view);
            gpu.fill(lens.viewport, toPixels, lens.background, view);
            gpu.watcher.drewFor(step.section());
        }
        playContent(list, step, view);
    }

    /** Draws the content into a layer whose pixels are the surface's own, so that an effect blurs nothing by itself. */
    private void playEffect(Section.Shaded effect, DisplayList list, Step step, DrawState state) {
        findPlace(effect, state);
        if (place.isEmpty()) {
            return;
        }
        fitLayer();
        // An effect's coordinates run from the node's top left, as a picture's do.
        forth.set(effect.width, 0, 0, -effect.height, 0, effect.height);
        forth.then(toPixels);
        forth.then(toLayer);
        back.set(forth);
        if (!back.invert()) {
            return;
        }
        DrawState within = state.copy();
        Target layer = beginLayer(within);
        within.shading = state.shading;
        within.toPixels.then(toLayer);
        playContent(list, step, within);
        for (int pass = 0; pass < effect.passes - 1; pass++) {
            Target next = beginLayer(within);
            gpu.drawLayer(layer, wholeLayer, effect, pass, forth, back, within);
            gpu.watcher.drewFor(effect);
            gpu.layers.giveBack(layer);
            layer = next;
        }
        gpu.enter(state);
        gpu.drawLayer(layer, place, effect, effect.passes - 1, forth, back, state);
        gpu.watcher.drewFor(effect);
        gpu.layers.giveBack(layer);
    }

    private void findPlace(Section.Shaded effect, DrawState state) {
        if (!effect.bounded) {
            place.set(state.scissor);
            return;
        }
        place.set(0, 0, effect.width, effect.height);
        place.grow(effect.reach);
        place.transform(toPixels);
        place.set(floor(place.left), floor(place.bottom), -floor(-place.right), -floor(-place.top));
        place.intersect(state.scissor);
    }

    /** A screen can be larger than anything that its GPU draws into. Only then does a layer have fewer pixels. */
    private void fitLayer() {
        wholeLayer.set(0, 0, Math.min(place.width(), gpu.maxTargetSize), Math.min(place.height(), gpu.maxTargetSize));
        float scaleX = wholeLayer.width() / place.width();
        float scaleY = wholeLayer.height() / place.height();
        toLayer.set(scaleX, 0, 0, scaleY, -place.left * scaleX, -place.bottom * scaleY);
    }

    private Target beginLayer(DrawState within) {
        gpu.framebuffers.leaveHome();
        Target layer = gpu.layers.borrow((int) wholeLayer.width(), (int) wholeLayer.height());
        within.reset(layer, (int) wholeLayer.width(), (int) wholeLayer.height());
        gpu.enter(within);
        gpu.clear(Color.CLEAR);
        return layer;
    }

    private StepPlayer inner() {
        if (inner == null) {
            inner = new StepPlayer(gpu);
        }
        return inner;
    }

    private static float nearest(float pixels) {
        return -floor(0.5f - pixels);
    }

    private static float floor(float pixels) {
        return (float) Math.floor(pixels);
    }
}
