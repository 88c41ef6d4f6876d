package dev.copra.assets.internal;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetVariant;
import dev.copra.platform.internal.AssetSource;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the file that a path means. It is immutable, so a load in the background keeps the rules that it began with.
 *
 * @param variants the best first, with the unmarked files among them
 */
record Locator(AssetSource source, List<String> searchPaths, List<AssetVariant> variants) {
    Locator(AssetSource source) {
        this(source, List.of(""), List.of(AssetVariant.unmarked(1)));
    }

    /** The assets folder itself comes last, unless it is listed. */
    Locator withSearchPaths(List<String> folders) {
        List<String> paths = new ArrayList<>();
        for (String folder : folders) {
            paths.add(AssetPath.normalizeFolder(folder));
        }
        if (!paths.contains("")) {
            paths.add("");
        }
        return new Locator(source, List.copyOf(paths), variants);
    }

    /** Prefers the smallest variant that needs no enlarging, then sharper ones, then the least blurred. */
    Locator withVariants(List<AssetVariant> offered, float pixelsPerUnit) {
        List<AssetVariant> order = new ArrayList<>(offered);
        boolean hasUnmarked = false;
        for (AssetVariant variant : offered) {
            hasUnmarked |= isUnmarked(variant);
        }
        if (!hasUnmarked) {
            order.add(AssetVariant.unmarked(1));
        }
        // Enlarging by a hair does not show, and is not worth four times the memory.
        float enough = pixelsPerUnit * 0.9f;
        order.sort((a, b) -> a.scale() >= enough && b.scale() >= enough
                ? Float.compare(a.scale(), b.scale())
                : Float.compare(b.scale(), a.scale()));
        return new Locator(source, searchPaths, List.copyOf(order));
    }

    Location locate(String path) {
        List<Location> candidates = candidates(AssetPath.normalize(path));
        Location found = firstThere(candidates);
        if (found == null) {
            throw new MissingAsset(source, AssetPath.normalize(path), null, candidates).toException();
        }
        return found;
    }

    Location locate(String reference, Location referrer) {
        List<Location> candidates = candidates(reference, referrer);
        Location found = firstThere(candidates);
        if (found == null) {
            throw new MissingAsset(source, reference, referrer.path(), candidates).toException();
        }
        String link = source.linkLeadingOut(found.path());
        if (!mayFollow(link, referrer)) {
            throw new AssetException("The asset \"" + referrer.path() + "\" refers to \"" + reference + "\", but \""
                    + link + "\" is a link that leads out of the assets folder. Put a copy in the link's place.");
        }
        return found;
    }

    boolean exists(String path) {
        return firstThere(candidates(AssetPath.normalize(path))) != null;
    }

    @Nullable
    Location find(String reference, Location referrer) {
        Location found = firstThere(candidates(reference, referrer));
        return found != null && mayFollow(source.linkLeadingOut(found.path()), referrer) ? found : null;
    }

    /** Returns the file that a path would find if case did not count, or null. */
    @Nullable
    String findIgnoringCase(String path) {
        return new MissingAsset(source, path, null, candidates(AssetPath.normalize(path))).otherCase();
    }

    /** Returns the groups that a name means: on each search path, the best variant's and the unmarked one. */
    List<String> groupsNamed(String name) {
        String group = AssetPath.normalize(name);
        List<String> known = source.groups();
        if (known == null) {
            return List.of();
        }
        List<String> found = new ArrayList<>();
        for (String searchPath : searchPaths) {
            boolean hasVariant = false;
            for (AssetVariant variant : variants) {
                String path = pathOf(group, searchPath, variant);
                if (known.contains(path) && (!hasVariant || isUnmarked(variant))) {
                    found.add(path);
                    hasVariant = true;
                }
            }
        }
        if (found.isEmpty()) {
            throw new AssetException("There is no group of assets \"" + group + "\". The groups are " + known
                    + ". Check the spelling, or add it to on-demand.txt.");
        }
        return found;
    }

