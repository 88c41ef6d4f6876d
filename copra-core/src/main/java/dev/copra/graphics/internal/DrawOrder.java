package dev.copra.graphics.internal;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.Texture;
import java.util.ArrayList;
import java.util.List;

/**
 * What to draw, back to front: quad slots cut into batches, the drawings that come between them, and the sections
 * around both. It is kept from frame to frame, and a rebuild marks only the rows that came out differently.
 */
public final class DrawOrder {
    /** An entry is a slot, with its texture unit in the bits from here up. */
    public static final int UNIT_SHIFT = 28;

    /** Stands for a quad, or anything else, that must be added in the ordinary way. */
    public static final int NO_TICKET = -1;

    /** Stands for something that is not drawn at all. */
    public static final int BLANK_TICKET = -2;

    static final int SLOT_BITS = (1 << UNIT_SHIFT) - 1;

    /** In square design units. It only steers batching, so a parent's scale and later changes are let go. */
    private static final float LARGE_AREA = 160 * 160;

    private final QuadStore quads;
    private final Table entries = new Table(1);
    private final Batches batches = new Batches();
    private final List<Drawing> drawings = new ArrayList<>();
    private final Steps steps = new Steps();
    private final Tickets tickets = new Tickets();

    // By texture number: its unit, and the generation of the batches in which that holds.
    private final int[] units = new int[Tickets.TEXTURES];
    private final long[] unitGenerations = new long[Tickets.TEXTURES];

    private int length;
    private int keptNearScreen;
    private boolean rebuilt;

    DrawOrder(QuadStore quads) {
        this.quads = quads;
    }

    /** Starts a rebuild, which {@link #finish} ends. */
    public void clear() {
        length = 0;
        keptNearScreen = 0;
        tickets.recycleIfFull();
        batches.clear();
        drawings.clear();
        steps.clear();
    }

    public void addQuad(int slot, Texture texture, BlendMode blend) {
        int entry = slot | batches.sparingUnitFor(texture, blend, length, isLarge(slot)) << UNIT_SHIFT;
        entries.overwrite(length++, entry);
    }

    /** Adds the quads in a range of {@code slots}, which share a texture. */
    public void addQuads(int[] slots, int from, int until, Texture texture, BlendMode blend) {
        int unit = batches.sparingUnitFor(texture, blend, length, isLarge(slots[from])) << UNIT_SHIFT;
        entries.overwrite(length, slots, from, until, unit);
        length += until - from;
    }

    /** Adds the slots of a {@link ParticleBlock}. Blocks with nothing between them share batches. */
    void addParticles(int[] slots, Texture texture, BlendMode blend) {
        endQuads();
        if (steps.endsWithParticles()) {
            batches.reopen();
        }
        int unit = batches.sparingUnitFor(texture, blend, length, false) << UNIT_SHIFT;
        entries.overwrite(length, slots, 0, slots.length, unit);
        length += slots.length;
        batches.get(batches.size() - 1).cullable = false;
        keptNearScreen += slots.length;
        batches.close(length);
        steps.addParticleBatches(batches.size());
    }

    /** Notes that some of the quads added are not worth culling. */
    public void noteKeptNearScreen(int count) {
        keptNearScreen += count;
    }

    /** Returns what stands for a quad in {@link #addTickets} until the edition changes, or {@link #NO_TICKET}. */
    public int ticketFor(int slot, Texture texture, BlendMode blend) {
        boolean ordinary = Batch.functionOf(blend) == BlendMode.NORMAL && !isLarge(slot);
        return ordinary ? tickets.issue(slot, (ManagedTexture) texture) : NO_TICKET;
    }

    public int ticketEdition() {
        return tickets.edition();
    }

    /** Adds the quads of {@code held[picks[from]]} onwards, and returns the first place that has no ticket. */
    public int addTickets(int[] held, int[] picks, int from, int until) {
        int place = from;
        while (place < until && held[picks[place]] != NO_TICKET) {
            if (held[picks[place]] == BLANK_TICKET) {
                place++;
                continue;
            }
            int number = Tickets.textureNumberOf(held[picks[place]]);
            if (unitGenerations[number] != batches.generation()) {
                units[number] =
                        batches.sparingUnitFor(tickets.texture(number), BlendMode.NORMAL, length, false) << UNIT_SHIFT;
                unitGenerations[number] = batches.generation();
            }
            place = addWhileUnitsAreKnown(held, picks, place, Math.min(until, place + entries.roomInRow(length)));
        }
        return place;
    }

    public void addDrawing(Drawing drawing) {
        endQuads();
        drawings.add(drawing);
        steps.addDrawing();
    }

    /** Puts what is added from now until {@link #close} in a section. */
    public void open(Section section) {
        endQuads();
        steps.open(section);
    }

    /** Makes what has been added to the open section so far the shapes of its mask. */
    public void endShapes() {
        endQuads();
        steps.endShapes();
    }

    public void close() {
        endQuads();
        steps.close();
    }

    public void finish() {
        endQuads();
        rebuilt = true;
    }

    /** Tells whether there has been a rebuild since the last call. */
    boolean takeRebuilt() {
        boolean result = rebuilt;
        rebuilt = false;
        return result;
    }

    Table entries() {
        return entries;
    }

    /** Returns the number of quads. */
    int length() {
        return length;
    }

    int worthCulling() {
        return length - keptNearScreen;
    }

    public Batches batches() {
        return batches;
    }

    /** Returns the slot of the first quad that was added to one of the batches. */
    public int firstSlotOf(Batch batch) {
        return entries.words[batch.start] & SLOT_BITS;
    }

    public Steps steps() {
        return steps;
    }

    /** Has every drawing paint itself. Those with nothing between them share mesh batches. */
    void paint(Mesh mesh) {
        mesh.clear();
        int next = 0;
        for (int i = 0; next < drawings.size(); i++) {
            Steps.Step step = steps.get(i);
            if (step.kind == Steps.Kind.MESH) {
                step.from = mesh.batches().size();
                for (int end = next + step.drawings; next < end; next++) {
                    drawings.get(next).drawInto(mesh);
                }
                mesh.endRun();
                step.until = mesh.batches().size();
            }
        }
        mesh.finish();
    }

    private void endQuads() {
        batches.close(length);
        steps.addQuadBatches(batches.size());
    }

    private boolean isLarge(int slot) {
        return quads.areaOf(slot) >= LARGE_AREA;
    }

    /** The innermost loop of a rebuild. It stays within one row, and calls nothing. */
    private int addWhileUnitsAreKnown(int[] held, int[] picks, int from, int until) {
        int[] words = entries.words;
        long generation = batches.generation();
        int offset = length - from;
        int differences = 0;
        int place = from;
        for (; place < until; place++) {
            int ticket = held[picks[place]];
            int number = Tickets.textureNumberOf(ticket) & Tickets.TEXTURES - 1;
            if (ticket < 0 || unitGenerations[number] != generation) {
                break;
            }
            int entry = Tickets.slotOf(ticket) | units[number];
            differences |= words[offset + place] ^ entry;
            words[offset + place] = entry;
        }
        if (differences != 0) {
            entries.markChanged(length);
        }
        length += place - from;
        entries.useAtLeast(length);
        return place;
    }
}
