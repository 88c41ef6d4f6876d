package dev.copra.graphics.internal;

import dev.copra.graphics.BlendMode;
import dev.copra.math.internal.Box;
import dev.copra.math.internal.IntList;
import dev.copra.math.internal.Matrix;
import dev.copra.math.internal.Rgba;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A tree of coordinate spaces, each with a transform and a tint. Quads and meshes are stored relative to a group, so
 * moving or fading a group costs one record for it and for each group below it, however much they hold.
 */
public final class GroupStore {
    /** The world: no transform and no tint. */
    public static final int WORLD = 0;

    private static final int WORDS = 8;

    /** a, b, c, d, tx, ty and tint, all relative to the world, and one spare word. */
    private final Table table = new Table(WORDS);

    private final List<Group> groups = new ArrayList<>();
    private final List<Group> changed = new ArrayList<>();
    private final List<Group> reviewed = new ArrayList<>();
    private final IntList resolved = new IntList();
    private final IntList freeIds = new IntList();

    public GroupStore() {
        publish(newGroup());
    }

    /** Packs a group with the one bit of blending that shaders handle, as quad and mesh records hold it. */
    static int reference(int group, BlendMode blend) {
        return group << 1 | (blend == BlendMode.ADD ? 1 : 0);
    }

    /** Returns a new group, which is undefined until {@link #set}. */
    public int allocate(int parent) {
        Group group = freeIds.isEmpty() ? newGroup() : groups.get(freeIds.removeLast());
        group.linkUnder(groups.get(parent));
        return group.id;
    }

    /** Frees a group whose children have been freed. */
    public void free(int id) {
        Group group = groups.get(id);
        group.unlink();
        group.stale = false;
        group.ownSeen = null;
        group.seen = null;
        freeIds.add(id);
    }

    /**
     * Sets a group's transform and tint relative to its parent.
     *
     * @param passedChannels the bits of the combined tint that apply inside the group; the others are white
     */
    public void set(int id, Matrix local, int tint, int passedChannels) {
        Group group = groups.get(id);
        group.local.set(local);
        group.tint = tint;
        group.passedChannels = passedChannels;
        if (!group.stale) {
            group.stale = true;
            changed.add(group);
        }
    }

    /** Says what part of the world the cameras on a group show of all within it. Null means that it has none. */
    public void setSeen(int id, @Nullable Box seen) {
        Group group = groups.get(id);
        if (seen == null ? group.ownSeen == null : group.ownSeen != null && group.ownSeen.isSameAs(seen)) {
            return;
        }
        if (seen == null) {
            group.ownSeen = null;
        } else {
            group.ownSeen = group.ownSeen == null ? new Box() : group.ownSeen;
            group.ownSeen.set(seen);
        }
        reviewed.add(group);
    }

    /** Returns the part of the world in which a group's content can be seen. */
    Box seenOf(int id, Box screen) {
        Box seen = groups.get(id).seen;
        return seen == null ? screen : seen;
    }

    /** Brings the table up to date with the changes since the last call. */
    void resolve() {
        resolved.truncate(0);
        for (int i = 0; i < changed.size(); i++) {
            Group group = changed.get(i);
            if (group.stale) {
                Group highest = group;
                for (Group above = group.parent; above != null; above = above.parent) {
                    highest = above.stale ? above : highest;
                }
                resolveTree(highest, Objects.requireNonNull(highest.parent));
            }
        }
        changed.clear();
        for (int i = 0; i < reviewed.size(); i++) {
            Group group = reviewed.get(i);
            if (group.parent != null) {
                reviewTree(group, group.parent);
            }
        }
        reviewed.clear();
    }

    /** Returns a group's transform to the world as of the latest resolve. Do not change it. */
    public Matrix worldOf(int id) {
        return groups.get(id).world;
    }

    public Table table() {
        return table;
    }

    /** Returns the groups that the latest {@link #resolve} found to have moved, or to be seen differently. */
    IntList lastResolved() {
        return resolved;
    }

    private void resolveTree(Group group, Group parent) {
        group.stale = false;
        group.world.set(group.local);
        group.world.then(parent.world);
        group.worldTint = Rgba.multiply(group.tint, parent.worldTint) | ~group.passedChannels;
        group.seen = group.ownSeen != null ? group.ownSeen : parent.seen;
        publish(group);
        resolved.add(group.id);
        for (Group child = group.firstChild; child != null; child = child.nextSibling) {
            resolveTree(child, group);
        }
    }

    private void reviewTree(Group group, Group parent) {
        group.seen = group.ownSeen != null ? group.ownSeen : parent.seen;
        resolved.add(group.id);
        for (Group child = group.firstChild; child != null; child = child.nextSibling) {
            reviewTree(child, group);
        }
    }

    private void publish(Group group) {
        int[] words = table.words;
        int at = group.id * WORDS;
        words[at] = Float.floatToRawIntBits(group.world.a);
        words[at + 1] = Float.floatToRawIntBits(group.world.b);
        words[at + 2] = Float.floatToRawIntBits(group.world.c);
        words[at + 3] = Float.floatToRawIntBits(group.world.d);
        words[at + 4] = Float.floatToRawIntBits(group.world.tx);
        words[at + 5] = Float.floatToRawIntBits(group.world.ty);
        words[at + 6] = group.worldTint;
        table.markChanged(group.id);
    }

    private Group newGroup() {
        Group group = new Group(groups.size());
        groups.add(group);
        table.extend();
        return group;
    }

    private static final class Group {
        final int id;
        final Matrix local = new Matrix();
        final Matrix world = new Matrix();
        int tint = Rgba.WHITE;
        int worldTint = Rgba.WHITE;
        int passedChannels;
        boolean stale;

        @Nullable
        Box ownSeen;

        @Nullable
        Box seen;

        @Nullable
        Group parent;

        @Nullable
        Group firstChild;

        @Nullable
        Group nextSibling;

        @Nullable
        Group previousSibling;

        Group(int id) {
            this.id = id;
        }

        void linkUnder(Group newParent) {
            parent = newParent;
            previousSibling = null;
            nextSibling = newParent.firstChild;
            if (nextSibling != null) {
                nextSibling.previousSibling = this;
            }
            newParent.firstChild = this;
        }

        void unlink() {
            if (previousSibling != null) {
                previousSibling.nextSibling = nextSibling;
            } else if (parent != null) {
                parent.firstChild = nextSibling;
            }
            if (nextSibling != null) {
                nextSibling.previousSibling = previousSibling;
            }
            parent = null;
        }
    }
}
