package dev.copra.audio.internal.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.copra.audio.internal.Wavs;
import dev.copra.platform.internal.SoundData;
import dev.copra.platform.internal.SoundStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The fixtures are from SoX, oggenc and LAME. Each {@code .pcm} is SoX's own decoding of the WAV beside it. */
class SoundFileTest {
    private static final String OGG = "440hz-half-second.ogg";
    private static final String MP3 = "sweep-8000.mp3";
    private static final int MP3_FRAMES = 6007;
    private static final String MONO_16 = chunk("fmt ", hex("0100 0100 401f0000 803e0000 0200 1000"));

    @ParameterizedTest
    @CsvSource({
        "1, 8, c040, 004000c0",
        "1, 12, 3012f0ff, 3012f0ff",
        "1, 16, 3412ffff, 3412ffff",
        "1, 24, 563412000080, 34120080",
        "1, 32, 7856341200000080, 34120080",
        "3, 32, 0000003f000000c0, 00400080",
        "3, 32, 0000c07f0000807f, 0000ff7f",
        "3, 64, 000000000000e03f000000000000d0bf, 004000e0"
    })
    void everyWavDepthBecomesSixteenBits(int encoding, int bits, String samples, String expected) throws IOException {
        SoundData sound = SoundFile.read(Wavs.of(encoding, 2, bits, bytes(hex(samples))));

        assertThat(pcm(sound)).isEqualTo(expected);
        assertThat(sound.channels()).isEqualTo(2);
        assertThat(sound.seconds()).isEqualTo(1.0 / Wavs.RATE);
    }

    @Test
    void anExtensibleWavIsReadByItsSubformat() throws IOException {
        String format =
                hex("feff 0100 401f0000 007d0000 0400 2000 1600 2000 04000000 03000000000010008000 00aa00389b71");

        assertThat(pcm(wav(chunk("fmt ", format) + chunk("data", hex("0000003f")))))
                .isEqualTo("0040");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ima-adpcm", "ms-adpcm", "a-law", "u-law"})
    void compressedWavDecodesAsSoxDoesFromAnyFrame(String name) throws IOException {
        SoundData sound = SoundFile.read(fixture(name + ".wav"));
        byte[] expected = fixture(name + ".pcm");

        assertThat(sound.frames()).as("without the last block's padding").isEqualTo(640);
        for (int first = 0; first < 640; first += 71) {
            assertThat(sound.excerpt(first, 640 - first).bytes())
                    .isEqualTo(Arrays.copyOfRange(expected, 4 * first, 4 * 640));
        }
    }

    @Test
    void adpcmThatIsWrittenReadsBackAtItsExactLength() throws IOException {
        short[] samples = new short[2 * 2500];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (short) (16_000 * Math.sin(i / 2 * (i % 2 == 0 ? 0.03 : 0.05)));
        }
        SoundData sound = SoundFile.read(AdpcmWriter.write(samples, 2, 44_100));
        assertThat(sound.frames()).isEqualTo(2500);

        ByteBuffer decoded = littleEndian(sound.excerpt(0, 2500).bytes());
        // The step takes some samples to grow to the sound's size.
        for (int i = 40; i < samples.length; i++) {
            assertThat(decoded.getShort(2 * i) - samples[i]).isBetween(-160, 160);
        }
    }

    @Test
    void wavChunksMayBeOddOutOfOrderOrOfUnknownLength() throws IOException {
        String samples = hex("3412 7856");
        String data = chunk("data", samples);
        for (String chunks : List.of(
                chunk("LIST", "odd") + "\0" + MONO_16 + data,
                chunk("LIST", "odd") + MONO_16 + data,
                data + MONO_16,
                MONO_16 + data + "id3 junk that a tagger left",
                MONO_16 + chunk("fact", hex("01000000")) + data,
                MONO_16 + "data" + hex("ffffffff") + samples,
                MONO_16 + "data" + hex("00f0ff7f") + samples,
                MONO_16 + "data" + hex("00000000") + samples)) {
            assertThat(pcm(wav(chunks))).as(chunks).isEqualTo("34127856");
        }
        assertThat(wav(MONO_16 + chunk("data", "") + chunk("LIST", "text")).frames())
                .isZero();
    }

