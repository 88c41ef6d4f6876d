package dev.copra.samples.showcase.effects;

import static dev.copra.actions.Actions.*;

import dev.copra.graphics.Painter;
import dev.copra.graphics.Texture;
import dev.copra.graphics.TextureWrap;
import dev.copra.graphics.TriangleMesh;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.CanvasNode;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.util.ArrayList;
import java.util.List;

final class FiltersPage extends Scene {
    private final List<Texture> made = new ArrayList<>();

    FiltersPage() {
        show(100, "Smooth", checks(4), 36);
        show(280, "Hard", checks(4), 36).setSmooth(false);
        show(460, "Shrunk", checks(500), 0.288f);
        show(640, "Mipmapped", checks(500), 0.288f).setMipmapped(true);

        Texture tile = checks(2);
        tile.setSmooth(false);
        tile.setWrap(TextureWrap.REPEAT, TextureWrap.REPEAT);
        TriangleMesh square = TriangleMesh.grid(144, 144, 1, 1);
        for (int corner = 0; corner < square.vertexCount(); corner++) {
            square.setUv(corner, 6 * square.u(corner), 6 * square.v(corner));
        }
        addChild(new CanvasNode() {
                    @Override
                    protected void draw(Painter painter) {
                        painter.mesh(tile.frame(), square);
                    }
                })
                .setPosition(768, 178);
        addChild(Look.caption("Repeated", 840, 120));
    }

    private Texture show(float x, String caption, Texture texture, float scale) {
        Sprite sprite = addChild(new Sprite(texture));
        sprite.setPosition(x, 250);
        sprite.setScale(scale);
        sprite.runAction(repeatForever(rotateBy(60, 360)));
        addChild(Look.caption(caption, x, 120));
        return texture;
    }

    private Texture checks(int side) {
        int[] argb = new int[side * side];
        for (int pixel = 0; pixel < argb.length; pixel++) {
            argb[pixel] = (pixel % side + pixel / side) % 2 == 0 ? 0xFFFFD25E : 0xFF4A4380;
        }
        Texture texture = getDirector().textures().create("checks", side, side, argb);
        made.add(texture);
        return texture;
    }

    @Override
    protected void onCleanup() {
        made.forEach(Texture::close);
    }
}
