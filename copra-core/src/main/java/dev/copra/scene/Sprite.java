package dev.copra.scene;

import dev.copra.assets.AssetException;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.graphics.internal.DrawOrder;
import dev.copra.graphics.internal.Packing;
import dev.copra.math.Size;
import dev.copra.math.internal.Matrix;

/**
 * A picture. It is as large as its frame unless it is given a content size, which it then stretches to fill. Until it is
 * given an anchor point it has its frame's, which is the centre unless a sheet says otherwise.
 */
public non-sealed class Sprite extends DrawableNode {
    /** With any of these, the quad's centre is not simply the position. */
    private static final int OFF_CENTER = Flags.OWN_ANCHOR | Flags.IGNORES_ANCHOR | Flags.PACKED;

    private SpriteFrame frame;

    /** This sprite's quad, while it is staged. Setters write straight through to it. */
    private int slot;

    /**
     * Shows a picture from the game's assets.
     *
     * @throws AssetException if the file is missing or is not a picture
     */
    public Sprite(String path) {
        this(Director.current().textures().load(path));
    }

    public Sprite(Texture texture) {
        this(texture.frame());
    }

    public Sprite(SpriteFrame frame) {
        this.frame = stage.checkDrawable(frame);
        set(Flags.PACKED, Packing.isPacked(frame));
        followFrameAnchor();
    }

    /** Shows another picture. The size and the anchor point follow it, unless they have been set. */
    public final void setFrame(SpriteFrame newFrame) {
        stage.checkThread();
        SpriteFrame old = frame;
        if (newFrame == old) {
            return;
        }
        frame = stage.checkDrawable(newFrame);
        boolean packingChanged = set(Flags.PACKED, Packing.isPacked(newFrame));
        writeFrame();
        if (packingChanged || has(Flags.PACKED)) {
            writeQuad();
        }
        followFrameAnchor();
        if (newFrame.texture() != old.texture()) {
            stage.redraw(this);
        }
        if (!has(Flags.OWN_SIZE) && !newFrame.size().equals(old.size())) {
            onResized();
        }
    }

    public final SpriteFrame getFrame() {
        return frame;
    }

    /** Mirrors the picture from left to right. Unlike a negative scale, this leaves the anchor and children alone. */
    public final void setFlippedX(boolean flipped) {
        flip(Flags.FLIPPED_X, flipped);
    }

    public final boolean isFlippedX() {
        return has(Flags.FLIPPED_X);
    }

    public final void setFlippedY(boolean flipped) {
        flip(Flags.FLIPPED_Y, flipped);
    }

    public final boolean isFlippedY() {
        return has(Flags.FLIPPED_Y);
    }

    @Override
    final Size naturalSize() {
        return frame.size();
    }

    @Override
    final float naturalAnchor() {
        return 0.5f;
    }

    @Override
    final void acquireRecords() {
        slot = stage.quads.allocate();
        writeQuad();
        writeFrame();
        stage.quads.setColor(slot, tint);
        onBlendChanged();
    }

    @Override
    final void releaseRecords() {
        stage.quads.free(slot);
    }

    @Override
    final void addTo(DrawOrder order) {
        order.addQuad(slot, frame.texture(), getBlendMode());
    }

    @Override
    final int slotCount() {
        return 1;
    }

    @Override
    final int slotOf(int quad) {
        return slot;
    }

    @Override
    final void onMoved() {
        if (isPlainOnStage()) {
            stage.quads.setCenter(slot, getX(), getY());
        } else if (has(Flags.STAGED)) {
            writePosition();
            super.onMoved();
        }
    }

    @Override
    final void onTransformChanged() {
        if (isPlainOnStage()) {
            writeEdges();
        } else if (has(Flags.STAGED)) {
            writeQuad();
            super.onTransformChanged();
        }
    }

    @Override
    final void onResized() {
        super.onResized();
        if (has(Flags.STAGED)) {
            Staging.renewTicket(this);
        }
    }

    @Override
    final void onTintChanged() {
        if (has(Flags.STAGED)) {
            stage.quads.setColor(slot, tint);
            super.onTintChanged();
        }
    }

    @Override
    final void onBlendChanged() {
        if (has(Flags.STAGED)) {
            stage.quads.setGroup(slot, Staging.groupAround(this), getBlendMode());
        }
    }

    /** Returns what stands for this sprite in a rebuild of the draw order, if a visit would only add its quad. */
    final int ticket() {
        if (has(Flags.HIDDEN)) {
            return DrawOrder.BLANK_TICKET;
        }
        boolean plain = !has(Flags.LIFTED) && getChildCount() == 0;
        return plain ? stage.displayList.order().ticketFor(slot, frame.texture(), getBlendMode()) : DrawOrder.NO_TICKET;
    }

    /** Tells whether the quad's centre is simply the position, and there is no group to keep up to date. */
    private boolean isPlainOnStage() {
        return (flags & (Flags.STAGED | OFF_CENTER | Flags.GROUPED)) == Flags.STAGED;
    }

    private void flip(int flag, boolean flipped) {
        stage.checkThread();
        if (set(flag, flipped)) {
            writeFrame();
            if (has(Flags.PACKED)) {
                writeQuad();
            }
        }
    }

    private void followFrameAnchor() {
        if (!has(Flags.CHOSEN_ANCHOR)) {
            moveAnchor(frame.anchor().x(), frame.anchor().y());
        }
    }

    private void writeQuad() {
        if (has(Flags.STAGED)) {
            if (has(Flags.PACKED)) {
                writePackedEdges();
            } else {
                writeEdges();
            }
            writePosition();
        }
    }

    private void writePosition() {
        if (has(Flags.PACKED)) {
            float right = isFlippedX() ? 0.5f - anchorX() : anchorX() - 0.5f;
            float up = isFlippedY() ? 0.5f - anchorY() : anchorY() - 0.5f;
            Packing.pin(stage.quads, slot, frame, right, up, pivotX(), pivotY());
        } else if (has(OFF_CENTER)) {
            stage.quads.setPoint(slot, anchorX() - 0.5f, anchorY() - 0.5f, pivotX(), pivotY());
        } else {
            stage.quads.setCenter(slot, getX(), getY());
        }
    }

    private void writeEdges() {
        Matrix linear = linearPart(stage.matrix);
        float width = getWidth();
        float height = getHeight();
        stage.quads.setEdges(slot, linear.a * width, linear.b * width, linear.c * height, linear.d * height);
    }

    /** A packed frame is flipped by its edges, not its texels, so that its trimmed margins change sides too. */
    private void writePackedEdges() {
        Matrix quad = linearPart(stage.matrix);
        float width = isFlippedX() ? -getWidth() : getWidth();
        float height = isFlippedY() ? -getHeight() : getHeight();
        quad.set(quad.a * width, quad.b * width, quad.c * height, quad.d * height, 0, 0);
        Packing.undo(frame, quad);
        stage.quads.setEdges(slot, quad.a, quad.b, quad.c, quad.d);
    }

    private void writeFrame() {
        if (has(Flags.STAGED)) {
            boolean whole = !has(Flags.PACKED);
            stage.quads.setFrame(slot, frame, whole && isFlippedX(), whole && isFlippedY());
        }
    }
}
