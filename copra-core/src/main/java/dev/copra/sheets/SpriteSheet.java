package dev.copra.sheets;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetFile;
import dev.copra.assets.AssetType;
import dev.copra.assets.internal.Spelling;
import dev.copra.graphics.Animation;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.scene.Director;
import dev.copra.sheets.internal.AnimationData;
import dev.copra.sheets.internal.LoadedSheet;
import dev.copra.sheets.internal.SheetData;
import dev.copra.sheets.internal.SliceData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Frames and animations by name, from Cocos2d plists, TexturePacker or Aseprite JSON, or libGDX atlases.
 *
 * <pre>{@code
 * SpriteSheet sheet = SpriteSheet.load("hero.plist");
 * Sprite hero = addChild(new Sprite(sheet.frame("idle.png")));
 * hero.runAction(repeatForever(animate(sheet.animation("run", 0.08f))));
 * }</pre>
 *
 * <p>Asking for a name that is not there throws an {@link AssetException} with the nearest spelling. A sheet belongs to
 * the game thread.
 */
public final class SpriteSheet {
    /** A sheet in any of the formats, or a Cocos2d animation file with the sheets that it names. */
    public static final AssetType<SpriteSheet> TYPE =
            AssetType.of("a sprite sheet", SpriteSheet::parse, SpriteSheet::build);

    private final List<LoadedSheet> files;
    private final Map<String, Animation> built = new HashMap<>();

    private SpriteSheet(List<LoadedSheet> files) {
        this.files = files;
    }

    /**
     * Loads a sheet, or several {@linkplain #of as one}. Files are cached, so loading one again costs little.
     *
     * @throws AssetException if a file or one of its pictures is missing or cannot be read
     */
    public static SpriteSheet load(String path, String... morePaths) {
        SpriteSheet sheet = Director.current().assets().load(path, TYPE);
        for (String more : morePaths) {
            sheet = of(sheet, load(more));
        }
        return sheet;
    }

    /** Joins sheets, so that an animation in one can show frames of another. Where names clash, the first counts. */
    public static SpriteSheet of(SpriteSheet... sheets) {
        Set<LoadedSheet> files = new LinkedHashSet<>();
        for (SpriteSheet sheet : sheets) {
            files.addAll(sheet.files);
        }
        return new SpriteSheet(List.copyOf(files));
    }

    // ---- Frames

    /** Returns the frame with a name or an alias. An atlas's region with an index is named as in {@code walk#3}. */
    public SpriteFrame frame(String name) {
        SpriteFrame frame = findFrame(name);
        if (frame == null) {
            throw missing("frame \"" + name + "\"", name, frameNames());
        }
        return frame;
    }

    /** Like {@link #frame}, but returns null for a name that is not there. */
    public @Nullable SpriteFrame findFrame(String name) {
        for (int i = 0; i < files.size(); i++) {
            SpriteFrame frame = files.get(i).find(name);
            if (frame != null) {
                return frame;
            }
        }
        return null;
    }

    /**
     * Returns a numbered series in the order of its numbers. For {@code "run"} that is frames such as {@code run1},
     * {@code run_02.png}, {@code run/3.png} and {@code run#4}, but not {@code run_fast_01.png}.
     */
    public List<SpriteFrame> frames(String prefix) {
        List<SpriteFrame> frames = new ArrayList<>();
        for (String name : Numbering.series(prefix, frameNames())) {
            frames.add(frame(name));
        }
        if (frames.isEmpty()) {
            throw missing("frame named \"" + prefix + "\" and a number", prefix + "_01", frameNames());
        }
        return List.copyOf(frames);
    }

    /** Returns the frames' names in the order of their files, without aliases. */
    public List<String> frameNames() {
        return distinct(file -> file.names, Function.identity());
    }

    public List<Texture> textures() {
        return distinct(file -> file.textures, Function.identity());
    }

    // ---- Animations

    /** Returns a Cocos2d animation, an Aseprite tag, or a TexturePacker animation, whose frames last 0.1 s each. */
    public Animation animation(String name) {
        Animation animation = findAnimation(name);
        if (animation == null) {
            throw missing("animation \"" + name + "\"", name, animationNames());
        }
        return animation;
    }

    /** Returns the animation of this name, or else the {@linkplain #frames numbered series}, at an even pace. */
    public Animation animation(String name, float secondsPerFrame) {
        Animation named = findAnimation(name);
        if (named == null) {
            return new Animation(secondsPerFrame, frames(name));
        }
        float[] seconds = new float[named.frames().size()];
        Arrays.fill(seconds, secondsPerFrame);
        return named.withDurations(seconds);
    }

