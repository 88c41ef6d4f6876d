package dev.copra.dev.internal.watch;

import dev.copra.assets.internal.Rebuild;
import dev.copra.assets.internal.Rebuild.Pair;
import dev.copra.audio.internal.AudioMixer;
import dev.copra.audio.internal.LoadedSound;
import dev.copra.graphics.Shader;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.ShaderScanner;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Puts new content into the very objects that a game holds, where the game would have run just the same with it: a
 * picture of the same size, a shader with the same uniforms, or a sound whose end is not being waited for.
 */
final class Swaps {
    private Swaps() {}

    /** Swaps all that has been made of a file, or nothing and returns false. The version must be current. */
    static boolean swap(Version version, String path) {
        var rebuild = new Rebuild(version.loadedAssets(), Set.of(path));
        List<Pair> made =
                rebuild.pairs().stream().filter(Pair::readsChangedFile).toList();
        if (made.isEmpty() || rebuild.gameReadsFiles() || made.stream().anyMatch(pair -> of(pair, version) == null)) {
            return false;
        }
        made.forEach(pair -> apply(pair, version));
        return true;
    }

    /** Swaps one asset, if it can be. */
    static void apply(Pair pair, Version version) {
        Runnable swap = of(pair, version);
        if (swap != null) {
            swap.run();
        }
    }

    private static @Nullable Runnable of(Pair pair, Version version) {
        if (pair.old() instanceof ManagedTexture old && pair.fresh() instanceof ManagedTexture fresh) {
            // A game's own type may hand out a texture that another asset owns.
            boolean fits = old != fresh && old.width() == fresh.width() && old.height() == fresh.height();
            return fits ? () -> old.takePictureOf(fresh) : null;
        } else if (pair.old() instanceof Shader old && pair.fresh() instanceof Shader fresh) {
            return uniformsOf(old).equals(uniformsOf(fresh)) ? () -> version.renderer.substitute(old, fresh) : null;
        } else if (pair.old() instanceof LoadedSound old && pair.fresh() instanceof LoadedSound fresh) {
            return old.canTradeWith(fresh) ? () -> trade(old, fresh, version) : null;
        }
        return null;
    }

    private static void trade(LoadedSound old, LoadedSound fresh, Version version) {
        old.tradeWith(fresh);
        ((AudioMixer) version.director().audio()).renewVoicesOf(old);
    }

    private static List<String> uniformsOf(Shader shader) {
        return ShaderScanner.uniformsOf(shader).stream()
                .map(uniform -> uniform.type + " " + uniform.name)
                .sorted()
                .toList();
    }
}
