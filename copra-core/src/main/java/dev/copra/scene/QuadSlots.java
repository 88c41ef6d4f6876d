package dev.copra.scene;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.graphics.internal.DrawOrder;
import dev.copra.graphics.internal.Packing;
import dev.copra.graphics.internal.QuadSink;
import dev.copra.graphics.internal.QuadStore;
import dev.copra.math.Color;
import dev.copra.math.internal.Growth;
import dev.copra.math.internal.Matrix;
import dev.copra.math.internal.Require;
import dev.copra.math.internal.Rgba;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The display-list records of one {@link QuadsNode}. It keeps a few empty quads spare, so that a text which grows or
 * shrinks by a letter does not change the scene's draw order.
 */
final class QuadSlots implements Quads, QuadSink {
    private static final int MAX_SPARE = 8;

    boolean keptNearScreen;

    private final QuadsNode node;
    private int[] slots = new int[0];
    private Texture[] textures = new Texture[0];
    private int held;

    /** The texture of every slot that is held, if they are known to share one. */
    private @Nullable Texture soleTexture;

    private int group;
    private int used;

    /** How many quads the last build made, and how it blended them. */
    private int built;

    private BlendMode builtBlend = BlendMode.NORMAL;
    private boolean stale;
    private boolean building;

    QuadSlots(QuadsNode node) {
        this.node = node;
    }

    @Override
    public void add(SpriteFrame frame, float x, float y, float width, float height, Color color) {
        Quads.super.add(frame, x, y, width, height, color);
    }

    @Override
    public void add(
            SpriteFrame frame, float x, float y, float bottomX, float bottomY, float leftX, float leftY, Color color) {
        if (!building) {
            throw new IllegalStateException(
                    "Quads can be added only inside buildQuads. To change them, call invalidateQuads().");
        }
        Require.finite(x + y + bottomX + bottomY + leftX + leftY, "Each coordinate");
        node.stage.checkDrawable(frame);
        if (!node.has(Flags.STAGED)) {
            return;
        }
        int slot = claim(used++, frame.texture());
        Matrix quad = node.stage.matrix;
        quad.set(bottomX, bottomY, leftX, leftY, x + (bottomX + leftX) / 2, y + (bottomY + leftY) / 2);
        if (Packing.isPacked(frame)) {
            Packing.undo(frame, quad);
        }
        QuadStore quads = node.stage.quads;
        quads.setCenter(slot, quad.tx, quad.ty);
        quads.setEdges(slot, quad.a, quad.b, quad.c, quad.d);
        quads.setFrame(slot, frame, false, false);
        quads.setColor(slot, Rgba.pack(color));
        quads.setGroup(slot, group, node.getBlendMode());
    }

    @Override
    public void addUnchecked(SpriteFrame frame, float x, float y, float width, float height, Color color) {
        int slot = claim(used++, frame.texture());
        float centerX = x + width / 2;
        float centerY = y + height / 2;
        node.stage.quads.setUpright(
                slot, frame, centerX, centerY, width, height, Rgba.pack(color), group, node.getBlendMode());
    }

    @Override
    public boolean keepFirst(int count) {
        boolean intact = used == 0 && count <= built && node.getBlendMode() == builtBlend;
        used = intact ? count : used;
        return intact;
    }

    void acquire() {
        group = node.stage.groups.allocate(Staging.groupAround(node));
        updateGroup();
        invalidate();
    }

    void release() {
        used = 0;
        built = 0;
        keep(0);
        node.stage.groups.free(group);
    }

    void updateGroup() {
        if (node.has(Flags.STAGED)) {
            Staging.writeGroup(node, group, Rgba.WHITE);
        }
    }

    void invalidate() {
        if (!stale && node.has(Flags.STAGED)) {
            stale = true;
            node.stage.presenter.buildLater(this);
        }
    }

    void build() {
        if (node.has(Flags.STAGED)) {
            used = 0;
            building = true;
            try {
                node.buildQuads(this);
            } finally {
                building = false;
            }
            blankSpares();
            built = used;
            builtBlend = node.getBlendMode();
        }
        stale = false;
    }

    int count() {
        return held;
    }

    int get(int quad) {
        return slots[quad];
    }

    void addTo(DrawOrder order) {
        BlendMode blend = node.getBlendMode();
        order.noteKeptNearScreen(keptNearScreen ? held : 0);
        int from = 0;
        while (from < held) {
            int until = soleTexture == null ? from + 1 : held;
            while (until < held && textures[until] == textures[from]) {
                until++;
            }
            order.addQuads(slots, from, until, textures[from], blend);
            from = until;
        }
    }

    private int claim(int index, Texture texture) {
        if (texture != soleTexture || index == held) {
            assign(index, texture);
        }
        return slots[index];
    }

    private void assign(int index, Texture texture) {
        if (index == held) {
            if (held == slots.length) {
                slots = Arrays.copyOf(slots, Growth.beyond(held));
                textures = Arrays.copyOf(textures, slots.length);
            }
            slots[held++] = node.stage.quads.allocate();
        }
        if (textures[index] != texture) {
            textures[index] = texture;
            soleTexture = held == 1 || texture == soleTexture ? texture : null;
            node.stage.redraw(node);
        }
    }

    private void blankSpares() {
        keep(used == 0 ? 0 : used + MAX_SPARE);
        int until = soleTexture == null ? held : Math.min(held, built);
        for (int i = used; i < until; i++) {
            // A spare takes its neighbour's texture, so that it neither splits a batch nor holds on to an old one.
            node.stage.quads.setEdges(soleTexture == null ? claim(i, textures[used - 1]) : slots[i], 0, 0, 0, 0);
        }
    }

    private void keep(int count) {
        if (held > count) {
            Arrays.fill(textures, count, held, null);
            soleTexture = count == 0 ? null : soleTexture;
            node.stage.redraw(node);
        }
        while (held > count) {
            node.stage.quads.free(slots[--held]);
        }
    }
}
