package dev.copra.tiled;

import dev.copra.assets.AssetException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The tileset and template files that one map refers to, each parsed once, and what they may cost it. */
final class Documents {
    final Allowance tiles = Allowance.ofTiles();

    private final Allowance includedBytes = Allowance.ofIncludedBytes();
    private final Map<String, Entry> roots = new HashMap<>();

    /** Returns the tileset that an entry of a map or a template either is or points to. */
    Entry tileset(Entry mention) {
        String source = mention.string("source", "");
        return source.isEmpty() ? mention : open(mention, source, "tileset");
    }

    /** Returns the root of the template that an object is an instance of, or null. */
    @Nullable
    Entry template(Entry object) {
        String source = object.string("template", "");
        return source.isEmpty() ? null : open(object, source, "template");
    }

    /** Counts one more reading of a tileset or a template, if it is in another file than its mention, and returns it. */
    Entry countUse(Entry root, Entry mention) {
        includedBytes.spend(root.file == mention.file ? 0 : root.file.bytes().length, mention);
        return root;
    }

    /** Opens the templates of a group's objects, and counts each use. */
    void countTemplates(Entry group) {
        for (Entry object : group.children("object")) {
            Entry template = template(object);
            if (template != null) {
                countUse(template, object);
            }
        }
    }

    /** Runs what reads another file. If that is missing, the error also gives the line that names it. */
    static <T> T follow(Entry from, String reference, String kind, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (AssetException e) {
            if (from.file.exists(reference)) {
                throw e;
            }
            throw from.error("the " + kind + " \"" + reference + "\" is missing. " + e.getMessage());
        }
    }

    private Entry open(Entry from, String reference, String kind) {
        return roots.computeIfAbsent(
                kind + " " + from.place().resolve(reference),
                key -> Entry.rootOf(follow(from, reference, kind, () -> from.file.open(reference)), kind));
    }
}
