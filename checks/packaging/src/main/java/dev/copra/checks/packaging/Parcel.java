package dev.copra.checks.packaging;

import dev.copra.app.Application;
import dev.copra.assets.AssetException;
import dev.copra.assets.Assets;
import dev.copra.desktop.Desktop;
import dev.copra.nodes.Label;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.util.List;

/** Uses an asset for each native library and decoder, and says what it finds. */
public final class Parcel extends Scene {
    private Parcel() {
        addChild(new Sprite("hero.png")).setPosition(60, 60);
        addChild(new Label("Packed", 24)).setPosition(150, 60);
        Director.current().audio().play("sounds/sweep.mp3");
        Director.current().audio().play("sounds/sweep.ogg");

        Assets assets = Director.current().assets();
        System.out.println("Own: " + assets.text("first level/100% #1.txt"));
        System.out.println("Library's: " + assets.text("skin/colour.txt"));
        System.out.println("Modules: " + Parcel.class.getModule().getName() + " "
                + Scene.class.getModule().getName());
        for (String path : List.of("levels/ninth.tmx", "Hero.png")) {
            try {
                assets.bytes(path);
            } catch (AssetException e) {
                System.out.println("Missing: " + String.valueOf(e.getMessage()).replace('\n', ' '));
            }
        }
    }

    public static void main(String[] args) {
        Desktop.run(Application.of("Parcel", 240, 120, Parcel::new), args);
    }
}
