package dev.copra.samples.art;

import java.io.IOException;
import java.nio.file.Path;

/** The platformer's effects and music. */
final class TrailSounds {
    private static final int STEPS_IN_A_BAR = 8;

    /** Semitones from the key note to each note of its major scale. */
    private static final int[] SCALE = {0, 2, 4, 5, 7, 9, 11};

    private TrailSounds() {}

    static void saveAll(Path folder) throws IOException, InterruptedException {
        new Clip(0.17).tone(0, 0.16, 300, 720, 0.32).save(folder.resolve("jump.wav"));
        new Clip(0.1).noise(0, 0.09, 900, 200, 0.4).tone(0, 0.08, 140, 80, 0.25).save(folder.resolve("land.wav"));
        new Clip(0.3)
                .tone(0, 0.1, 1047, 1047, 0.2)
                .tone(0.06, 0.23, 1568, 1568, 0.2)
                .save(folder.resolve("coin.wav"));
        new Clip(0.24)
                .tone(0, 0.1, 420, 140, 0.5)
                .tone(0.07, 0.16, 330, 880, 0.3)
                .save(folder.resolve("stomp.wav"));
        new Clip(0.42)
                .tone(0, 0.4, 130, 900, 0.4)
                .tone(0.03, 0.3, 200, 1300, 0.12)
                .save(folder.resolve("spring.wav"));
        new Clip(0.52)
                .tone(0, 0.5, 620, 110, 0.45)
                .noise(0, 0.14, 2400, 300, 0.5)
                .save(folder.resolve("hurt.wav"));
        run(0.055, 7, 9, 11, 14, 16, 18).save(folder.resolve("star.wav"));
        run(0.1, 4, 7, 9).save(folder.resolve("checkpoint.wav"));
        run(0.12, 0, 2, 4, 7, 4, 7, 9, 11, 14).save(folder.resolve("goal.wav"));
        Effects.splash().save(folder.resolve("splash.wav"));
        Effects.click().save(folder.resolve("click.wav"));

        save(
                folder.resolve("title.ogg"),
                tune(
                        0,
                        0.3,
                        false,
                        "16451645",
                        "3--58--- 6--53--- 4-6-8-6- 5---.... 3--58-9- a--86--- 4-6-9-8- 7-5-2---"));
        save(
                folder.resolve("beach.ogg"),
                tune(
                        0,
                        0.21,
                        true,
                        "1451145141634255",
                        "5.35.8.5 6.46.8.6 5.79.7.5 8-5-3-.. 5.35.8.a 9.86.4.6 7.52.567 8---.... "
                                + "6-.68-6- 5-.35-8- a-.98-6- 7-5-3-.. 6-.68-a- 9-.86-4- 5.5.7.9. 7-5-6-7-"));
        save(
                folder.resolve("cliffs.ogg"),
                tune(
                        -7,
                        0.23,
                        true,
                        "4536451125364255",
                        "8-.a-.8. 9-.7-.5. 7-.9a-7- 8-6---.. 8-.a-.b. c-.b-.9. a-9-8-5- 8---.... "
                                + "9.9.b-9- 7.7.9-7- a.a.c-a- 8-a-d--- b-a-8-6- 9-8-6-9- c--b--a- 9---7---"));
        save(
                folder.resolve("peak.ogg"),
                tune(
                        -2,
                        0.19,
                        true,
                        "6645664345364233",
                        "6.68.6a- 9.8.6-.. 4.46.48- 7.5.2-.. 6.68.6a- c.a.8-a- b-a-8-6- 7---3-.. "
                                + "8--68-b- 9--79-c- a-7-5-7- 8-a-6--- 8--68-b- b-9-6-9- a--7--5- 7-3-5-7-"));
    }

    static Clip run(double gap, int... degrees) {
        Clip clip = new Clip(gap * degrees.length + 0.5);
        for (int i = 0; i < degrees.length; i++) {
            double pitch = pitch(0, degrees[i] + 7);
            clip.tone(i * gap, i == degrees.length - 1 ? 0.5 : 0.25, pitch, pitch, 0.24);
        }
        return clip;
    }

    /**
     * Arranges a melody over a bass and chords on the off-beats.
     *
     * @param key semitones from middle C
     * @param chords the scale degree of each bar's chord, from 1
     * @param melody a word for each bar: a hexadecimal scale degree, "-" to hold it or "." to rest, for each step
     */
    static Clip tune(int key, double step, boolean drums, String chords, String melody) {
        String notes = melody.replace(" ", "");
        double length = notes.length() * step;
        Clip clip = new Clip(length);
        for (int i = 0; i < notes.length(); i++) {
            double start = i * step;
            double left = length - start - 0.001;
            int degree = Character.digit(notes.charAt(i), 16) - 1;
            if (degree >= 0) {
                int held = 1;
                while (i + held < notes.length() && notes.charAt(i + held) == '-') {
                    held++;
                }
                double pitch = pitch(key, degree + 7);
                clip.tone(start, Math.min(left, (held + 1.2) * step), pitch, pitch, 0.22);
                clip.tone(start, Math.min(left, step), 2 * pitch, 2 * pitch, 0.05);
            }
            int root = chords.charAt(i / STEPS_IN_A_BAR) - '1';
            int beat = i % STEPS_IN_A_BAR;
            if (beat % 3 == 0) {
                double bass = pitch(key, root + (beat == 6 ? 4 : 0)) / (root > 2 ? 4 : 2);
                clip.tone(start, Math.min(left, 3 * step), bass, bass, 0.3);
            }
            for (int third = 0; third < 3 && beat % 2 == 1; third++) {
                double pitch = pitch(key, (root + 2 * third) % 7);
                clip.tone(start, Math.min(left, 1.2 * step), pitch, pitch, 0.06);
            }
            if (drums) {
                clip.noise(start, beat % 4 == 2 ? 0.12 : 0.04, 7000, 3000, beat % 4 == 2 ? 0.14 : 0.06);
                clip.tone(start, 0.12, 130, 45, beat % 4 == 0 ? 0.3 : 0);
            }
        }
        return clip;
    }

    private static double pitch(int key, int degree) {
        return Tunes.pitch(key + 12 * (degree / 7) + SCALE[degree % 7]);
    }

    static void save(Path file, Clip music) throws IOException, InterruptedException {
        Tunes.compress(music, "oggenc", "--serial=1", "-Q", "-q2", "-", "-o", file.toString());
    }
}