    @Test
    void mp3ReadsTheSameInsideTagsJunkOrAWav() throws IOException {
        String plain = text(fixture(MP3));
        // The tag's picture looks like sound.
        String tag = "ID3" + hex("0400 10 00000400") + plain.substring(0, 512) + "3DI" + hex("0400 10 00000400");
        String inWav =
                "RIFF....WAVE" + chunk("fmt ", hex("5500 0100 401f0000 00000000 0100 0000")) + chunk("data", plain);
        byte[] expected = SoundFile.read(bytes(plain)).excerpt(0, MP3_FRAMES).bytes();

        for (String file : List.of(
                tag + tag + plain,
                "\0".repeat(700) + plain,
                plain + "TAG" + "\u00ff".repeat(125),
                plain + tag,
                inWav)) {
            SoundData sound = SoundFile.read(bytes(file));
            assertThat(sound.frames()).isEqualTo(MP3_FRAMES);
            assertThat(sound.excerpt(0, MP3_FRAMES).bytes()).isEqualTo(expected);
        }
    }

    @Test
    void anMp3WithNoSummaryKeepsItsEncodersPadding() throws IOException {
        SoundData.Excerpt all = SoundFile.read(fixture(MP3)).excerpt(0, MP3_FRAMES);
        byte[] lastFrameCut = Arrays.copyOf(all.bytes(), all.bytes().length - 5);

        assertThat(SoundFile.read(all.bytes()).frames()).isEqualTo(all.decodedFrames() - 529);
        assertThat(SoundFile.read(lastFrameCut).frames()).isEqualTo(all.decodedFrames() - 529 - 576);
    }

    @Test
    void measuresOggVorbisAndCutsItIntoFilesOfTheirOwn() throws IOException {
        SoundData sound = SoundFile.read(bytes(text(fixture(OGG)) + "TAG and more"));
        assertThat(sound.encoding()).isEqualTo(SoundData.Encoding.OGG_VORBIS);
        assertThat(sound.channels()).isEqualTo(1);
        assertThat(sound.sampleRate()).isEqualTo(22_050);
        assertThat(sound.seconds()).isEqualTo(0.5);

        SoundData.Excerpt middle = sound.excerpt(5000, 100);
        assertThat(SoundFile.read(middle.bytes()).frames())
                .isEqualTo(middle.decodedFrames())
                .isBetween(middle.skip() + 100, 2500);
    }

    @ParameterizedTest
    @CsvSource({"1000000, 0", "-100, 100"})
    void anOggMayStartAtAnyPosition(int origin, int dropped) throws IOException {
        OggPackets packets = new OggPackets(littleEndian(fixture(OGG)), 0);
        OggWriter file = new OggWriter();
        int decoded = 0;
        for (int packet = 0; packet < packets.count(); packet++) {
            file.add(packets.bytes, packets.start(packet), packets.length(packet), packet < 3 ? 0 : origin + decoded);
            if (packet >= 3 && packet + 1 < packets.count()) {
                decoded = framesUpTo(packets, packet + 1);
            }
            if (packet == 0 || packet == 2 || packet == 10) {
                file.endPage();
            }
        }

        assertThat(SoundFile.read(file.finish()).frames()).isEqualTo(decoded - dropped);
    }

    @Test
    void aStreamsPiecesGrowAndWrapRound() throws IOException {
        SoundStream stream = new SoundStream(SoundFile.read(Wavs.silence(10)), Wavs.RATE, true);
        List<Double> seconds = new ArrayList<>();
        while (seconds.size() < 6) {
            seconds.add((double) stream.next().frames() / Wavs.RATE);
        }
        assertThat(seconds).containsExactly(0.5, 1.0, 2.0, 5.5, 4.0, 4.0);
    }

    @Test
    void whatIsRefusedIsNamedWithItsPlace() throws IOException {
        assertRefused(Wavs.of(1, 6, 16, new byte[12]), "at byte 32, it has 6 channels");
        assertRefused(Wavs.of(49, 1, 4, new byte[12]), "at byte 32, it uses WAV encoding 49");
        assertRefused(Wavs.of(17, 1, 4, new byte[12]), "at byte 32, its blocks of 0 bytes are too small");
        assertRefused(Arrays.copyOf(Wavs.silence(1), 100), "at byte 48, a chunk is cut short");
        assertRefused(Arrays.copyOf(fixture(OGG), 1000), "at byte 58, a page is cut short");
        assertRefused(Arrays.copyOf(fixture(MP3), 1500), "at byte 1500, it is cut short or damaged");
        assertRefused(bytes("ID3" + hex("0300 00 7f7f7f7f")), "at byte 0, it is cut short in an ID3 tag");
        assertRefused(bytes("fLaC...."), "at byte 0, it is FLAC");
        assertRefused(bytes("....ftypM4A "), "it is MPEG-4");
        assertRefused(bytes(hex("fffd9000") + "\0".repeat(999)), "layer 2");
        assertRefused(bytes("<html>Not found</html>"), "it is not WAV, Ogg Vorbis or MP3");
        assertRefused(new byte[0], "it ends before any sound");

        OggWriter opus = new OggWriter();
        opus.add(bytes("OpusHead"), 0, 8, 0);
        assertRefused(opus.finish(), "Opus, not Vorbis");
    }

