package dev.copra.cli.licences;

import dev.copra.cli.Contents;
import dev.copra.cli.Library;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The one text file that goes with a built game: the licences of the engine's works, and of the game's own libraries. */
public final class Notices {
    public static final String FILE = "third-party-licenses.txt";

    // What a target adds to a game from outside its class path.
    public static final String FONTS = "jasperreports-fonts";
    public static final String WEB_RUNTIME = "teavm-classlib";
    public static final String DEXER = "r8";
    public static final String JAVA_RUNTIME = "java-runtime";

    private static final String RULE = "=".repeat(80) + "\n";

    /** LICENSE, NOTICE.md, asm-license.txt or anything in a folder of licences, at the top or in META-INF. */
    private static final Pattern NOTICE_FILE = Pattern.compile(
            "(?!.*\\.class$)(META-INF/)?(licen[sc]es/.+"
                    + "|([^/]*[-_.])?(licen[sc]es?|notices?|copying|copyright)([-_.][^/]*)?)",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern LICENCE_IN_POM = Pattern.compile("(?s)<license>.*?<name>([^<]+)</name>");

    private static final String INTRODUCTION = """
            This game holds the works below, or those parts of them that it uses.
            Their licences apply to them, and not to the game.
            """;

    private final Set<Work> works = new HashSet<>();

    /** The sections for the game itself and for the libraries that the engine does not know. */
    private final StringBuilder others = new StringBuilder();

    private Notices() {}

    /**
     * Gathers the notices for a game's classes and then the libraries that ship with it.
     *
     * @param progress is told of each library that has no licence text
     */
    public static Notices of(List<Path> classPath, PrintWriter progress) throws IOException {
        Notices notices = new Notices();
        List<String> own = filesIn(classPath.get(0));
        if (!own.isEmpty()) {
            notices.others.append(section("From the game's authors", own));
        }
        for (Path entry : classPath.subList(1, classPath.size())) {
            Library library = Library.at(entry);
            List<Work> known = Work.in(library.name());
            notices.works.addAll(known);
            if (known.isEmpty() && Files.exists(entry)) {
                notices.others.append(sectionFor(library, progress));
            }
        }
        return notices;
    }

    /** Tells whether a file of a library is one that goes into the notices. */
    public static boolean isNotice(String name) {
        return NOTICE_FILE.matcher(name).matches();
    }

    /** Returns the file's content, for a product that also holds what these constants of this class stand for. */
    public byte[] bytes(String... added) throws IOException {
        StringBuilder text = new StringBuilder(INTRODUCTION);
        // Several works share a long text.
        Map<String, String> quotedUnder = new HashMap<>();
        for (Work work : Work.ALL) {
            if (works.contains(work) || Stream.of(added).anyMatch(work::comesWith)) {
                List<String> paragraphs = new ArrayList<>(List.of(work.remark()));
                for (String name : work.texts()) {
                    String earlier = quotedUnder.putIfAbsent(name, work.name());
                    paragraphs.add(earlier == null ? resource(name) : "The licence is above, under " + earlier + ".");
                }
                text.append(section(work.name() + " (" + work.licence() + ")", paragraphs));
            }
        }
        return text.append(others).toString().getBytes(StandardCharsets.UTF_8);
    }

    private static String sectionFor(Library library, PrintWriter progress) throws IOException {
        String name = Files.isDirectory(library.path())
                ? library.name()
                : String.valueOf(library.path().getFileName());
        String licence = licenceInPomOf(library);
        String title = licence.isEmpty() ? name : name + " (" + licence + ")";
        List<String> files = filesIn(library.path());
        if (files.isEmpty()) {
            progress.println(title + " has no licence text in it. If its licence asks for one to ship, add that to"
                    + " src/main/resources/META-INF/licenses.");
        }
        return section(title, files);
    }

    private static List<String> filesIn(Path entry) throws IOException {
        List<String> files = new ArrayList<>();
        Contents.read(entry, Notices::isNotice, (name, content) -> files.add(name + ":\n\n" + decode(content)));
        return files;
    }

    private static String section(String title, List<String> paragraphs) {
        return paragraphs.stream()
                .filter(words -> !words.isEmpty())
                .map(words -> "\n" + words.replace("\r\n", "\n").stripTrailing() + "\n")
                .collect(Collectors.joining("", "\n" + RULE + title + "\n" + RULE, ""));
    }

    /** Reads the pom that lies beside a jar in Maven's repository. One that leaves it to its parent gives nothing. */
    private static String licenceInPomOf(Library library) throws IOException {
        Path version = library.path().resolveSibling("");
        Path pom = version.resolve(library.name() + "-" + version.getFileName() + ".pom");
        if (!Files.isRegularFile(pom)) {
            return "";
        }
        List<String> names = LICENCE_IN_POM
                .matcher(decode(Files.readAllBytes(pom)))
                .results()
                .map(match -> match.group(1).strip())
                .toList();
        return String.join("; ", names);
    }

    /** Older libraries spell their authors' names in Latin-1. */
    private static String decode(byte[] content) {
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(content))
                    .toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(content, StandardCharsets.ISO_8859_1);
        }
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Notices.class.getResourceAsStream(name + ".txt"), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
