package dev.copra.bench.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import dev.copra.bench.data.Atlas;

/** Loads an atlas afresh in every frame. Its picture stays loaded, and is handed in as AssetManager does it. */
final class AtlasLoading extends Actor implements Game {
    private final FileHandle folder;
    private final Texture picture;
    private final Sprite[] sprites = new Sprite[Atlas.SHOWN];
    private int loads;

    AtlasLoading(Group parent, int frames) {
        folder = new FileHandle(Atlas.write(frames).toFile());
        picture = new Texture(folder.child(Atlas.PICTURE));
        parent.addActor(this);
        step(0);
    }

    @Override
    public void step(float dt) {
        loads++;
        var data = new TextureAtlasData(folder.child(Atlas.FILE), folder, false);
        data.getPages().first().texture = picture;
        var atlas = new TextureAtlas(data);
        for (int i = 0; i < sprites.length; i++) {
            sprites[i] = atlas.createSprite(Atlas.name(loads % Atlas.SHOWN + i));
            sprites[i].setPosition(i * Atlas.SPACING, Atlas.SPACING);
        }
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        for (Sprite sprite : sprites) {
            sprite.draw(batch);
        }
    }
}
