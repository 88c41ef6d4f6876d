package dev.copra.app;

import dev.copra.assets.AssetVariant;
import dev.copra.math.internal.Require;
import dev.copra.scene.ResolutionPolicy;
import java.util.List;
import java.util.Objects;

/** What a platform must know about a game before it starts. A configuration is immutable. */
public final class GameConfig {
    private final String title;
    private final int designWidth;
    private final int designHeight;
    private String id;
    private ResolutionPolicy policy = ResolutionPolicy.SHOW_ALL;
    private int windowWidth;
    private int windowHeight;
    private boolean resizable = true;
    private boolean pixelArt;
    private List<String> searchPaths = List.of();
    private List<AssetVariant> variants = List.of();

    /**
     * Describes a game that is shown whole, in a resizable window that starts at the design size. The design size is in
     * design units, in which all positions are measured.
     *
     * @throws IllegalArgumentException if a side is less than 1
     */
    public GameConfig(String title, int designWidth, int designHeight) {
        this.title = Objects.requireNonNull(title, "title");
        this.designWidth = Require.atLeast(1, designWidth, "design width");
        this.designHeight = Require.atLeast(1, designHeight, "design height");
        id = GameIds.forTitle(title);
        windowWidth = designWidth;
        windowHeight = designHeight;
    }

    /**
     * Sets the name that the game's saves are kept under. Without one it is made from the title, so set it before a
     * game with players is renamed.
     *
     * @param newId up to 64 lower-case ASCII letters, digits, dots and dashes, with a letter or a digit at each end
     * @throws IllegalArgumentException if it is not of that form, or is a name that Windows reserves, such as
     *     {@code con}
     */
    public GameConfig withId(String newId) {
        if (!GameIds.isValid(newId)) {
            throw new IllegalArgumentException(
                    "\"" + newId + "\" cannot name a game's folder. Use up to " + GameIds.MAX_LENGTH
                            + " lower-case letters, digits, dots and dashes, as in \"com.example.catch\".");
        }
        GameConfig copy = copy();
        copy.id = newId;
        return copy;
    }

    /** Sets how the design size is fitted to the screen. The default is {@link ResolutionPolicy#SHOW_ALL}. */
    public GameConfig withPolicy(ResolutionPolicy newPolicy) {
        GameConfig copy = copy();
        copy.policy = Objects.requireNonNull(newPolicy, "policy");
        return copy;
    }

    /** Sets the size that a desktop window starts at, before the system's display scale. */
    public GameConfig withWindowSize(int width, int height) {
        GameConfig copy = copy();
        copy.windowWidth = Require.atLeast(1, width, "window width");
        copy.windowHeight = Require.atLeast(1, height, "window height");
        return copy;
    }

    /** Sets whether the player can resize a desktop window, as they can by default. */
    public GameConfig withResizable(boolean canResize) {
        GameConfig copy = copy();
        copy.resizable = canResize;
        return copy;
    }

    /**
     * Suits the game to pixel art: textures start with hard pixels instead of smooth ones, and the view
     * {@linkplain dev.copra.scene.View#setWholeNumberScale scales by whole numbers}.
     */
    public GameConfig withPixelArt(boolean isPixelArt) {
        GameConfig copy = copy();
        copy.pixelArt = isPixelArt;
        return copy;
    }

    /** Sets the {@linkplain dev.copra.assets.Assets#setSearchPaths search paths} that the game starts with. */
    public GameConfig withSearchPaths(String... folders) {
        GameConfig copy = copy();
        copy.searchPaths = List.of(folders);
        return copy;
    }

    /** Lists the {@linkplain dev.copra.assets.Assets#setVariants variants}, to be chosen from by the screen at launch. */
    public GameConfig withVariants(AssetVariant... offered) {
        GameConfig copy = copy();
        copy.variants = List.of(offered);
        return copy;
    }

    public String title() {
        return title;
    }

    public String id() {
        return id;
    }

    public int designWidth() {
        return designWidth;
    }

    public int designHeight() {
        return designHeight;
    }

    public ResolutionPolicy policy() {
        return policy;
    }

    public int windowWidth() {
        return windowWidth;
    }

    public int windowHeight() {
        return windowHeight;
    }

    public boolean isResizable() {
        return resizable;
    }

    public boolean isPixelArt() {
        return pixelArt;
    }

    public List<String> searchPaths() {
        return searchPaths;
    }

    public List<AssetVariant> variants() {
        return variants;
    }

    private GameConfig copy() {
        GameConfig copy = new GameConfig(title, designWidth, designHeight);
        copy.id = id;
        copy.policy = policy;
        copy.windowWidth = windowWidth;
        copy.windowHeight = windowHeight;
        copy.resizable = resizable;
        copy.pixelArt = pixelArt;
        copy.searchPaths = searchPaths;
        copy.variants = variants;
        return copy;
    }
}
