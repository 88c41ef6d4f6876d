package dev.copra.replay.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.input.GamepadAxis;
import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.input.TextValue;
import dev.copra.input.TouchPhase;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.PlatformEvent.Finger;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingTest {
    private static final List<PlatformEvent> ONE_OF_EACH = List.of(
            new PlatformEvent.Touches(
                    TouchPhase.MOVED, List.of(new Finger(Long.MIN_VALUE, 1.5f, -2), new Finger(3, 4, 5))),
            new PlatformEvent.MouseMove(1, 2),
            new PlatformEvent.MouseClick(MouseButton.RIGHT, true, 3, 4),
            new PlatformEvent.MouseWheel(1, 2, 3, -4),
            new PlatformEvent.KeyChange(Key.RIGHT, true),
            new PlatformEvent.Text("你好 \ud83d"),
            new PlatformEvent.Composition("ni", 1),
            new PlatformEvent.TextEdited(2, new TextValue("hello", 1, 2, 3, 4)),
            new PlatformEvent.Paste("a\nb"),
            new PlatformEvent.KeyboardInset(300),
            new PlatformEvent.AppleShortcuts(),
            new PlatformEvent.KeyLetter(Key.Q, 'a'),
            new PlatformEvent.KeyLayout(Map.of(Key.Y, "z", Key.Z, "y")),
            new PlatformEvent.FullScreen(true),
            new PlatformEvent.PadAdded(7, "Pad", 0x45e, true),
            new PlatformEvent.PadRemoved(7),
            new PlatformEvent.PadButton(7, GamepadButton.values()[2], true),
            new PlatformEvent.PadAxis(7, GamepadAxis.values()[1], -0.25f),
            new PlatformEvent.Resize(800, 600, 1.25f),
            new PlatformEvent.SafeInsets(1, 2, 3, 4),
            new PlatformEvent.Tilt(0.1f, 0.2f, -0.9f),
            new PlatformEvent.SoundLock(true),
            new PlatformEvent.SoundDrift(4, -0.0123),
            new PlatformEvent.LoadProgressed(5, 0.5f),
            new PlatformEvent.LoadArrived(5, null),
            new PlatformEvent.LoadArrived(6, "offline"),
            new PlatformEvent.SystemLanguages(List.of("zh-CN", "en")),
            new PlatformEvent.Clock(29_000_000, -210),
            PlatformEvent.Lifecycle.BACKGROUND);

    @Test
    void everyKindOfEventComesBackAsItWas() {
        Steps steps = new Recording("a.replay", tape().toFile()).steps();
        steps.next();

        assertThat(steps.events).isEqualTo(ONE_OF_EACH);
        assertThat(ONE_OF_EACH.stream().<Class<?>>map(Object::getClass))
                .containsAll(kindsOf(PlatformEvent.class).toList());
    }

    @Test
    void timesAreKeptToTheNanosecondEvenWhenAClockRunsBack() {
        var tape = new Tape(header());
        long[] times = {5_000, 16_671_667, 33_338_333, 33_338_000, 7_200_000_000_000L};
        Arrays.stream(times).forEach(time -> tape.endFrameStep(time, true, false, 0));

        Steps steps = new Recording("a.replay", tape.toFile()).steps();

        for (long time : times) {
            assertThat(steps.next()).isTrue();
            assertThat(steps.nanos).isEqualTo(time - times[0]);
        }
        assertThat(steps.next()).isFalse();
    }

    @Test
    void aFileWrittenInPiecesIsTheWholeFileAndLeavesOutAnUnfinishedStep() {
        Tape tape = tape();
        byte[] first = tape.toFile();
        int settled = tape.settledLength();
        tape.endFrameStep(99, true, true, 7);
        tape.add(new PlatformEvent.Text("unfinished"));

        byte[] rest = tape.fileFrom(settled);
        byte[] joined = Arrays.copyOf(first, settled + rest.length);
        System.arraycopy(rest, 0, joined, settled, rest.length);

        assertThat(joined).isEqualTo(tape.toFile());
        assertThat(new Recording("a.replay", joined).frames()).isEqualTo(2);
    }

    @Test
    void aFileCutAnywhereIsRefusedAsCutOff() {
        byte[] whole = tape().toFile();

        for (int length = 1; length < whole.length; length++) {
            assertRefused(Arrays.copyOf(whole, length), "a.replay is cut off: it stops after " + length + " bytes");
        }
        assertRefused(new byte[0], "a.replay is empty");
    }

    @Test
    void aChangeToAnyBitIsRefused() {
        byte[] whole = tape().toFile();

        for (int bit = 0; bit < whole.length * 8; bit++) {
            byte[] changed = whole.clone();
            changed[bit / 8] ^= (byte) (1 << bit % 8);
            assertRefused(changed, "a.replay ");
        }
        whole[whole.length / 2]++;
        assertRefused(whole, "does not match its checksum");
    }

    @Test
    void otherFilesAndLaterVersionsAreToldApart() {
        byte[] newer = tape().toFile();
        newer[Format.openingMark().length] = 2;
        byte[] copiedAsText = tape().toFile();
        copiedAsText[Format.LETTERS_IN_MARK] = '\n';

        assertRefused("<html>Not found</html>".getBytes(UTF_8), "is not a Copra recording");
        assertRefused(newer, "version 2 of the format");
        assertRefused(copiedAsText, "copied as text");
    }

    @Test
    void thereIsNoVersionBeforeTheFirst() {
        byte[] file = tape().toFile();
        file[Format.openingMark().length] = 0;

        assertRefused(file, "no version 0");
    }

    @ParameterizedTest
    @ValueSource(ints = {Format.FRAME_STEP - 1, Format.FRAME_STEP | 0x10})
    void anUnknownTagIsDamageUnlessAnotherReleaseWroteIt(int tag) {
        assertRefused(fileWithStep(header(), tag), "the tag " + tag + " is unknown");
        assertRefused(fileWithStep(header("99.0.0"), tag), "was recorded with Copra 99.0.0, and holds something");
    }

    @Test
    void recordingsNameTheReleaseThatIsBeingBuilt() throws IOException {
        assertThat(Files.readString(Path.of("pom.xml")))
                .as("Release.NUMBER must follow the project's version")
                .contains("<version>" + Release.NUMBER + "</version>");
    }

    @Test
    void aTapeThatReachesTheLimitStopsAndStaysReadable() {
        var tape = new Tape(header());
        for (int frame = 0; frame < 70; frame++) {
            tape.add(new Answer(Answer.Kind.USER_DEFAULT, "", new byte[1 << 20]));
            tape.endFrameStep(frame, true, false, 0);
        }

        var recording = new Recording("a.replay", tape.toFile());

        assertThat(recording.frames()).isEqualTo(63).isEqualTo(tape.frames());
        assertThat(recording.ending().detail()).contains("limit of 64 MB");
    }

    private static void assertRefused(byte[] file, String message) {
        assertThatThrownBy(() -> new Recording("a.replay", file))
                .isInstanceOf(ReplayException.class)
                .hasMessageContaining(message);
    }

    /** Returns a file of one step, with the right checksum for whatever its tag is. */
    private static byte[] fileWithStep(Header header, int tag) {
        var tape = new Tape(header);
        tape.endRedrawStep();
        byte[] file = tape.toFile();
        int endingAt = tape.settledLength();
        int trailerAt = file.length - Format.TRAILER_BYTES;
        file[endingAt - 1] = (byte) tag;
        ByteBuffer.wrap(file)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(trailerAt, Format.checksum(file, 0, endingAt) ^ Format.checksum(file, endingAt, trailerAt));
        return file;
    }

    private static Stream<Class<?>> kindsOf(Class<?> type) {
        return type.isInterface()
                ? Arrays.stream(type.getPermittedSubclasses()).flatMap(RecordingTest::kindsOf)
                : Stream.of(type);
    }

    private static Tape tape() {
        var tape = new Tape(header());
        ONE_OF_EACH.forEach(tape::add);
        tape.endFrameStep(0, true, true, 1234);
        return tape;
    }

    private static Header header() {
        return header(Release.NUMBER);
    }

    private static Header header(String release) {
        return new Header(release, "game", "a test", -5, new TreeMap<>(Map.of("values.save", new byte[] {1, 2})));
    }
}
