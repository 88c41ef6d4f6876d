package dev.copra.sheets.internal;

import dev.copra.assets.AssetFile;
import dev.copra.assets.AssetType;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One file's frames, cut from their textures. */
public final class LoadedSheet {
    public final String path;
    public final List<Texture> textures = new ArrayList<>();
    public final List<String> names;
    public final List<SpriteFrame> frames;
    public final float[] seconds;
    public final List<AnimationData> animations;
    public final List<SliceData> slices;

    private final Map<String, SpriteFrame> byName;
    private final Map<String, AnimationData> animationsByName = new HashMap<>();

    /** Loads the pictures, on the game thread. */
    public LoadedSheet(AssetFile file, SheetData sheet) {
        path = file.path();
        animations = sheet.animations;
        for (AnimationData animation : animations) {
            animationsByName.putIfAbsent(animation.name(), animation);
        }
        slices = sheet.slices;
        int count = sheet.frames.size();
        names = new ArrayList<>(count);
        frames = new ArrayList<>(count);
        seconds = new float[count];
        byName = new HashMap<>(2 * count);

        IdentityHashMap<PageData, Texture> pages = new IdentityHashMap<>();
        for (PageData page : sheet.pages) {
            Texture texture = file.load(page.picture, page.type());
            if (page.sampling != null) {
                page.sampling.applyTo(texture);
            }
            textures.add(texture);
            pages.put(page, texture);
        }
        for (FrameData data : sheet.frames) {
            SpriteFrame frame = data.cutFrom(Objects.requireNonNull(pages.get(data.page)));
            seconds[frames.size()] = data.secondsOrDefault();
            names.add(data.name);
            frames.add(frame);
            byName.putIfAbsent(data.name, frame);
        }
        // After the names, so that an alias never hides a frame.
        for (int i = 0; i < count; i++) {
            List<String> aliases = sheet.frames.get(i).aliases;
            for (int j = 0; j < aliases.size(); j++) {
                byName.putIfAbsent(aliases.get(j), frames.get(i));
            }
        }
    }

    /** Does all that needs no game thread, and says which files the rest will need. */
    public static SheetData prepare(AssetFile file, AssetType<?> sheetType) {
        SheetData sheet = SheetData.read(file);
        PolygonPages.separate(sheet);
        for (PageData page : sheet.pages) {
            file.prefetch(page.picture, page.type());
        }
        for (String include : sheet.includes) {
            file.prefetch(include, sheetType);
        }
        return sheet;
    }

    /** Returns the frame with this name or alias. */
    public @Nullable SpriteFrame find(String name) {
        return byName.get(name);
    }

    public @Nullable AnimationData findAnimation(String name) {
        return animationsByName.get(name);
    }
}
