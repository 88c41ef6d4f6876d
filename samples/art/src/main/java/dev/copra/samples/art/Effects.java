package dev.copra.samples.art;

/** The flyer's sounds. The notes are from one C major chord, so they agree when they overlap. */
final class Effects {
    private static final double C = 523.25;
    private static final double E = 659.26;
    private static final double G = 783.99;

    private Effects() {}

    static Clip flap() {
        return new Clip(0.17).noise(0, 0.16, 500, 2200, 0.5).tone(0, 0.12, C / 2, C, 0.18);
    }

    static Clip point() {
        return new Clip(0.45).tone(0, 0.2, G, G, 0.28).tone(0.08, 0.36, 2 * C, 2 * C, 0.28);
    }

    static Clip bump() {
        return new Clip(0.32).tone(0, 0.3, 190, 55, 0.6).noise(0, 0.12, 1800, 300, 0.6);
    }

    static Clip splash() {
        return new Clip(0.65)
                .noise(0, 0.64, 4200, 500, 0.55)
                .tone(0.04, 0.14, 260, 620, 0.22)
                .tone(0.2, 0.1, 420, 880, 0.12);
    }

    static Clip click() {
        return new Clip(0.09).tone(0, 0.08, E, G, 0.3);
    }

    static Clip fanfare() {
        return new Clip(1)
                .tone(0, 0.3, C, C, 0.25)
                .tone(0.11, 0.3, E, E, 0.25)
                .tone(0.22, 0.3, G, G, 0.25)
                .tone(0.36, 0.62, 2 * C, 2 * C, 0.25)
                .tone(0.36, 0.62, E, E, 0.15);
    }
}
