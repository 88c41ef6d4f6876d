package dev.copra.gl.internal;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.internal.Batch;
import dev.copra.graphics.internal.DisplayList;
import dev.copra.graphics.internal.DrawWatcher;
import dev.copra.graphics.internal.Mesh;
import dev.copra.graphics.internal.Section;
import dev.copra.math.Color;
import dev.copra.math.internal.Box;
import dev.copra.math.internal.Matrix;
import dev.copra.math.internal.Rgba;

/** All that lives in one GL context, and the draw calls on it. After a loss it is dropped and built again. */
final class Gpu {
    final Pictures pictures;
    final Programs programs;
    final Framebuffers framebuffers;
    final Layers layers;

    /** The longest side of what can be drawn into, which may need a stencil of its own size. */
    final int maxTargetSize;

    DrawWatcher watcher = DrawWatcher.NOBODY;

    private final Gl gl;
    private final Counters counters;
    private final TableTexture groups;
    private final QuadPass quads;
    private final MeshPass meshes;
    private final int emptyVertexArray;
    private final Matrix square = new Matrix();

    Gpu(Gl gl, Counters counters) {
        this.gl = gl;
        this.counters = counters;
        pictures = new Pictures(gl, counters);
        programs = new Programs(gl);
        framebuffers = new Framebuffers(gl);
        maxTargetSize = Math.min(pictures.maxSize(), gl.getInteger(Gl.MAX_RENDERBUFFER_SIZE));
        layers = new Layers(gl, maxTargetSize);
        groups = new TableTexture(gl, TableUnit.GROUPS, pictures.nearestSampler(), pictures.maxSize());
        quads = new QuadPass(gl, pictures);
        meshes = new MeshPass(gl);
        emptyVertexArray = gl.createVertexArray();
        // On by default, which lets a driver add noise even at 8 bits a channel.
        gl.disable(Gl.DITHER);
    }

    void uploadTables(DisplayList list) {
        counters.addUpload(quads.update(list.quads(), list.drawnEntries())
                + groups.update(list.groups().table()));
    }

    void uploadMesh(Mesh mesh) {
        counters.addUpload(meshes.update(mesh));
    }

    void enter(DrawState state) {
        framebuffers.bind(state.target);
        state.apply(gl);
    }

    /** Fills the scissor box with a colour that is not blended. */
    void clear(Color color) {
        float alpha = color.alpha() / 255f;
        gl.clearColor(color.red() * alpha / 255, color.green() * alpha / 255, color.blue() * alpha / 255, alpha);
        gl.clear(Gl.COLOR_BUFFER_BIT);
    }

    /** Enters the state for a mask's shapes, and empties its bit of the stencil. */
    void beginMask(DrawState shapes) {
        enter(shapes);
        if (shapes.target != null) {
            shapes.target.needStencil();
        }
        gl.clear(Gl.STENCIL_BUFFER_BIT);
    }

    void draw(Geometry geometry, Batch batch, DrawState state) {
        Section.Shaded shading = state.shading;
        Program program = programs.get(
                geometry, batch.textureCount(), state.isMasking(), shading == null ? null : shading.shader);
        for (int unit = 0; unit < batch.textureCount(); unit++) {
            pictures.bind(unit, batch.texture(unit), state);
        }
        if (state.target != null) {
            // WebGL refuses to draw if a sampler of the program holds the target, even one that no pixel reads.
            for (int unit = batch.textureCount(); unit < program.textureCount(); unit++) {
                pictures.bind(unit, batch.texture(0), state);
            }
        }
        program.use(state, state.toPixels);
        program.setTexelSizes(batch);
        if (shading != null) {
            program.setInputs(shading, 0, state, pictures);
        }
        beginCall(batch.blend());
        if (geometry == Geometry.MESH) {
            meshes.draw(batch);
        } else {
            quads.draw(batch);
        }
    }

    /** Blends a colour, packed as {@link Rgba}, over a box that {@code toPixels} takes to the surface. */
    void fill(Box box, Matrix toPixels, int rgba, DrawState state) {
        float alpha = Rgba.alpha(rgba) / 255f;
        float scale = alpha / 255;
        Program program = programs.get(Geometry.FILL, 1, state.isMasking(), null);
        square.set(box.width(), 0, 0, box.height(), box.left, box.bottom);
        square.then(toPixels);
        program.use(state, square);
        program.set("copra_fill", (rgba & 255) * scale, (rgba >> 8 & 255) * scale, (rgba >> 16 & 255) * scale, alpha);
        drawSquare();
    }

    /**
     * Draws one pass of an effect.
     *
     * @param place the pixels of the state's surface that the used part of the layer covers. A layer that is
     *     smaller than this is stretched.
     * @param toLayer from the effect's coordinates to the layer's pixels
     * @param toNode the inverse of that
     */
    void drawLayer(
            Target layer, Box place, Section.Shaded effect, int pass, Matrix toLayer, Matrix toNode, DrawState state) {
        Program program = programs.get(Geometry.LAYER, 1, state.isMasking(), effect.shader);
        square.set(place.width(), 0, 0, place.height(), place.left, place.bottom);
        program.use(state, square);
        program.set("copra_toLayer", toLayer.a, toLayer.b, toLayer.c, toLayer.d);
        program.set("copra_toNode", toNode.a, toNode.b, toNode.c, toNode.d);
        program.set("copra_origin", toNode.tx, toNode.ty);
        float usedWidth = Math.min(place.width(), layer.width);
        float usedHeight = Math.min(place.height(), layer.height);
        program.set("copra_extent", usedWidth, usedHeight, layer.width, layer.height);
        program.setInputs(effect, pass, state, pictures);
        gl.activeTexture(Gl.TEXTURE0);
        gl.bindTexture(layer.texture);
        gl.bindSampler(0, pictures.samplers.clamping(true));
        drawSquare();
    }

    private void drawSquare() {
        beginCall(BlendMode.NORMAL);
        gl.bindVertexArray(emptyVertexArray);
        gl.drawArrays(0, 6);
    }

    private void beginCall(BlendMode blend) {
        int source = switch (blend) {
            case NORMAL, ADD, SCREEN -> Gl.ONE;
            case MULTIPLY -> Gl.DST_COLOR;
            case ERASE -> Gl.ZERO;
        };
        gl.blendFunc(source, blend == BlendMode.SCREEN ? Gl.ONE_MINUS_SRC_COLOR : Gl.ONE_MINUS_SRC_ALPHA);
        counters.addDrawCall();
    }
}