    /** Returns every frame in the order of the files, as for an Aseprite file without tags, which gives their times. */
    public Animation animation() {
        List<SpriteFrame> frames = new ArrayList<>();
        float[] seconds = new float[0];
        for (LoadedSheet file : files) {
            seconds = Arrays.copyOf(seconds, frames.size() + file.seconds.length);
            System.arraycopy(file.seconds, 0, seconds, frames.size(), file.seconds.length);
            frames.addAll(file.frames);
        }
        return new Animation(1, frames).withDurations(seconds);
    }

    public List<String> animationNames() {
        return distinct(file -> file.animations, AnimationData::name);
    }

    // ---- Slices

    /** Returns an Aseprite slice as it is in the first frame that has it. */
    public Slice slice(String name) {
        for (LoadedSheet file : files) {
            int first = Integer.MAX_VALUE;
            for (SliceData slice : file.slices) {
                first = slice.name().equals(name) ? Math.min(first, slice.firstFrame()) : first;
            }
            if (first < file.frames.size()) {
                return Objects.requireNonNull(sliceIn(file, name, first));
            }
        }
        throw missing("slice \"" + name + "\"", name, sliceNames());
    }

    /** Returns an Aseprite slice as it is in one of the sheet's frames, or null if that frame does not have it. */
    public @Nullable Slice findSlice(String name, SpriteFrame frame) {
        if (!sliceNames().contains(name)) {
            throw missing("slice \"" + name + "\"", name, sliceNames());
        }
        for (LoadedSheet file : files) {
            if (file.frames.contains(frame)) {
                return sliceIn(file, name, file.frames.indexOf(frame));
            }
        }
        return null;
    }

    public List<String> sliceNames() {
        return distinct(file -> file.slices, SliceData::name);
    }

    @Override
    public String toString() {
        return String.join(", ", distinct(List::of, file -> "\"" + file.path + "\""));
    }

    private static SheetData parse(AssetFile file) {
        return LoadedSheet.prepare(file, TYPE);
    }

    private static SpriteSheet build(AssetFile file, SheetData data) {
        SpriteSheet[] sheets = new SpriteSheet[1 + data.includes.size()];
        sheets[0] = new SpriteSheet(List.of(new LoadedSheet(file, data)));
        for (int i = 1; i < sheets.length; i++) {
            sheets[i] = file.load(data.includes.get(i - 1), TYPE);
        }
        return of(sheets);
    }

    private @Nullable Animation findAnimation(String name) {
        Animation animation = built.get(name);
        for (int i = 0; animation == null && i < files.size(); i++) {
            LoadedSheet file = files.get(i);
            AnimationData data = file.findAnimation(name);
            if (data != null) {
                animation = data.build(step -> frameFor(step, data, file));
                built.put(name, animation);
            }
        }
        return animation;
    }

    private SpriteFrame frameFor(AnimationData.Step step, AnimationData animation, LoadedSheet file) {
        SpriteFrame own = step.number() >= 0 ? file.frames.get(step.number()) : file.find(step.frame());
        SpriteFrame frame = own != null ? own : findFrame(step.frame());
        if (frame == null) {
            throw new AssetException("The animation \"" + animation.name() + "\" in " + animation.place() + " shows \""
                    + step.frame() + "\", which is in none of " + this + "." + suggestion(step.frame(), frameNames())
                    + " Load the frame's sheet with it, as in SpriteSheet.load(sheet, animations).");
        }
        return frame;
    }

    private static @Nullable Slice sliceIn(LoadedSheet file, String name, int number) {
        for (SliceData slice : file.slices) {
            SliceData.Key key = slice.name().equals(name) ? slice.keyAt(number) : null;
            if (key != null) {
                SpriteFrame canvas = file.frames.get(number);
                return new Slice(key.cutFrom(canvas), key.boundsIn(canvas), slice.userData());
            }
        }
        return null;
    }

    private <T, R> List<R> distinct(Function<LoadedSheet, List<T>> items, Function<T, R> result) {
        Set<R> all = new LinkedHashSet<>();
        for (LoadedSheet file : files) {
            for (T item : items.apply(file)) {
                all.add(result.apply(item));
            }
        }
        return List.copyOf(all);
    }

    private AssetException missing(String what, String name, List<String> known) {
        return new AssetException("There is no " + what + " in " + this + "." + suggestion(name, known));
    }

    private static String suggestion(String name, List<String> known) {
        String nearest = Spelling.nearest(name, known);
        if (nearest != null) {
            return " Did you mean \"" + nearest + "\"?";
        }
        return known.isEmpty() ? "" : " Names there are like \"" + known.get(0) + "\".";
    }
}
