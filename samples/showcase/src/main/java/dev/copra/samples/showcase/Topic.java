package dev.copra.samples.showcase;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.math.Color;
import dev.copra.samples.showcase.actions.ActionsPages;
import dev.copra.samples.showcase.assets.AssetsPages;
import dev.copra.samples.showcase.audio.AudioPages;
import dev.copra.samples.showcase.basics.BasicsPages;
import dev.copra.samples.showcase.cameras.CamerasPages;
import dev.copra.samples.showcase.drawing.DrawingPages;
import dev.copra.samples.showcase.effects.EffectsPages;
import dev.copra.samples.showcase.input.InputPages;
import dev.copra.samples.showcase.maps.MapsPages;
import dev.copra.samples.showcase.particles.ParticlesPages;
import dev.copra.samples.showcase.physics.PhysicsPages;
import dev.copra.samples.showcase.saves.SavesPages;
import dev.copra.samples.showcase.sheets.SheetsPages;
import dev.copra.samples.showcase.text.TextPages;
import dev.copra.samples.showcase.transitions.TransitionsPages;
import dev.copra.samples.showcase.ui.UiPages;
import dev.copra.scene.Director;
import java.util.List;
import java.util.function.Supplier;

/** The gallery's topics, in the order of its front page and of the cells of topics.png. */
enum Topic {
    BASICS("Basics", BasicsPages::all),
    ACTIONS("Actions", ActionsPages::all),
    INPUT("Input", InputPages::all),
    ASSETS("Assets", AssetsPages::all),
    SHEETS("Sheets", SheetsPages::all),
    TEXT("Text", TextPages::all),
    AUDIO("Audio", AudioPages::all),
    SAVES("Saves", SavesPages::all),
    DRAWING("Drawing", DrawingPages::all),
    EFFECTS("Effects", EffectsPages::all),
    CAMERAS("Cameras", CamerasPages::all),
    TRANSITIONS("Transitions", TransitionsPages::all),
    PARTICLES("Particles", ParticlesPages::all),
    MAPS("Maps", MapsPages::all),
    PHYSICS("Physics", PhysicsPages::all),
    UI("UI", UiPages::all);

    final String title;

    @SuppressWarnings("ImmutableEnumChecker") // Each is a reference to a static method.
    private final Supplier<List<Page>> pages;

    Topic(String title, Supplier<List<Page>> pages) {
        this.title = title;
        this.pages = pages;
    }

    List<Page> pages() {
        return pages.get();
    }

    Color accent() {
        // Shifted by one for each row of the front page, so that neighbours differ.
        int position = List.of(values()).indexOf(this);
        return Look.ACCENTS.get((position + position / 4) % Look.ACCENTS.size());
    }

    SpriteFrame icon() {
        Texture icons = Director.current().textures().load("gallery/topics.png");
        return SpriteFrame.grid(icons, 4, 4).get(List.of(values()).indexOf(this));
    }
}