    @Test
    void aFileCutShortAnywhereIsRefused() throws IOException {
        for (byte[] whole : List.of(fixture(OGG), Wavs.silence(0.01))) {
            for (int length = 0; length < whole.length; length++) {
                byte[] cut = Arrays.copyOf(whole, length);
                assertThatIOException().as("%d bytes", length).isThrownBy(() -> SoundFile.read(cut));
            }
        }
    }

    @Test
    void anyChangedByteInAnOggFileIsNoticed() throws IOException {
        byte[] whole = fixture(OGG);
        for (int i = 0; i < whole.length; i += 3) {
            byte[] damaged = whole.clone();
            damaged[i] ^= 0x10;
            assertThatIOException().as("byte %d", i).isThrownBy(() -> SoundFile.read(damaged));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ima-adpcm.wav", "ms-adpcm.wav", "a-law.wav", MP3, OGG})
    void aScrambledFileIsRefusedOrCanBeCutButNeverFailsInAnotherWay(String name) throws IOException {
        byte[] whole = fixture(name);
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 1500; round++) {
            byte[] file = whole.clone();
            for (int change = 0; change < 3; change++) {
                file[random.nextInt(change < 2 ? 100 : file.length)] = (byte) random.nextInt();
            }
            try {
                SoundData sound = SoundFile.read(name.equals(OGG) ? withChecksums(file, whole) : file);
                if (sound.frames() > 0) {
                    assertThat(sound.excerpt(0, sound.frames()).frames()).isEqualTo(sound.frames());
                    assertThat(sound.excerpt(sound.frames() - 1, 1).skip()).isNotNegative();
                }
            } catch (IOException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 1499);
    }

    /** Mends the checksum of each page, so that the damage gets as far as the Vorbis parser. */
    private static byte[] withChecksums(byte[] file, byte[] original) {
        String pages = text(original) + "OggS";
        for (int page = 0, end; page < file.length; page = end) {
            end = pages.indexOf("OggS", page + 1);
            littleEndian(file).putInt(page + OggPage.CHECKSUM, OggPage.checksum(file, page, end));
        }
        return file;
    }

    /** Returns how many frames the packets up to and including this one hold. */
    private static int framesUpTo(OggPackets packets, int last) throws IOException {
        OggWriter file = new OggWriter();
        for (int packet = 0; packet <= last; packet++) {
            file.add(packets.bytes, packets.start(packet), packets.length(packet), Integer.MAX_VALUE);
            if (packet == 2) {
                file.endPage();
            }
        }
        return SoundFile.read(file.finish()).frames();
    }

    private static void assertRefused(byte[] file, String message) {
        assertThatIOException()
                .isThrownBy(() -> SoundFile.read(file))
                .withMessageContainingAll(message, "Export it again");
    }

    private static SoundData wav(String chunks) throws IOException {
        return SoundFile.read(bytes("RIFF....WAVE" + chunks));
    }

    private static String chunk(String tag, String body) {
        return tag + text(littleEndian(new byte[4]).putInt(body.length()).array()) + body;
    }

    private static String pcm(SoundData sound) {
        return HexFormat.of().formatHex(sound.excerpt(0, sound.frames()).bytes());
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    // Files are built as strings with one character to a byte.

    private static String hex(String digits) {
        return text(HexFormat.of().parseHex(digits.replace(" ", "")));
    }

    private static String text(byte[] bytes) {
        return new String(bytes, ISO_8859_1);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(ISO_8859_1);
    }

    private static byte[] fixture(String name) throws IOException {
        try (InputStream in = SoundFileTest.class.getResourceAsStream("/sounds/" + name)) {
            return in.readAllBytes();
        }
    }
}
