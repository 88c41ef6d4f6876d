package dev.copra.graphics.internal;

import java.util.ArrayList;
import java.util.List;

/**
 * Packs all that the draw order needs of a quad, its slot and its texture, into one int. A list of such tickets can be
 * put in order many times faster than the sprites that they stand for could be visited.
 */
final class Tickets {
    private static final int SLOT_WIDTH = 23;

    /** As many as there are numbers in the bits between the slot and the sign. */
    static final int TEXTURES = 1 << 31 - SLOT_WIDTH;

    private final List<ManagedTexture> textures = new ArrayList<>();
    private int edition;

    static int slotOf(int ticket) {
        return ticket & (1 << SLOT_WIDTH) - 1;
    }

    static int textureNumberOf(int ticket) {
        return ticket >>> SLOT_WIDTH;
    }

    /** Returns a ticket, or {@link DrawOrder#NO_TICKET} if the slot or the texture does not fit in one. */
    int issue(int slot, ManagedTexture texture) {
        if (texture.ticketNumber >= textures.size() || textures.get(texture.ticketNumber) != texture) {
            if (textures.size() == TEXTURES) {
                return DrawOrder.NO_TICKET;
            }
            texture.ticketNumber = textures.size();
            textures.add(texture);
        }
        return slot == slotOf(slot) ? texture.ticketNumber << SLOT_WIDTH | slot : DrawOrder.NO_TICKET;
    }

    ManagedTexture texture(int number) {
        return textures.get(number);
    }

    int edition() {
        return edition;
    }

    /** Once the numbers have run out, perhaps on textures long gone, voids every ticket and starts again. */
    void recycleIfFull() {
        if (textures.size() == TEXTURES) {
            textures.clear();
            edition++;
        }
    }
}