    private List<Location> candidates(String name) {
        List<Location> candidates = new ArrayList<>();
        for (String searchPath : searchPaths) {
            for (AssetVariant variant : variants) {
                AssetVariant actual = spelledOut(name, variant);
                String path = pathOf(name, searchPath, variant);
                addOnce(candidates, new Location(path, name, actual.suffix(), actual.scale()));
            }
        }
        return candidates;
    }

    /** A game that names {@code hero@2x.png} or {@code hd/hero.png} outright gets it at that variant's scale. */
    private AssetVariant spelledOut(String name, AssetVariant tried) {
        if (isUnmarked(tried)) {
            for (AssetVariant variant : variants) {
                boolean inFolder = variant.folder().isEmpty() || name.startsWith(variant.folder() + "/");
                if (!variant.equals(tried) && inFolder && hasSuffix(name, variant.suffix())) {
                    return variant;
                }
            }
        }
        return tried;
    }

    /** A referrer's coordinates are in its own pixels, so no other variant of a reference would fit them. */
    private List<Location> candidates(String reference, Location referrer) {
        List<Location> candidates = new ArrayList<>();
        String folder = AssetPath.folderOf(referrer.path());
        String name = null;
        if (!AssetPath.isAbsolute(reference)) {
            name = AssetPath.tryNormalize(AssetPath.join(AssetPath.folderOf(referrer.name()), reference));
            addCandidate(candidates, AssetPath.join(folder, reference), name, referrer);
            addOnSearchPaths(candidates, name, referrer);
            addOnSearchPaths(candidates, AssetPath.tryNormalize(reference), referrer);
        }
        if (name == null) {
            String last = AssetPath.nameOf(reference);
            String lastName = AssetPath.join(AssetPath.folderOf(referrer.name()), last);
            addCandidate(candidates, AssetPath.join(folder, last), lastName, referrer);
        }
        return candidates;
    }

    private void addOnSearchPaths(List<Location> candidates, @Nullable String name, Location referrer) {
        if (name != null && !name.isEmpty()) {
            for (Location candidate : candidates(name)) {
                if (candidate.scale() == referrer.scale()) {
                    addOnce(candidates, candidate);
                }
            }
        }
    }

    private static void addCandidate(List<Location> candidates, String path, @Nullable String name, Location referrer) {
        String normal = AssetPath.tryNormalize(path);
        if (normal != null && !normal.isEmpty()) {
            String known = name == null ? normal : name;
            String suffix = referrer.suffix();
            addOnce(candidates, new Location(withSuffix(normal, suffix), known, suffix, referrer.scale()));
            addOnce(candidates, new Location(normal, known, suffix, referrer.scale()));
        }
    }

    private static void addOnce(List<Location> candidates, Location candidate) {
        for (Location known : candidates) {
            if (known.path().equals(candidate.path())) {
                return;
            }
        }
        candidates.add(candidate);
    }

    private @Nullable Location firstThere(List<Location> candidates) {
        for (Location candidate : candidates) {
            if (source.exists(candidate.path())) {
                return candidate;
            }
        }
        return null;
    }

    /** A game may link a folder into its assets, and the files in it may refer to each other. No file can lead there. */
    private static boolean mayFollow(@Nullable String linkLeadingOut, Location referrer) {
        return linkLeadingOut == null || referrer.path().startsWith(linkLeadingOut + "/");
    }

    private static String pathOf(String name, String searchPath, AssetVariant variant) {
        return AssetPath.join(searchPath, AssetPath.join(variant.folder(), withSuffix(name, variant.suffix())));
    }

    private static boolean isUnmarked(AssetVariant variant) {
        return variant.folder().isEmpty() && variant.suffix().isEmpty();
    }

    private static boolean hasSuffix(String path, String suffix) {
        return path.startsWith(suffix, AssetPath.stemEnd(path) - suffix.length());
    }

    private static String withSuffix(String path, String suffix) {
        int stemEnd = AssetPath.stemEnd(path);
        return hasSuffix(path, suffix) ? path : path.substring(0, stemEnd) + suffix + path.substring(stemEnd);
    }
}
