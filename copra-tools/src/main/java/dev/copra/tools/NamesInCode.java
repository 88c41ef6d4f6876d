package dev.copra.tools;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compares the asset names that a game's source spells out with the files and frames that it has. */
final class NamesInCode {
    /** Matches comments and other literals too, so that the search passes over them whole. */
    private static final Pattern TOKEN = Pattern.compile(
            "//[^\\n]*+|/\\*.*?\\*/|\"\"\".*?\"\"\"|'(?:[^'\\\\]|\\\\.)++'|(\\+\\s*+)?\"((?:[^\"\\\\\\n]|\\\\.)*+)\"",
            Pattern.DOTALL);

    private static final Pattern ASSET_NAME = Pattern.compile(
            "[^%:*\"]*[^%:*\"./ ]\\.(png|jpe?g|webp|tiff?|pvr|ccz|plist|atlas|json|fnt|ttf|otf|tmx|tmj|wav|ogg|mp3)",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern LINE_END = Pattern.compile("\\r\\n?|\\n");

    /** Every spelling that can find something, under any one of them. */
    private final Map<String, List<String>> known = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** A search path may stand for any of the file's folders. */
    void addFile(String path) {
        int start = 0;
        do {
            addFrame(path.substring(start));
            start = path.indexOf('/', start) + 1;
        } while (start > 0);
    }

    void addFrame(String name) {
        known.computeIfAbsent(name, first -> new ArrayList<>()).add(name);
    }

    /** A name that finds nothing is only a warning, since code may have other uses for it than loading. */
    void compareWith(Path sources, Consumer<String> problems, Consumer<String> warnings) throws IOException {
        for (String path : FileTree.pathsUnder(sources)) {
            if (path.endsWith(".java")) {
                String code = new String(Files.readAllBytes(sources.resolve(path)), StandardCharsets.UTF_8);
                compareWith(path, code, problems, warnings);
            }
        }
    }

    private void compareWith(String path, String code, Consumer<String> problems, Consumer<String> warnings) {
        int line = 1;
        int counted = 0;
        for (Matcher token = TOKEN.matcher(code); token.find(); ) {
            // What is added to something else is only the end of a name.
            String literal = token.group(1) == null ? token.group(2) : null;
            if (literal == null || !ASSET_NAME.matcher(literal).matches()) {
                continue;
            }
            line += (int) LINE_END.matcher(code)
                    .region(counted, token.end())
                    .results()
                    .count();
            counted = token.end();
            String place = path + ":" + line + ": ";
            String name = literal.replace("\\\\", "/");
            List<String> spellings = known.get(name);
            if (spellings == null) {
                warnings.accept(place + "\"" + name + "\" is missing: no file or frame has that name.");
            } else if (!spellings.contains(name)) {
                problems.accept(place + "\"" + name + "\" is wrongly cased. There is \"" + spellings.get(0)
                        + "\". Case counts on every platform, so make the two agree.");
            }
        }
    }
}
