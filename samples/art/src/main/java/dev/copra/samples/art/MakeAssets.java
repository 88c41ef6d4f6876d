package dev.copra.samples.art;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Rewrites the samples' assets: {@code mvn -Dquick -pl samples/art compile exec:java}. */
public final class MakeAssets {
    private MakeAssets() {}

    /** Takes the path of the samples folder. */
    public static void main(String[] args) throws IOException, InterruptedException {
        System.setProperty("java.awt.headless", "true");
        Coconut.hero().save(assetsOf(args[0], "hello").resolve("hero.png"));
        Icons.hello().save(Path.of(args[0], "hello/src/main/icon.png"));
        Icons.flyer().save(Path.of(args[0], "flyer/src/main/icon.png"));

        Fruits.sheet().save(assetsOf(args[0], "stress").resolve("fruit.png"));
        Fruits.icon().save(Path.of(args[0], "stress/src/main/icon.png"));
        Path flyer = assetsOf(args[0], "flyer");
        Toucan.sheet().save(flyer.resolve("bird.png"));
        Sky.gradient().save(flyer.resolve("sky.png"));
        Sky.sun().save(flyer.resolve("sun.png"));
        Sky.clouds().save(flyer.resolve("clouds.png"));
        Islands.far().save(flyer.resolve("islands-far.png"));
        Islands.near().save(flyer.resolve("islands-near.png"));
        Sea.glitter().save(flyer.resolve("glitter.png"));
        Sea.waves(0x3C86B4, 0x2F5E9E, 0x9FDDE6).save(flyer.resolve("waves-far.png"));
        Sea.waves(0x24A3B8, 0x1D5688, 0xE4FBF3).save(flyer.resolve("waves-near.png"));
        Rocks.stack().save(flyer.resolve("stack.png"));
        Rocks.crag().save(flyer.resolve("crag.png"));
        Lettering.logo("SUNSET", "FLYER").save(flyer.resolve("logo.png"));
        Lettering.heading("GET READY").save(flyer.resolve("get-ready.png"));
        Lettering.heading("PAUSED").save(flyer.resolve("paused.png"));
        Lettering.heading("GAME OVER").save(flyer.resolve("game-over.png"));
        Lettering.digits().save(flyer.resolve("digits.png"));
        Widgets.buttons().save(flyer.resolve("buttons.png"));
        Widgets.card().save(flyer.resolve("card.png"));
        Widgets.pill().save(flyer.resolve("pill.png"));
        Widgets.sparkle().save(flyer.resolve("sparkle.png"));
        Widgets.puff().save(flyer.resolve("puff.png"));

        ShowcaseArt.saveAll(Path.of(args[0], "showcase"));
        TrailArt.saveAll(Path.of(args[0], "platformer"));
        PicnicArt.saveAll(Path.of(args[0], "counting"));
        AceArt.saveAll(Path.of(args[0], "shooter"));
        StarterArt.saveAll(Path.of(args[0], "starter"));

        Icons.taskboard().save(Path.of(args[0], "taskboard/src/main/icon.png"));
        Effects.fanfare().save(assetsOf(args[0], "taskboard").resolve("board/fanfare.wav"));

        Gems.saveAll(assetsOf(args[0], "showcase"));
        Tunes.saveAll(assetsOf(args[0], "showcase"));
        Effects.flap().save(flyer.resolve("flap.wav"));
        Effects.point().save(flyer.resolve("point.wav"));
        Effects.bump().save(flyer.resolve("bump.wav"));
        Effects.splash().save(flyer.resolve("splash.wav"));
        Effects.click().save(flyer.resolve("click.wav"));
        Effects.fanfare().save(flyer.resolve("fanfare.wav"));
    }

    private static Path assetsOf(String samples, String game) throws IOException {
        return Files.createDirectories(Path.of(samples, game, "src/main/resources/assets"));
    }
}
