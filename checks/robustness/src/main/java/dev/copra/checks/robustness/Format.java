package dev.copra.checks.robustness;

import static java.awt.image.BufferedImage.TYPE_BYTE_INDEXED;
import static java.awt.image.BufferedImage.TYPE_USHORT_GRAY;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.copra.assets.AssetException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One parser, with what to feed it.
 *
 * @param runs how many inputs a fuzzer tries
 * @param fixtures matches the names of the fixtures that are seeds, beside the smallest of each sample
 */
record Format(String name, int runs, BiConsumer<Harness, byte[]> use, String fixtures, List<Sample> samples) {
    /** Makes a valid file of {@code n} parts, where a real one has about {@code usual}. */
    record Sample(String parts, int usual, IntFunction<byte[]> file) {
        byte[] smallest() {
            return file.apply(parts.endsWith("pixels") || parts.endsWith("bytes") ? 256 : 2);
        }
    }

    private static final int PIXELS = 512 * 512;

    static List<Format> all() {
        return Stream.of(data(), pictures(), sounds(), sheets(), words(), maps(), command(), natives())
                .flatMap(List::stream)
                .toList();
    }

    static Format named(String name) {
        return all().stream()
                .filter(format -> format.name.equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no format \"" + name + "\". The formats are "
                        + all().stream().map(Format::name).collect(Collectors.joining(", ")) + "."));
    }

    /** Returns if the input is read or refused as documented, and otherwise throws the fault. */
    void tryOut(Harness harness, byte[] input) {
        try {
            use.accept(harness, input);
        } catch (AssetException | Uses.Refusal refusal) {
            // No small input should fill the heap, except a WebP of one colour, which may be of any size.
            boolean greedy = isOutOfMemory(refusal) && !name.equals("webp");
            if (greedy || harness.engine.hasEnded()) {
                throw refusal;
            }
        }
    }

    /** Returns the formats of these names, or with none all of them. A wrong name ends the program. */
    static List<Format> chosen(List<String> names) {
        try {
            return names.isEmpty() ? all() : names.stream().map(Format::named).toList();
        } catch (IllegalArgumentException unknown) {
            System.err.println(unknown.getMessage());
            System.exit(2);
            throw unknown;
        }
    }

    List<byte[]> seeds() {
        if (use instanceof Patches) {
            return List.of(Patches.blank());
        }
        return Stream.concat(Fixtures.seeds(fixtures).stream(), samples.stream().map(Sample::smallest))
                .toList();
    }

    private static boolean isOutOfMemory(@Nullable Throwable failure) {
        return failure != null && (failure instanceof OutOfMemoryError || isOutOfMemory(failure.getCause()));
    }

    private static List<Format> data() {
        return List.of(
                of("xml", 100_000, Uses::xml, "slope.tx", text("elements", 1000, TextSamples::xml)),
                of("json", 100_000, Uses::json, "sheet.tsj", text("members", 1000, TextSamples::json)),
                of("plist", 60_000, Uses::plist, "", text("members", 1000, TextSamples::plist)),
                of("binary-plist", 100_000, Uses::plist, "", new Sample("items", 2000, BinarySamples::binaryPlist)),
                of(
                        "text",
                        60_000,
                        Uses::text,
                        "",
                        text("UTF-8 lines", 1000, TextSamples::prose),
                        text("declared lines", 1000, TextSamples::xml),
                        new Sample(
                                "UTF-16 lines", 1000, n -> TextSamples.prose(n).getBytes(UTF_16))),
                of(
                        "compression",
                        50_000,
                        Uses::compressed,
                        "",
                        new Sample("gzip bytes", 1 << 20, n -> BinarySamples.gzip(BinarySamples.noise(n))),
                        new Sample("zlib bytes", 1 << 20, n -> BinarySamples.zlib(BinarySamples.noise(n))),
                        text(
                                "base64 bytes",
                                1 << 20,
                                n -> TextSamples.base64(BinarySamples.zlib(BinarySamples.noise(n))))),
                of(
                        "zstd",
                        15_000,
                        Uses::zstd,
                        ".*zst",
                        new Sample("frames", 50, n -> BinarySamples.repeated("letters.zst", n))),
                of("path", 20_000, Uses::path, "", text("folders", 100, n -> "c/..\\".repeat(n) + "./page.png")),
                of("save", 40_000, Uses::save, "", text("values", 200, TextSamples::save)),
                of(
                        "user-default",
                        40_000,
                        Uses::userDefault,
                        "",
                        text("values", 200, TextSamples::userDefault),
                        text("Android values", 200, TextSamples::preferences)),
                of("replay", 10_000, Replays::play, "", new Sample("rounds", 200, Replays::record)),
                of("bindings", 20_000, Uses::bindings, "", text("actions", 100, TextSamples::bindings)));
    }

    private static List<Format> pictures() {
        return List.of(
                of(
                        "png",
                        40_000,
                        Uses::png,
                        "(apple|interlaced|deep|grey|palette|gamma|alpha).png",
                        new Sample("pixels", PIXELS, BinarySamples::png)),
                of("long-png", 5000, Uses::longPng, "(interlaced|grey|palette|alpha).png"),
                of(
                        "png-rows",
                        20_000,
                        (harness, rows) -> Uses.png(harness, BinarySamples.pngOfRows(rows)),
                        "",
                        new Sample("pixels", PIXELS, BinarySamples::pngRows)),
                of(
                        "jpeg",
                        60_000,
                        Uses::picture,
                        ".*jpg",
                        new Sample("pixels", PIXELS, n -> BinarySamples.picture("jpeg", n))),
                of(
                        "tiff",
                        20_000,
                        Uses::picture,
                        ".*tif",
                        new Sample("pixels", PIXELS, n -> BinarySamples.picture("tiff", n)),
                        new Sample("indexed pixels", PIXELS, n -> BinarySamples.picture("tiff", TYPE_BYTE_INDEXED, n)),
                        new Sample("16-bit pixels", PIXELS, n -> BinarySamples.picture("tiff", TYPE_USHORT_GRAY, n))),
                of(
                        "pvr",
                        30_000,
                        Uses::picture,
                        "v[23].pvr.*",
                        new Sample("version 2 pixels", PIXELS, BinarySamples::pvr2),
                        new Sample("version 3 pixels", PIXELS, BinarySamples::pvr3)),
                of(
                        "webp",
                        20_000,
                        Uses::picture,
                        "(lossless|lossy|plain-alpha).webp",
                        new Sample("lossless pixels", PIXELS, BinarySamples::losslessWebp),
                        new Sample("lossy pixels", PIXELS, BinarySamples::lossyWebp)));
    }

    private static List<Format> sounds() {
        return List.of(
                of(
                        "wav",
                        30_000,
                        Uses::sound,
                        ".*(law|adpcm).wav",
                        new Sample("plain bytes", 200_000, n -> BinarySamples.wav(1, n)),
                        new Sample("ADPCM bytes", 200_000, n -> BinarySamples.wav(0x11, n))),
                of(
                        "ogg",
                        20_000,
                        Uses::ogg,
                        "(sweep-8000|440hz.*|tone).ogg",
                        new Sample("pages", 50, BinarySamples::ogg)),
                of(
                        "mp3",
                        4000,
                        Uses::sound,
                        "sweep-(8000|44100).mp3",
                        new Sample("sweeps", 10, n -> BinarySamples.repeated("sweep-8000.mp3", n))));
    }

    private static List<Format> sheets() {
        return List.of(
                of("plist-sheet", 20_000, Uses::sheet, "things.plist", text("frames", 200, TextSamples::plistSheet)),
                of(
                        "json-sheet",
                        50_000,
                        Uses::sheet,
                        "toucan.json",
                        text("frames", 500, TextSamples::jsonSheet),
                        text("polygon pages", 50, TextSamples::polygonSheet)),
                of("atlas", 20_000, Uses::sheet, "", text("regions", 500, TextSamples::atlas)),
                of("animations", 15_000, Uses::sheet, "beat.plist", text("frames", 500, TextSamples::animations)),
                of(
                        "particles",
                        50_000,
                        Uses::particles,
                        "petals.plist",
                        text("pixels", 128 * 128, TextSamples::particles)));
    }

    private static List<Format> words() {
        return List.of(
                of(
                        "bmfont-text",
                        15_000,
                        Uses.font("fnt"),
                        "poster.fnt",
                        text("characters", 500, TextSamples::textFont)),
                of("bmfont-xml", 10_000, Uses.font("fnt"), "", text("characters", 500, TextSamples::xmlFont)),
                of(
                        "bmfont-binary",
                        15_000,
                        Uses.font("fnt"),
                        "",
                        new Sample("characters", 500, BinarySamples::binaryFont)),
                of("character-map", 5000, Uses.font("plist"), "", text("spaces", 1000, TextSamples::characterMap)),
                of("font", 15_000, Uses.font("ttf"), ".*\\.[ot]tf"),
                of("installed-font", 5000, Uses::installedFont, ".*\\.[ot]tf"),
                of("markup", 20_000, Uses::markup, "", text("lines", 20, TextSamples::markup)),
                of(
                        "layout",
                        20_000,
                        Uses::prose,
                        "",
                        text("phrases", 100, TextSamples::prose),
                        text("letters of a word", 2000, "a"::repeat),
                        text("marks on a letter", 2000, n -> "a" + "\u0301".repeat(n)),
                        text("brackets", 2000, n -> "א(a ".repeat(n)),
                        text("spaces", 2000, n -> "(" + " ".repeat(n) + "a"),
                        text("flags", 2000, "\uD83C\uDDEB\uD83C\uDDF7"::repeat)),
                of("shader", 60_000, Uses::shader, "", text("functions", 200, TextSamples::shader)),
                of("shader-log", 10_000, Uses::shaderLog, "", text("warnings", 100, TextSamples::shaderLog)),
                of(
                        "translations",
                        40_000,
                        Uses::translations,
                        ".*properties",
                        text("messages", 500, TextSamples::translations)));
    }

    private static List<Format> maps() {
        return List.of(
                of(
                        "tmx",
                        40_000,
                        Uses::map,
                        "(today|objects|isometric|hexagonal-turns|staggered-x-odd|map|grove|island).tmx",
                        text("CSV rows", 1000, TextSamples::csvMap),
                        text("zlib rows", 1000, TextSamples::packedMap),
                        text("chunks", 500, TextSamples::infiniteMap),
                        text("groups", 50, TextSamples::busyMap)),
                of("tmj", 20_000, Uses::map, ".*tmj", text("rows", 1000, TextSamples::jsonMap)),
                of("tileset", 20_000, Uses::tileset, "(sheet|side).ts[xj]", text("tiles", 500, TextSamples::tileset)),
                of("template", 15_000, Uses::template, ".*\\.t[xj]", text("properties", 200, TextSamples::template)));
    }

    private static List<Format> command() {
        return List.of(
                of(
                        "info",
                        20_000,
                        CommandUses::info,
                        "",
                        text("frames in a plist", 200, n -> "a.plist\n" + TextSamples.plistSheet(n)),
                        text("frames in JSON", 500, n -> "a.json\n" + TextSamples.jsonSheet(n)),
                        text("rows in JSON", 1000, n -> "a.json\n" + TextSamples.jsonMap(n)),
                        text("groups in XML", 50, n -> "a.xml\n" + TextSamples.busyMap(n)),
                        text("characters in XML", 500, n -> "a.xml\n" + TextSamples.xmlFont(n)),
                        text("tiles", 500, n -> "a.tsx\n" + TextSamples.tileset(n)),
                        text("pixels", 128 * 128, n -> "a.plist\n" + TextSamples.particles(n))),
                of("pom", 15_000, CommandUses::pom, "", text("properties", 100, TextSamples::pom)),
                of("ledger", 10_000, CommandUses::ledger, "", text("files", 500, TextSamples::ledger)),
                of("maven-log", 10_000, CommandUses::mavenLog, "", text("errors", 500, TextSamples::mavenLog)),
                of("source", 10_000, CommandUses::source, "", text("lines", 200, TextSamples::source)));
    }

    private static List<Format> natives() {
        return List.of(
                of("jpeg-patches", 20_000, new Patches("(baseline|progressive|grey|cmyk).jpg", Uses::picture), ""),
                of("ogg-patches", 10_000, new Patches("(sweep-.*|tone).ogg", Uses::ogg), ""),
                of("font-patches", 5000, new Patches(".*\\.[ot]tf", Uses.font("ttf")), ""));
    }

    private static Format of(
            String name, int runs, BiConsumer<Harness, byte[]> use, String fixtures, Sample... samples) {
        return new Format(name, runs, use, fixtures, List.of(samples));
    }

    private static Sample text(String parts, int usual, IntFunction<String> file) {
        return new Sample(parts, usual, n -> file.apply(n).getBytes(UTF_8));
    }
}
