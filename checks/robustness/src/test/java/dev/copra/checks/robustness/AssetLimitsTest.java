package dev.copra.checks.robustness;

import static dev.copra.checks.robustness.TextSamples.each;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetType;
import dev.copra.assets.Compression;
import dev.copra.assets.internal.images.ImageReader;
import dev.copra.audio.Sound;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.graphics.Texture;
import dev.copra.math.internal.Limit;
import dev.copra.platform.internal.FileContent;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The build runs this on a heap of 256 MB, where a refusal that came too late would be one for lack of memory. */
class AssetLimitsTest extends WithHarness {
    private static final String NO_MEMORY = "not enough memory";

    @BeforeAll
    static void theHeapIsSmall() {
        assertThat(Runtime.getRuntime().maxMemory())
                .as("Run this with -Xmx256m")
                .isLessThanOrEqualTo(256L << 20);
    }

    @Test
    void theManualGivesEveryLimit() throws IOException {
        String manual = Files.readString(Fixtures.checkout().resolve("docs/limits.md"));

        for (Limit limit : Limit.values()) {
            String[] words = limit.toString().replace("the limit of ", "").split(" for ", 2);
            assertThat(manual.replace(",", "").toLowerCase(Locale.ROOT))
                    .contains(("| " + words[1] + " | " + words[0] + " |").toLowerCase(Locale.ROOT));
        }
    }

