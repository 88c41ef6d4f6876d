package dev.copra.tools.kinds;

import dev.copra.assets.AssetFile;
import java.util.List;
import java.util.Optional;

/** Every kind of asset that the commands know. */
public final class AssetKinds {
    /** The first that recognises a file has it. */
    private static final List<AssetKind> ALL = List.of(
            new ImageKind(),
            new SoundKind(),
            new ParticlesKind(),
            new MapKind(),
            new TilesetKind(),
            new SheetKind(),
            new FontKind());

    private AssetKinds() {}

    /** Returns nothing for a file that only a game's own code can judge, unless its very syntax is broken. */
    public static Optional<AssetKind> of(AssetFile file) {
        Optional<AssetKind> kind =
                ALL.stream().filter(each -> each.recognizes(file)).findFirst();
        if (kind.isEmpty()) {
            switch (file.extension()) {
                case "json" -> file.json();
                case "plist" -> file.plist();
                case "xml" -> file.xml();
                default -> {}
            }
        }
        return kind;
    }

    public static List<String> names() {
        return ALL.stream().map(AssetKind::name).toList();
    }
}
