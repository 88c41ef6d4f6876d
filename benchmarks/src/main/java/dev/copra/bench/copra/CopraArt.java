package dev.copra.bench.copra;

import dev.copra.bench.data.Art;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.scene.Director;

/** The sprites' frames, from the first {@code textures} textures in turn. */
final class CopraArt {
    private final SpriteFrame[][] frames;

    CopraArt(int textures) {
        frames = new SpriteFrame[textures][Art.FRAMES];
        for (int index = 0; index < textures; index++) {
            Texture texture = Director.current()
                    .textures()
                    .create("art " + index, Art.TEXTURE_SIZE, Art.TEXTURE_SIZE, Art.pixels(index));
            texture.setSmooth(false);
            for (int frame = 0; frame < Art.FRAMES; frame++) {
                frames[index][frame] =
                        new SpriteFrame(texture, Art.left(frame), Art.top(frame), Art.SPRITE_SIZE, Art.SPRITE_SIZE);
            }
        }
    }

    SpriteFrame of(int sprite) {
        return frames[sprite % frames.length][Art.frameOf(sprite)];
    }
}
