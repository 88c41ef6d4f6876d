package dev.copra.samples.art;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The showcase's sounds. Its music is compressed by {@code oggenc} and {@code lame}, where they are installed. */
final class Tunes {
    private static final double MIDDLE_C = 261.63;
    // Semitones from middle C: four chords, each with its root first.
    private static final int[][] MAJOR = {{0, 4, 7}, {-3, 0, 4}, {-7, -3, 0}, {-5, -1, 2}};
    private static final int[][] MINOR = {{-3, 0, 4}, {-7, -3, 0}, {-10, -7, -3}, {-8, -4, -1}};

    private Tunes() {}

    static void saveAll(Path assets) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(assets.resolve("audio"));
        new Clip(0.9).tone(0, 0.89, pitch(12), pitch(12), 0.4).save(folder.resolve("chime.wav"));
        Effects.fanfare().save(folder.resolve("fanfare.wav"));
        compress(
                tune(MAJOR, 0.375, false),
                "oggenc",
                "--serial=1",
                "-Q",
                "-",
                "-o",
                folder.resolve("calm.ogg").toString());
        compress(
                tune(MINOR, 0.25, true),
                "lame",
                "--quiet",
                "-V4",
                "-",
                folder.resolve("chase.mp3").toString());
    }

    private static Clip tune(int[][] chords, double beat, boolean drums) {
        int[] pattern = {0, 1, 2, 1, 2, 0, 1, 2};
        int beats = chords.length * pattern.length;
        // A note may ring over the next, but not past the end.
        double length = beats * beat;
        Clip clip = new Clip(length);
        for (int step = 0; step < beats; step++) {
            int[] chord = chords[step / pattern.length];
            double start = step * beat;
            double note = pitch(chord[pattern[step % pattern.length]] + 12);
            clip.tone(start, Math.min(3 * beat, length - start - 0.001), note, note, 0.2);
            if (step % 4 == 0) {
                clip.tone(start, 3.9 * beat, pitch(chord[0] - 12), pitch(chord[0] - 12), 0.3);
            }
            if (drums) {
                clip.noise(start, beat / 2, step % 2 == 0 ? 400 : 6000, 300, 0.3);
            }
        }
        return clip;
    }

    static double pitch(int semitones) {
        return MIDDLE_C * Math.pow(2, semitones / 12.0);
    }

    static void compress(Clip clip, String... command) throws IOException, InterruptedException {
        Path wav = Files.createTempFile("tune", ".wav");
        clip.save(wav);
        try {
            Process encoder = new ProcessBuilder(command)
                    .inheritIO()
                    .redirectInput(wav.toFile())
                    .start();
            if (encoder.waitFor() != 0) {
                throw new IllegalStateException(command[0] + " failed.");
            }
        } catch (IOException missing) {
            System.err.println(command[0] + " is not installed, so the music that it makes stays as it is.");
        } finally {
            Files.delete(wav);
        }
    }
}
