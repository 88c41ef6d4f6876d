package dev.copra.samples.showcase.audio;

import dev.copra.audio.Audio;
import dev.copra.audio.Music;
import dev.copra.audio.Playback;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;

/** Streamed loops, a crossfade, seeking, the two buses, and an effect that ducks the music until it finishes. */
final class MusicPage extends Scene {
    private static final String CALM = "audio/calm.ogg";
    private static final String CHASE = "audio/chase.mp3";
    private static final float CROSSFADE = 1.5f;

    private final Audio audio = Director.current().audio();
    private final Music music = audio.music();
    private Playback piece = music.loop(CALM).fadeIn(0.5f);
    private String path = CALM;

    MusicPage() {
        addChild(new PushButton("Calm (Ogg)", 70, 390, () -> path.equals(CALM), () -> crossfadeTo(CALM)));
        addChild(new PushButton("Chase (MP3)", 280, 390, () -> path.equals(CHASE), () -> crossfadeTo(CHASE)));
        addChild(new PushButton("Pause", 490, 390, () -> piece.isPaused(), this::togglePause));
        addChild(new PushButton("Fanfare", 700, 390, audio.effects()::isPlaying, this::fanfare));

        addChild(new Slider(
                "Position",
                320,
                Look.GOLD,
                () -> piece.getPosition() / piece.sound().duration(),
                part -> piece.seek(part * piece.sound().duration())));
        addChild(new Slider(
                "Speed", 255, Look.ORANGE, () -> piece.getPitch() - 0.5, part -> piece.setPitch((float) part + 0.5f)));
        addChild(new Slider(
                "Pan", 190, Look.VIOLET, () -> piece.getPan() / 2 + 0.5, part -> piece.setPan((float) part * 2 - 1)));
        addChild(new Slider("Music bus", 125, Look.LEAF, music::getVolume, part -> music.setVolume((float) part)));
        addChild(new Slider(
                "Effects bus",
                60,
                Look.SKY,
                audio.effects()::getVolume,
                part -> audio.effects().setVolume((float) part)));
    }

    private void crossfadeTo(String next) {
        music.fadeOut(CROSSFADE);
        piece = music.loop(next).fadeIn(CROSSFADE);
        path = next;
    }

    private void togglePause() {
        piece = piece.isPaused() ? piece.resume() : piece.pause();
    }

    private void fanfare() {
        Playback ducked = piece.fadeTo(0.2f, 0.1f);
        audio.play("audio/fanfare.wav").onFinish(() -> ducked.fadeTo(1, 1));
    }
}
