package dev.copra.checks.assets;

import dev.copra.assets.AssetFile;
import dev.copra.assets.AssetType;
import dev.copra.graphics.Texture;
import java.util.List;

/** An asset type as a game would write one. Each line of its file refers to a picture, or to another album. */
record Album(List<Object> contents) {
    static final AssetType<Album> TYPE = AssetType.of("an album", Album::parse, Album::build);

    /** Says nothing ahead of what it depends on. */
    static final AssetType<Album> IN_ONE_STEP =
            AssetType.of("an album", file -> build(file, file.text().lines().toList()));

    Texture picture(int index) {
        return (Texture) contents.get(index);
    }

    private static List<String> parse(AssetFile file) {
        List<String> references = file.text().lines().toList();
        references.forEach(reference -> file.prefetch(reference, typeOf(reference)));
        return references;
    }

    private static Album build(AssetFile file, List<String> references) {
        return new Album(references.stream()
                .<Object>map(reference -> file.load(reference, typeOf(reference)))
                .toList());
    }

    private static AssetType<?> typeOf(String reference) {
        return reference.endsWith(".album") ? TYPE : Texture.TYPE;
    }
}
