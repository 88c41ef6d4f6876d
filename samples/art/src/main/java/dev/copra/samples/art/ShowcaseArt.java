package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Color;
import java.awt.RadialGradientPaint;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The pictures that the showcase's pages share. */
final class ShowcaseArt {
    private ShowcaseArt() {}

    static void saveAll(Path project) throws IOException {
        Path assets = project.resolve("src/main/resources/assets");
        Files.createDirectories(assets.resolve("gallery"));
        Files.createDirectories(assets.resolve("scenery"));
        Petals.save(Files.createDirectories(assets.resolve("particles")).resolve("petals.plist"));
        icon().save(project.resolve("src/main/icon.png"));
        GalleryIcons.topics().save(assets.resolve("gallery/topics.png"));
        GalleryIcons.controls().save(assets.resolve("gallery/controls.png"));

        saveBoth(Coconut.hero(), assets, "coconut");
        saveBoth(Toucan.sheet(), assets, "toucan");
        saveBoth(Fruits.sheet(2), assets, "fruit");
        saveBoth(star(), assets, "star");
        saveBoth(ball(), assets, "ball");
        saveBoth(crate(), assets, "crate");
        glow().saveHalved(assets.resolve("glow.png"));
        saveBoth(postcard(), assets, "postcard");
        PackedThings.sheet()
                .saveHalved(Files.createDirectories(assets.resolve("sheets")).resolve("things.png"));
        PosterFont.save(Files.createDirectories(assets.resolve("text")));
        Lettering.digits().saveHalved(assets.resolve("text/digits.png"));
        Sky.gradient().saveHalved(assets.resolve("scenery/sky.png"));
        saveBoth(Sky.clouds(), assets, "scenery/clouds");
        saveBoth(Islands.far(), assets, "scenery/far");
        saveBoth(Islands.near(), assets, "scenery/near");
        saveBoth(waves(), assets, "scenery/waves");
        MapArt.saveAll(assets);
    }

    private static void saveBoth(Picture picture, Path assets, String name) throws IOException {
        picture.saveHalved(assets.resolve(name + ".png"));
        picture.save(assets.resolve(name + "@2x.png"));
    }

    private static Picture icon() {
        Picture p = new Picture(256, 256);
        p.fill(box(0, 0, 256, 256, 0), down(0, 256, rgb(0x6F4AA8), INK));
        p.fill(starShape(128, 134, 118), down(16, 230, GOLD, ORANGE));
        p.at(64, 50, 0, 1, () -> Coconut.draw(p));
        return p;
    }

    private static Picture star() {
        Picture p = new Picture(64, 64);
        Shape star = starShape(32, 34, 26);
        p.stroke(star, 8, INK);
        p.stroke(star, 4.4, down(8, 58, rgb(0xFFE873), ORANGE));
        p.fill(star, down(8, 58, rgb(0xFFE873), ORANGE));
        p.fill(oval(27, 33, 1.9, 2.8), INK);
        p.fill(oval(37, 33, 1.9, 2.8), INK);
        p.stroke(path("M 29 39 Q 32 42 35 39"), 1.6, INK);
        return p;
    }

    private static Shape starShape(double x, double y, double radius) {
        Path2D star = new Path2D.Double();
        star.moveTo(x, y - radius);
        for (int corner = 1; corner < 10; corner++) {
            double reach = corner % 2 == 0 ? radius : radius * 0.52;
            star.lineTo(x + reach * Math.sin(corner * Math.PI / 5), y - reach * Math.cos(corner * Math.PI / 5));
        }
        star.closePath();
        return star;
    }

    private static Picture ball() {
        Picture p = new Picture(48, 48);
        Shape ball = circle(24, 24, 21.5);
        p.inked(ball, CREAM);
        p.fill(common(ball, circle(-8, 24, 26)), CORAL);
        p.fill(common(ball, circle(56, 24, 26)), rgb(0x37A5E0));
        p.fill(rim(ball, 3, 4), rgba(0x2B1B4D, 50));
        p.fill(oval(14, 14, 3.4, 2.6), rgba(0xFFFFFF, 190));
        return p;
    }

    private static Picture crate() {
        Picture p = new Picture(64, 64);
        p.inked(box(2.5, 2.5, 59, 59, 4), down(2, 62, rgb(0xF0B870), rgb(0xD08C4A)));
        p.fill(box(11, 11, 42, 42, 1), rgb(0xA9653B));
        p.stroke(path("M 25 11 L 25 53 M 39 11 L 39 53"), 1.2, rgba(0x2B1B4D, 110));
        p.fill(path("M 11 46 L 46 11 L 53 11 L 53 18 L 18 53 L 11 53 Z"), rgb(0xE3A45E));
        p.stroke(path("M 11 46 L 46 11 M 53 18 L 18 53 M 11 11 L 53 11 L 53 53 L 11 53 Z"), 1.4, INK);
        for (int nail = 0; nail < 4; nail++) {
            p.fill(circle(nail % 2 == 0 ? 7 : 57, nail < 2 ? 7 : 57, 1.3), INK);
        }
        return p;
    }

    private static Picture glow() {
        Picture p = new Picture(128, 128);
        Color[] colors = {Color.WHITE, rgba(0xFFFFFF, 200), rgba(0xFFFFFF, 60), rgba(0xFFFFFF, 0)};
        p.fill(circle(64, 64, 63), new RadialGradientPaint(64, 64, 63, new float[] {0, 0.3f, 0.7f, 1}, colors));
        return p;
    }

    private static Picture waves() {
        return Sea.waves(0x24A3B8, 0x1D5688, 0xE4FBF3);
    }

    private static Picture postcard() {
        Picture p = new Picture(480, 270);
        p.paste(Sky.gradient(), -100, 0, 680, 270);
        p.paste(Sky.sun(), 210, 60, 220, 220);
        p.paste(Sky.clouds(), 0, 10, 512, 140);
        p.paste(Islands.far(), 0, 133, 512, 75);
        p.paste(Islands.near(), -20, 120, 768, 120);
        p.paste(waves(), 0, 228, 480, 44);
        p.at(170, 100, -8, 1.2, () -> Toucan.draw(p, 48, false));
        return p;
    }
}
