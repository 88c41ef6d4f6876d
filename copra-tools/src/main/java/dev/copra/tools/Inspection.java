package dev.copra.tools;

import dev.copra.assets.AssetException;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.gl.internal.NullGl;
import dev.copra.platform.internal.AssetSource;
import dev.copra.scene.Director;
import dev.copra.tools.kinds.AssetKind;
import dev.copra.tools.kinds.AssetKinds;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What came of loading one file.
 *
 * @param kind null if the file is broken or of no known kind
 * @param error null if the file is sound
 */
record Inspection(
        @Nullable AssetKind kind,
        Map<String, Object> facts,
        List<String> warnings,
        @Nullable String error) {
    /** Each file has an engine of its own, so that none is kept in memory, and none can lean on one loaded before. */
    static Inspection of(AssetSource assets, List<String> searchPaths, String path) {
        List<String> warnings = new ArrayList<>();
        try (Workbench bench = new Workbench(assets, new GlRenderer(new NullGl()), warnings::add)) {
            Director director = bench.director();
            searchIn(searchPaths, director);
            AssetKind kind = AssetKinds.of(director.assets().open(path)).orElse(null);
            Map<String, Object> facts = new LinkedHashMap<>();
            if (kind != null) {
                kind.describe(director, path, facts);
            }
            return new Inspection(kind, facts, warnings, null);
        } catch (AssetException e) {
            return failed(String.valueOf(e.getMessage()));
        } catch (RuntimeException | OutOfMemoryError e) {
            // The files after this one still deserve an answer.
            return failed("The asset \"" + path + "\" made its loader fail unexpectedly: " + e);
        }
    }

    /** A file that is named outright should be an asset, so here one of no known kind is an error. */
    static Inspection of(LooseFile file) {
        Inspection found = of(file.assets(), file.searchPaths(), file.path());
        if (found.error != null) {
            return failed(file.reword(found.error));
        }
        if (found.kind == null) {
            return failed("\"" + file.given() + "\" is none of the kinds of asset that Copra reads: "
                    + String.join(", ", AssetKinds.names()) + ".");
        }
        found.facts.computeIfPresent(AssetKind.UNUSABLE, (name, why) -> file.reword(why.toString()));
        return new Inspection(
                found.kind,
                found.facts,
                found.warnings.stream().map(file::reword).toList(),
                null);
    }

    static Inspection failed(String error) {
        return new Inspection(null, Map.of(), List.of(), error);
    }

    /** The assets folder itself comes first, so that the file that was asked for is the one that loads. */
    static void searchIn(List<String> searchPaths, Director director) {
        List<String> folders = new ArrayList<>(List.of(""));
        folders.addAll(searchPaths);
        director.assets().setSearchPaths(folders);
    }
}
