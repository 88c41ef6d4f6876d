package dev.copra.checks.contract;

import static dev.copra.checks.contract.Contract.SURFACE_SIZE;

import dev.copra.app.Application;
import dev.copra.app.internal.Engine;
import dev.copra.gl.internal.Gl;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.sheets.SpriteSheet;
import dev.copra.translations.Translations;
import java.time.OffsetDateTime;
import java.util.List;

/** Sheets, translations and dates, which lean on each platform's own Java library. */
final class SheetContract {
    private final Platform platform;
    private final Gl gl;

    SheetContract(Platform platform, Gl gl) {
        this.platform = platform;
        this.gl = gl;
    }

    List<Check> checks() {
        return List.of(
                new Check("a turned, trimmed polygon frame is drawn upright", this::frame),
                new Check("text is translated and formatted alike", this::text),
                new Check("the clock's reading becomes a local date", this::date));
    }

    private void frame() {
        GlRenderer renderer = new GlRenderer(gl);
        Application game = Application.of("Contract", SURFACE_SIZE, SURFACE_SIZE, () -> {
            Scene scene = new Scene();
            Sprite sprite = scene.addChild(
                    new Sprite(SpriteSheet.load("contract/alpha.plist").frame("turned")));
            sprite.setAnchorPoint(0, 1);
            sprite.setPosition(0, SURFACE_SIZE);
            return scene;
        });
        try (Engine engine = new Engine(game, platform, renderer, 0)) {
            engine.frame(0);
            byte[] rgba = renderer.readPixels().rgba();
            Expect.pixel("the trimmed margin", rgba, 0, 0, 0, 0, 0);
            Expect.pixel("the top", rgba, 1, 2, 0, 255, 0);
            Expect.pixel("the bottom", rgba, SURFACE_SIZE + 1, 2, 255, 0, 0);
        }
    }

    private void text() {
        StringBuilder text = new StringBuilder();
        Application game = Application.of("Contract", SURFACE_SIZE, SURFACE_SIZE, () -> {
            text.append(Translations.load("contract/text").format("stars", 1022, 0.1f));
            return new Scene();
        });
        try (Engine engine = new Engine(game, platform, new GlRenderer(gl), 0)) {
            engine.post(new PlatformEvent.SystemLanguages(List.of("fi", "ru-RU")));
            engine.frame(0);
        }
        Expect.that(text.toString().equals("1\u00A0022 звезды, 0,10"), "the text is " + text);
    }

    private void date() {
        StringBuilder text = new StringBuilder();
        Application game = Application.of("Contract", SURFACE_SIZE, SURFACE_SIZE, () -> {
            OffsetDateTime now = Director.current().device().dateTime();
            text.append(now).append(' ').append(now.getDayOfWeek().getValue());
            return new Scene();
        });
        try (Engine engine = new Engine(game, platform, new GlRenderer(gl), 0)) {
            engine.post(new PlatformEvent.Clock(36_901_440, -210));
            engine.frame(0);
        }
        Expect.that(text.toString().equals("2040-02-28T20:30-03:30 2"), "the date is " + text);
    }
}
