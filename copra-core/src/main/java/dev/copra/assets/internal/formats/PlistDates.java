package dev.copra.assets.internal.formats;

/** Writes a binary property list's date as an XML one has it. java.time would add its zone rules to every web build. */
final class PlistDates {
    private static final int DAY = 86_400;
    private static final double EARLIEST = -63_113_904_000.0;
    private static final double LATEST = 252_423_993_599.0;

    private PlistDates() {}

    /** Formats seconds since 2001 began, kept within the years 1 to 9999. */
    static String format(double secondsSince2001) {
        double seconds = Math.floor(Math.max(EARLIEST, Math.min(LATEST, secondsSince2001)));
        int days = (int) Math.floor(seconds / DAY);
        int time = (int) (seconds - (double) days * DAY);
        // The calendar repeats every 400 years, and 2001 starts such a cycle.
        int year = 2001 + 400 * Math.floorDiv(days, 146_097);
        days = Math.floorMod(days, 146_097);
        int month = 1;
        while (days >= daysIn(year, month)) {
            days -= daysIn(year, month);
            year += month / 12;
            month = month % 12 + 1;
        }
        return two(year / 100) + two(year % 100) + "-" + two(month) + "-" + two(days + 1) + "T" + two(time / 3600) + ":"
                + two(time / 60 % 60) + ":" + two(time % 60) + "Z";
    }

    private static int daysIn(int year, int month) {
        return switch (month) {
            case 2 -> year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
            case 4, 6, 9, 11 -> 30;
            default -> 31;
        };
    }

    private static String two(int number) {
        return (number < 10 ? "0" : "") + number;
    }
}
