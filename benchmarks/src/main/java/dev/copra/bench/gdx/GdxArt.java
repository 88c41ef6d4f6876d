package dev.copra.bench.gdx;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.scenes.scene2d.utils.TextureRegionDrawable;
import dev.copra.bench.data.Art;

/** The sprites' frames, from the first {@code textures} textures in turn. Actors share their drawables. */
final class GdxArt {
    private final TextureRegion[] regions;
    private final Drawable[] drawables;
    private final int textureMask;

    /** The count is a power of two, so that the raw loop needs no division. */
    GdxArt(int textures) {
        textureMask = textures - 1;
        regions = new TextureRegion[textures * Art.FRAMES];
        drawables = new Drawable[regions.length];
        for (int index = 0; index < textures; index++) {
            Texture texture = texture(Art.pixels(index));
            for (int frame = 0; frame < Art.FRAMES; frame++) {
                var region =
                        new TextureRegion(texture, Art.left(frame), Art.top(frame), Art.SPRITE_SIZE, Art.SPRITE_SIZE);
                regions[index * Art.FRAMES + frame] = region;
                drawables[index * Art.FRAMES + frame] = new TextureRegionDrawable(region);
            }
        }
    }

    TextureRegion region(int sprite) {
        return regions[indexOf(sprite)];
    }

    Drawable drawable(int sprite) {
        return drawables[indexOf(sprite)];
    }

    private int indexOf(int sprite) {
        return (sprite & textureMask) * Art.FRAMES + Art.frameOf(sprite);
    }

    private static Texture texture(int[] argb) {
        var pixmap = new Pixmap(Art.TEXTURE_SIZE, Art.TEXTURE_SIZE, Pixmap.Format.RGBA8888);
        pixmap.setBlending(Pixmap.Blending.None);
        for (int i = 0; i < argb.length; i++) {
            pixmap.drawPixel(i % Art.TEXTURE_SIZE, i / Art.TEXTURE_SIZE, Integer.rotateLeft(argb[i], 8));
        }
        var texture = new Texture(pixmap);
        pixmap.dispose();
        return texture;
    }
}