    @Test
    void aFileIsRefusedUnreadPastTheLimitAndForMemoryBelowIt(@TempDir Path folder) throws IOException {
        for (long size : List.of(Limit.FILE.most() + 1, Limit.FILE.most())) {
            try (var file = new RandomAccessFile(folder.resolve("big").toFile(), "rw")) {
                file.setLength(size);
            }
            try (Harness onDisk = new Harness(folder)) {
                assertThatThrownBy(() -> onDisk.director().assets().bytes("big"))
                        .isInstanceOf(AssetException.class)
                        .hasMessageContainingAll(
                                "\"big\"", Limit.FILE.allows(size) ? NO_MEMORY : Limit.FILE.toString());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {-1, 0, 9999, 10_000, 10_001})
    void aFileIsReadWholeWhateverSizeItStates(long stated) throws IOException {
        byte[] content = BinarySamples.noise(10_000);

        assertThat(FileContent.read(new ByteArrayInputStream(content), stated)).isEqualTo(content);
    }

    @Test
    void text() {
        assertRefused("json", new byte[(int) Limit.TEXT.most() + 1], Limit.TEXT);
    }

    @Test
    void dataThatFillsTheHeapBitByBitIsAnAssetError() {
        assertRefused("json", "[" + "0,".repeat(8_000_000) + "0]", NO_MEMORY);
    }

    @Test
    void aRecordingThatTheHeapCannotHoldIsRefused() {
        byte[] small = Replays.record(0);
        int header = 20;
        int ending = 28;
        // The game's name is made 62 Mi characters long.
        ByteBuffer large = ByteBuffer.allocate(63 << 20).put(small, 0, header).putInt(0x8080803E);
        large.put(large.capacity() - ending, small, small.length - ending, ending);

        assertRefused("replay", large.array(), NO_MEMORY);
    }

    @Test
    void nestingAndItsKin() {
        assertRefused("json", "[".repeat(201), Limit.NESTING);
        assertRefused("tmx", TextSamples.mapOf(1, 1, "<group>".repeat(200)), Limit.NESTING);
        assertRefused("xml", "<a " + each(1001, " ", "b@=''") + "/>", Limit.ATTRIBUTES);
        assertRefused("xml", "<!DOCTYPE a [<!ENTITY e '&e;'>]><a>&e;</a>", Limit.ENTITY_NESTING);
        assertRefused(
                "xml",
                "<!DOCTYPE a [<!ENTITY e '" + "x".repeat(2000) + "'>]><a>" + "&e;".repeat(2000) + "</a>",
                Limit.ENTITY_TEXT);
        assertRefused("json", "1".repeat(401), Limit.NUMBER);
        assertRefused("markup", "<b>".repeat(65), Limit.MARKUP_NESTING);
        assertRefused("translations", "a=" + "{0,choice,0#".repeat(20), Limit.MESSAGE_NESTING);
        assertRefused("translations", "a={0,plural,=1" + "0".repeat(400) + "{x}other{y}}", Limit.NUMBER);
    }

    @Test
    void aMapOfGroupsNestedToTheLimitIsShown() {
        String groups = "<group>".repeat(199) + "</group>".repeat(199);

        assertThatCode(() -> Uses.map(harness, TextSamples.mapOf(1, 1, groups).getBytes(UTF_8)))
                .doesNotThrowAnyException();
    }

    @Test
    void aBinaryPlistCountsEachUseOfALongValue() {
        byte[] list = BinarySamples.plistContainer(
                0xA0, 1000, IntStream.generate(() -> 1).limit(1000).toArray());
        byte[] string = BinarySamples.join(BinarySamples.plistContainer(0x50, 100_000), new byte[100_000]);

        assertRefused("binary-plist", BinarySamples.binaryPlistOf(List.of(list, string)), Limit.TEXT);
    }

    @Test
    void unpackedData() throws IOException {
        byte[] member = BinarySamples.gzip(new byte[4 << 20]);
        byte[] large = BinarySamples.join(Collections.nCopies(5, member).toArray(byte[][]::new));
        byte[] tooLarge = BinarySamples.join(Collections.nCopies(100, member).toArray(byte[][]::new));

        assertThat(Compression.inflate(large, Integer.MAX_VALUE).length).isEqualTo(20 << 20);
        assertRefused("pvr", tooLarge, Limit.UNPACKED);
        assertRefused("pvr", "CCZ!\0\0\0\1\0\0\0\0\177\0\0\0", Limit.UNPACKED);
    }

    @Test
    void pictures() {
        assertRefused("png-rows", BinarySamples.pngFields(16_385, 1, 8, 6), Limit.PICTURE_SIDE);
        assertRefused("png-rows", BinarySamples.pngFields(16_384, 8193, 8, 6), Limit.PICTURE_AREA);
        assertRefused("png-rows", BinarySamples.pngFields(16_384, 8192, 8, 6), "too little data");

        String jpeg = new String(BinarySamples.picture("jpeg", 256), ISO_8859_1);
        String scan = jpeg.substring(jpeg.indexOf("\377\332"), jpeg.length() - 2);
        assertRefused("jpeg", jpeg.replace(scan, scan.repeat(101)).getBytes(ISO_8859_1), Limit.JPEG_SCANS);
        assertRefused("jpeg", jpeg.replace("\10\0\20\0\20", "\10\40\0\40\0").getBytes(ISO_8859_1), "too little data");
    }

    @Test
    void aPictureWithinTheLimitThatTheHeapCannotHoldIsAnAssetError() {
        byte[] rows = BinarySamples.zlib(new byte[8192 * (1 + 8192 / 8)]);
        byte[] png = BinarySamples.pngOf(BinarySamples.pngFields(8192, 8192, 1, 0), rows);
        harness.assets.files.put("vast.png", png);

        assertThatThrownBy(() -> harness.director().textures().decode("vast", png))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(NO_MEMORY);
        assertThat(failuresOfLoading(Texture.TYPE, "vast.png"))
                .singleElement()
                .satisfies(failure -> assertThat(failure).hasMessageContainingAll("vast.png", NO_MEMORY));
    }

    /** If the rest were inflated too, the damage in it would come to light. */
    @Test
    void aLargePngIsInflatedNoFurtherThanItsRows() throws IOException {
        byte[] packed = BinarySamples.zlib(BinarySamples.join(new byte[5], BinarySamples.noise(2 << 20)));
        byte[] png = BinarySamples.pngOf(BinarySamples.pngFields(1, 1, 8, 6), Arrays.copyOf(packed, packed.length / 2));

        assertThat(new StbImages().decode("a.png", png).rgba()).containsExactly(0, 0, 0, 0);
    }

    @Test
    void aLargePngKeepsItsPixels() throws IOException {
        // This writer splits the pixels over many chunks.
        byte[] png = BinarySamples.picture("png", 600 * 600);

        assertThat(png.length).isGreaterThan(400 << 10);
        assertThat(Arrays.mismatch(
                        new StbImages().decode("a.png", png).rgba(),
                        ImageReader.readInMemory(png).rgba()))
                .isEqualTo(-1);
    }

    @Test
    void sheetsAndFonts() {
        String frames = each(2, ",", "{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}");
        String tag = "{\"name\": \"a\", \"from\": 0, \"to\": 1, \"direction\": \"pingpong\", \"repeat\": 1000000}";
        assertRefused(
                "json-sheet",
                "{\"frames\": [" + frames + "], \"meta\": {\"frameTags\": [" + tag + "]}}",
                Limit.TAGGED_FRAMES);

        // Many pages, and then many triangles over one another.
        assertRefused("json-sheet", TextSamples.polygonSheet(9).replace("8", "4000"), Limit.POLYGON_AREA);
        String overlapping = TextSamples.polygonSheet(1).replace("[0, 1, 2]", each(20, ",", "[0, 1, 2]"));
        assertRefused("json-sheet", overlapping.replace("8", "4000"), Limit.POLYGON_AREA);

        harness.assets.files.put("wide.png", BinarySamples.png(300 * 300));
        String map = TextSamples.characterMap(0).replace(Harness.PAGE, "wide.png");
        assertRefused("character-map", map.replace(">8<", ">1<"), Limit.CHARACTER_MAP);
    }

    @Test
    void sounds() {
        harness.assets.files.put("long.wav", BinarySamples.wav(0x11, 33_000_000));

        assertThatThrownBy(() -> harness.director().assets().load("long.wav", Sound.TYPE))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(Limit.WHOLE_SOUND.toString());
        assertThat(harness.director().assets().load("long.wav", Sound.STREAMED).duration())
                .isGreaterThan(8000);
    }

    /** With the largest blocks, a packet of one byte stands for 4,096 frames. */
    @Test
    void aSmallSoundCannotClaimToBeEndless() {
        byte[] file = Fixtures.read("sweep-8000.ogg");
        int blockSizes = new String(file, ISO_8859_1).indexOf("\1vorbis") + 28;
        int sound = Checksums.oggPageEnd(file, Checksums.oggPageEnd(file, 0));
        ByteBuffer page = ByteBuffer.allocate(27 + 2 * 255).order(ByteOrder.LITTLE_ENDIAN);
        page.put(file, sound, 26).put(5, (byte) 0).put((byte) 255);
        Arrays.fill(page.array(), 27, 27 + 255, (byte) 1);
        ByteArrayOutputStream endless = new ByteArrayOutputStream();
        endless.write(changed(file, blockSizes, 0xDD), 0, sound);
        for (int number = 2; number < 500; number++) {
            endless.writeBytes(page.putInt(18, number).array());
        }

        assertRefused("ogg", endless.toByteArray(), Limit.SOUND);
    }

    /** stb_vorbis sizes its tables by these numbers, and builds its codes on trust. */
    @Test
    void aVorbisCodebookIsCheckedBeforeADecoderSeesIt() {
        byte[] file = Fixtures.read("sweep-8000.ogg");
        int dimensions = new String(file, ISO_8859_1).indexOf("BCV") + 3;
        int entries = dimensions + 2;

        assertRefused("ogg", changed(file, entries + 2, 0x7F), Limit.CODEBOOKS);
        assertRefused("ogg", changed(file, dimensions, 0), "setup header is damaged");
        assertRefused("ogg", changed(file, entries + 4, file[entries + 4] ^ 0x10), "setup header is damaged");
    }

    @Test
    void aMapCountsTheCellsOfAllItsLayersBeforeItDecodesAny() {
        String cells = "limit of 67108864 cells";
        String layer = "<layer><data encoding='csv'>broken</data></layer>";

        assertRefused("tmx", TextSamples.mapOf(1024, 1024, layer.repeat(65)), cells);
        assertRefused("tmx", TextSamples.mapOf(1024, 1024, layer.repeat(64)), "where a number should be");
        assertRefused("tmx", TextSamples.mapOf(1, 1 << 20, layer.repeat(5)), cells);
    }

    /** These would reach a node as infinities, in a frame rather than in the load. */
    @Test
    void aMapsNumbersStayFiniteWhenCombined() {
        String groups = "<group parallaxx='1000'>".repeat(20) + "</group>".repeat(20);
        String speck = "<objectgroup><object gid='1' width='1e-40' height='1e-40'/></objectgroup>";

        assertRefused("tmx", TextSamples.mapOf(1, 1, groups), "limit of 1000000 for a parallax factor");
        assertRefused("tmx", TextSamples.mapOf(1, 1, "<group offsetx='3e38'/>"), "limit of 1000000000 pixels");
        assertThatCode(() -> Uses.map(harness, TextSamples.mapOf(1, 1, speck).getBytes(UTF_8)))
                .doesNotThrowAnyException();
    }

    @Test
    void aMapCountsEachUseOfATemplateOrATileset() {
        put("long.tx", "<template><object/>" + " ".repeat(1 << 20) + "</template>");
        String objects = "<objectgroup>" + "<object template='long.tx'/>".repeat(65) + "</objectgroup>";
        assertRefused("tmx", TextSamples.mapOf(1, 1, objects), "limit of 64 MiB");

        put("fine.tsx", "<tileset tilewidth='1' tileheight='1'><image source='page.png'/></tileset>");
        String tilesets = each(1025, "", "<tileset firstgid='1@0000' source='fine.tsx'/>");
        assertRefused("tmx", TextSamples.mapOf(1, 1, tilesets), "limit of 4194304 tiles");
    }

    @Test
    void anAssetCountsEachFileThatItOpens() {
        harness.assets.files.put("part", new byte[1 << 20]);
        AssetType<Integer> greedy = AssetType.of(
                "parts",
                file -> IntStream.range(0, 257)
                        .map(i -> file.open("part").bytes().length)
                        .sum());

        assertThatThrownBy(() -> harness.director().assets().load("part", greedy))
                .hasMessageContaining(Limit.PARTS.toString());
    }

    @Test
    void anAssetCountsTheMemoryOfThoseThatItLoads() {
        AssetType<String> heavy = AssetType.of("a part", file -> {
            file.countMemory(1 << 30);
            return "";
        });
        AssetType<List<String>> whole = AssetType.of(
                "a whole",
                file -> {
                    List<String> parts = List.of(file.text().split(" ", -1));
                    parts.forEach(part -> file.prefetch(part, heavy));
                    return parts;
                },
                (file, parts) ->
                        parts.stream().map(part -> file.load(part, heavy)).toList());
        put("a", "a a a b");
        put("b", "a b c");
        put("c", "");

        assertThat(harness.director().assets().load("a", whole)).hasSize(4);
        assertThatThrownBy(() -> harness.director().assets().load("b", whole))
                .hasMessageContaining(Limit.ASSET_MEMORY.toString());
        assertThat(failuresOfLoading(whole, "b").get(0)).hasMessageContaining(Limit.ASSET_MEMORY.toString());
    }

    private static byte[] changed(byte[] file, int at, int value) {
        byte[] copy = file.clone();
        copy[at] = (byte) value;
        return copy;
    }
}
