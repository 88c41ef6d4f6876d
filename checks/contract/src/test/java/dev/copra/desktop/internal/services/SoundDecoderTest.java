package dev.copra.desktop.internal.services;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.assets.DataValue;
import dev.copra.audio.internal.format.SoundFile;
import dev.copra.checks.corpus.Corpus;
import dev.copra.platform.internal.SoundData;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Decodes what the engine cuts from real files. The fixtures are from oggenc and LAME. */
class SoundDecoderTest {
    @ParameterizedTest
    @CsvSource({
        "sweep-44100.ogg, 44100, 2",
        "sweep-8000.ogg, 8000, 1",
        "sweep-44100.mp3, 44100, 2",
        "sweep-22050.mp3, 22050, 2",
        "sweep-8000.mp3, 8000, 1"
    })
    void aLossyFileHasTheLengthAndTheTimingOfItsSource(String name, int rate, int channels) throws IOException {
        SoundData sound = SoundFile.read(Sounds.fixture(name));
        assertThat(sound.sampleRate()).isEqualTo(rate);
        assertThat(sound.channels()).isEqualTo(channels);
        assertThat(sound.frames()).isEqualTo(rate * 3 / 4 + 7);

        short[] samples = decode(sound, 0, sound.frames());
        assertThat(errorAgainstSweep(sound, samples, 0))
                .isLessThan(0.025)
                .isLessThan(errorAgainstSweep(sound, samples, 1))
                .isLessThan(errorAgainstSweep(sound, samples, -1));
        assertExcerptsMatch(sound, samples);
    }

    @Test
    void damageInsideAnMp3SpoilsOnlyItsOwnMoment() throws IOException {
        byte[] whole = Sounds.fixture("sweep-44100.mp3");
        SoundData clean = SoundFile.read(whole);
        short[] expected = decode(clean, 0, clean.frames());
        int sideInformation = new String(whole, ISO_8859_1).indexOf("\u00ff\u00fb", 2000) + 6;
        Random random = new Random(1);
        for (int round = 0; round < 10; round++) {
            byte[] file = whole.clone();
            for (int i = 0; i < 30; i++) {
                file[sideInformation + i] = (byte) random.nextInt();
            }
            short[] samples = decode(SoundFile.read(file), 0, clean.frames());

            assertThat(samples).isNotEqualTo(expected);
            assertThat(IntStream.range(samples.length - 10_000, samples.length))
                    .allMatch(i -> Math.abs(samples[i] - expected[i]) <= 1);
        }
    }

    @Test
    void anMp3PacketThatMakesTheDecoderDivideByZeroIsSkipped() throws IOException {
        SoundData sound = SoundFile.read(Sounds.fixture("damaged.mp3"));

        short[] samples = decode(sound, 0, sound.frames());

        assertThat(IntStream.range(0, samples.length)).anyMatch(i -> samples[i] != 0);
    }

    @Test
    void whatCannotBeDecodedIsSilentWithOneWarning() throws IOException {
        SoundData real = SoundFile.read(Sounds.fixture("sweep-8000.ogg"));
        SoundData scrambled = new Scrambled(real.encoding(), 1, 8000, real.frames(), real.byteCount());
        try (Loopback speaker = new Loopback()) {
            var clip = speaker.audio.load("odd.ogg", scrambled, true);
            var voice = clip.play(0, true, 1, 1, 0);
            clip.play(0, false, 1, 1, 0);

            assertThat(speaker.listen(1000)).containsOnly(0);
            assertThat(voice.position()).isNaN();
            assertThat(speaker.warnings).singleElement().asString().contains("odd.ogg", "cannot be decoded");
        }
    }

    @TestFactory
    Stream<DynamicTest> everySoundInTheCorpusMatchesItsFactsAndDecodes() {
        DataValue sounds = Corpus.expected("sounds");
        assertThat(sounds.children()).isNotEmpty();
        return DynamicTest.stream(sounds.children().stream(), DataValue::key, facts -> {
            byte[] file = Corpus.file(facts.key()).bytes();
            SoundData sound = SoundFile.read(file);
            assertThat(sound.sampleRate()).isEqualTo(facts.get("sampleRate").asInt());
            assertThat(sound.channels()).isEqualTo(facts.get("channels").asInt());
            boolean mp3 = sound.encoding() == SoundData.Encoding.MP3;
            assertThat(sound.seconds()).isCloseTo(facts.get("seconds").asDouble(), within(mp3 ? 0.1 : 0.0006));
            if (!mp3) {
                assertThat(sound.frames()).isEqualTo(facts.get("frames").asInt());
            }

            short[] samples = decode(sound, 0, sound.frames());
            assertThat(IntStream.range(0, samples.length).filter(i -> Math.abs(samples[i]) > 500))
                    .hasSizeGreaterThan(100);
            if (sound.encoding() == SoundData.Encoding.OGG_VORBIS) {
                assertThat(samples).isEqualTo(Sounds.plainVorbis(file));
            }
            assertExcerptsMatch(sound, samples);
        });
    }

    /** A piece must decode as it does within the whole, wherever it is cut. JLayer may round the other way. */
    private static void assertExcerptsMatch(SoundData sound, short[] whole) throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 8; round++) {
            int first = round == 0 ? sound.frames() - 1 : random.nextInt(sound.frames());
            int count = 1 + random.nextInt(Math.min(3000, sound.frames() - first));
            short[] piece = decode(sound, first, count);
            short[] expected = Arrays.copyOfRange(whole, first * sound.channels(), (first + count) * sound.channels());
            int worst = IntStream.range(0, piece.length)
                    .map(i -> Math.abs(piece[i] - expected[i]))
                    .max()
                    .orElseThrow();
            assertThat(worst)
                    .as("%d frames from %d", count, first)
                    .isLessThanOrEqualTo(sound.encoding() == SoundData.Encoding.MP3 ? 1 : 0);
        }
    }

    private static double errorAgainstSweep(SoundData sound, short[] samples, int shift) {
        return IntStream.range(0, sound.frames())
                .mapToDouble(frame -> {
                    double t = (double) (frame + shift) / sound.sampleRate();
                    double source = Math.sin(2 * Math.PI * (200 * t + 600 * t * t)) / 2;
                    return Math.abs(samples[frame * sound.channels()] / 32_768.0 - source);
                })
                .average()
                .orElseThrow();
    }

    private static short[] decode(SoundData sound, int first, int count) throws IOException {
        return SoundDecoder.decode(sound, sound.excerpt(first, count));
    }

    private record Scrambled(Encoding encoding, int channels, int sampleRate, int frames, int byteCount)
            implements SoundData {
        @Override
        public Excerpt excerpt(int firstFrame, int count) {
            return new Excerpt(new byte[100], 0, count, count);
        }
    }
}
