package dev.copra.math.internal;

/** Writes numbers for a developer to read, alike in every locale and on every platform. */
public final class Decimals {
    /** Beyond this a number has too many digits to be worth writing out. */
    private static final double LARGEST = 1e12;

    private Decimals() {}

    /** Rounds to three places, and leaves out zeros at the end. */
    public static String brief(double value) {
        String text = fixed(value, 3);
        int end = text.length();
        if (Math.abs(value) < LARGEST) {
            while (text.charAt(end - 1) == '0') {
                end--;
            }
            end -= text.charAt(end - 1) == '.' ? 1 : 0;
        }
        return text.substring(0, end);
    }

    /** Rounds to a number of places, from 1 to 6. */
    public static String fixed(double value, int places) {
        if (!(Math.abs(value) < LARGEST)) {
            return Double.toString(value);
        }
        long unit = Math.round(Math.pow(10, places));
        long units = Math.round(Math.abs(value) * unit);
        String fraction = Long.toString(unit + units % unit).substring(1);
        return (value < 0 && units > 0 ? "-" : "") + units / unit + "." + fraction;
    }
}
