package dev.copra.translations;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The parts of a language tag, each in its usual case, and empty where absent. */
record Tag(String language, String script, String region, String variant) {
    /** Codes that were replaced, or are used for one another. Java long named its bundles by the old ones. */
    private static final Map<String, String> OTHER_CODES = Map.of(
            "he", "iw", "iw", "he", "id", "in", "in", "id", "yi", "ji", "ji", "yi", "nb", "no", "no", "nb", "fil", "tl",
            "tl", "fil");

    static Tag parse(String text) {
        String[] parts = text.replace('_', '-').split("-", -1);
        int next = 1;
        String script = "";
        String region = "";
        if (next < parts.length && parts[next].length() == 4 && Character.isLetter(parts[next].charAt(0))) {
            script = parts[next].substring(0, 1).toUpperCase(Locale.ROOT)
                    + parts[next++].substring(1).toLowerCase(Locale.ROOT);
        }
        if (next < parts.length && (parts[next].length() == 2 || parts[next].length() == 3)) {
            region = parts[next++].toUpperCase(Locale.ROOT);
        }
        // A single letter starts an extension, such as a calendar, which has no bearing on text.
        String variant = next < parts.length && parts[next].length() > 1 ? parts[next] : "";
        return new Tag(parts[0].toLowerCase(Locale.ROOT), script, region, variant);
    }

    /** Returns the endings of the files that may serve this tag, best first, such as {@code _zh_Hant_TW}. */
    List<String> suffixes() {
        List<String> suffixes = new ArrayList<>();
        String writing = script;
        String homeland = "";
        if (language.equals("zh")) {
            // Systems name Chinese by script or by region, and so do games, but not always alike.
            boolean traditional = script.isEmpty() ? List.of("TW", "HK", "MO").contains(region) : script.equals("Hant");
            writing = traditional ? "Hant" : "Hans";
            homeland = traditional ? "TW" : "CN";
        }
        // A file named for Hong Kong is in the wrong script for one who asks for zh-Hans-HK.
        boolean regionFits = homeland.isEmpty()
                || homeland.equals("TW") == List.of("TW", "HK", "MO").contains(region);
        for (String code : List.of(language, OTHER_CODES.getOrDefault(language, language))) {
            add(suffixes, code, writing, region, variant);
            add(suffixes, code, writing, region);
            if (regionFits) {
                add(suffixes, code, region, variant);
                add(suffixes, code, region);
            }
            add(suffixes, code, writing);
            add(suffixes, code, homeland);
            add(suffixes, code);
        }
        return suffixes;
    }

    private static void add(List<String> suffixes, String... parts) {
        String suffix = "_" + String.join("_", parts);
        if (!List.of(parts).contains("") && !suffixes.contains(suffix)) {
            suffixes.add(suffix);
        }
    }
}
