package dev.copra.dev.internal.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.desktop.internal.RecordingFile;
import dev.copra.input.Key;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.scene.Scene;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real edits to a running game's Java. */
class CodeEditTest {
    @TempDir
    Path folder;

    private GameProject files;

    @AutoClose
    private Session session;

    @BeforeEach
    void makeProject() {
        files = new GameProject(folder.resolve("my game"));
    }

    @Test
    void newCodeGoesOnFromTheSameMomentAndIsRecordedInItsTurn() throws Exception {
        files.name = "\"old \" + presses + \" \" + getDirector().random().nextInt(1000000)";
        session = new Session(files, Session.INSTANT_REPLAY);
        session.press(Key.SPACE);
        session.step(50);
        session.press(Key.SPACE);
        String before = session.scene().getName();

        files.name = "frames > 52 ? getName() : " + files.name.replace("old", "new");
        files.saveCode();
        session.takeEdit();
        assertThat(session.scene().getName()).isEqualTo(before.replace("old", "new"));
        assertThat(session.log()).containsPattern("Reloaded the code and replayed 53 frames in \\d+\\.\\d\\d s");

        session.press(Key.SPACE);
        int frames = session.scene().getTag();
        files.name = "\"third \" + presses";
        files.saveCode();
        session.takeEdit();
        assertThat(session.scene().getName()).isEqualTo("third 3");
        assertThat(session.scene().getTag()).isEqualTo(frames + 1);
        assertThat(session.notice()).isEmpty();
    }

    @Test
    void theOldVersionRunsOnThroughEveryKindOfFailure() throws Exception {
        session = new Session(files, Session.INSTANT_REPLAY);
        session.step(5);
        session.press(Key.SPACE);
        Scene old = session.scene();

        saveStart("int lives = \"three\";");
        assertThat(session.notice()).contains("src/main/java/game/Game.java:9: incompatible types", "int lives");

        saveStart("getDirector().audio().setMuted(true); Integer.parseInt(\"x\");");
        assertThat(session.notice()).contains("as it starts", "NumberFormatException", "Game.java:9");
        assertThat(session.devices.masterVolume).isEqualTo(1);

        files.press = "throw new IllegalStateException(\"no jumping\");";
        saveStart("");
        assertThat(session.notice()).contains("at frame 7 of the replay", "no jumping", "Game.java:7");

        files.press = "getDirector().end();";
        saveStart("");
        assertThat(session.notice()).contains("The game ended itself");

        session.press(Key.SPACE);
        assertThat(session.scene()).isSameAs(old);
        assertThat(old.getName()).isEqualTo("old 2");

        files.press = "";
        files.name = "\"new \" + presses";
        saveStart("");
        assertThat(session.notice()).isEmpty();
        assertThat(session.scene().getName()).isEqualTo("new 2");
    }

    @Test
    void aCompileErrorThatIsUndoneClearsWithNoRestart() throws Exception {
        session = new Session(files, Session.INSTANT_REPLAY);
        Scene old = session.scene();
        saveStart("oops");
        saveStart("");

        assertThat(session.notice()).isEmpty();
        assertThat(session.scene()).isSameAs(old);
    }

    @Test
    void aResourceSavedWhileTheCodeIsBrokenCountsOnceItIsMended() throws Exception {
        files.name = "getClass().getResource(\"/level.txt\") == null ? \"none\" : \"found\"";
        session = new Session(files, Session.INSTANT_REPLAY);
        saveStart("oops");
        files.saveText("../level.txt", "1");
        session.takeEdit();
        saveStart("");

        assertThat(session.scene().getName()).isEqualTo("found");
    }

    @Test
    void aCrashWaitsForItsFixAndItsReplayIsAPlaceToStartFrom() throws Exception {
        String replay = folder.resolve("crash.replay").toString();
        files.press = "if (presses == 2) throw new IllegalStateException(\"too many\");";
        session = new Session(files, Session.INSTANT_REPLAY, "--record", replay);
        session.press(Key.SPACE);
        session.press(Key.SPACE);
        session.press(Key.SPACE);
        assertThat(session.game.hasEnded()).isFalse();
        assertThat(session.notice()).contains("The game has crashed", "too many", "Game.java:7");
        assertThat(RecordingFile.read(Path.of(replay)).frames()).isEqualTo(3);

        String faulty = files.press;
        files.press = "";
        saveStart("");
        assertThat(session.scene().getName()).isEqualTo("old 2");
        session.close();

        files.press = faulty;
        session = new Session(files, Session.INSTANT_REPLAY, "--replay", replay);
        assertThat(session.notice()).contains("at frame 3 of the replay", "too many");
        files.press = "";
        saveStart("");
        assertThat(session.scene().getName()).isEqualTo("old 2");
    }

    @Test
    void theWindowOfACrashedGameCanBeClosed() throws Exception {
        files.start = "new Sprite(\"missing.png\");";
        session = new Session(files, Session.INSTANT_REPLAY, "--record", folder + "/crash.replay");
        assertThat(session.notice()).contains("missing.png", "Game.java:9");

        session.game.post(PlatformEvent.Lifecycle.QUIT);
        session.step(1);
        assertThat(session.game.hasEnded()).isTrue();
    }

    @Test
    void aReplayWritesNoSaveAndPlaysNoSound() throws Exception {
        files.saveSilence("tune.wav", 80_000);
        files.saveSilence("click.wav", 80);
        files.start = "getDirector().audio().loop(\"tune.wav\");";
        files.press = "getDirector().saves().flush(); getDirector().audio().play(\"click.wav\");";
        session = new Session(files, Session.INSTANT_REPLAY);
        session.press(Key.SPACE);
        session.press(Key.SPACE);
        session.step(48);
        // This waits to be written, and must not be written by the version that is replaced.
        session.game.director().saves().putInt("presses", 99);
        int writes = session.devices.writes;
        int voices = session.devices.voicesStarted;

        files.name = "\"new \" + presses";
        files.saveCode();
        session.takeEdit();
        assertThat(session.scene().getName()).isEqualTo("new 2");
        assertThat(session.devices.writes).isEqualTo(writes);
        assertThat(session.devices.voicesStarted).isEqualTo(voices + 1);
        assertThat(session.devices.voices)
                .filteredOn(voice -> voice.length == 80_000)
                .singleElement()
                .satisfies(tune -> assertThat(tune.firstFrame).isBetween(7900, 8100));

        session.press(Key.SPACE);
        assertThat(session.devices.writes).isGreaterThan(writes);
    }

    @Test
    void aLongReplayShowsItsProgressAndKeepsInputForTheNewVersion() throws Exception {
        session = new Session(files, Session.SLOW_REPLAY);
        session.step(9);
        Scene old = session.scene();
        files.name = "\"new \" + presses";
        saveStart("");
        session.stepUntil(() -> session.notice().contains("frame 4 of 10"));
        session.press(Key.SPACE);
        assertThat(old.getName()).isEqualTo("old 0");

        session.stepUntil(() -> session.scene() != old);
        assertThat(session.scene().getName()).isEqualTo("new 1");
    }

    @Test
    void aKeyGivesUpTheReplayAndStartsAfreshWithTheSavesAsTheyAre() throws Exception {
        session = new Session(files, Session.SLOW_REPLAY);
        session.step(30);
        session.press(Key.SPACE);
        session.game.post(new PlatformEvent.SystemLanguages(List.of("fi")));
        session.step(1);
        Scene old = session.scene();
        files.name = "\"new \" + presses";
        saveStart("");
        assertThat(session.notice()).contains("Press F5");

        session.press(Key.F5);
        session.stepUntil(() -> session.scene() != old);
        assertThat(session.scene().getName()).isEqualTo("new 1");
        assertThat(session.scene().getTag()).isLessThan(3);
        assertThat(session.game.director().languages().preferred()).containsExactly("fi");
    }

    @Test
    void aHundredRestartsLeaveNothingBehind() throws Exception {
        files.savePicture("hero.png", 8, 0xFF0000);
        files.saveSilence("tune.wav", 8000);
        files.saveText("tint.glsl", "vec4 shade(vec2 uv) { return picture(uv); }");
        files.start = """
                show(new Sprite("hero.png")).addComponent(new Shading("tint.glsl"));
                show(new Label("Hi", 12));
                new RenderTexture(8, 8).clear(Color.WHITE);
                new Shading(new dev.copra.graphics.Shader(
                        "own", "vec4 shade(vec2 uv) { return vec4(0); } // " + getClass().hashCode()));
                getDirector().audio().loop("tune.wav");""";
        session = new Session(files, Session.INSTANT_REPLAY);
        Map<String, Integer> glObjects = Map.copyOf(session.devices.glObjects);
        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();

        for (int restart = 0; restart < 100; restart++) {
            session.press(Key.F5);
            loaders.add(new WeakReference<>(session.scene().getClass().getClassLoader()));
        }
        assertThat(loaders.get(98).refersTo(loaders.get(99).get())).isFalse();
        assertThat(session.devices.glObjects).isEqualTo(glObjects);
        assertThat(session.devices.clips).isEqualTo(1);
        assertThat(session.devices.voices).hasSize(1);
        // A thread that had not ended would keep its loader.
        session.stepUntil(() -> {
            System.gc();
            return loaders.stream().filter(loader -> !loader.refersTo(null)).count() == 1;
        });
    }

    private void saveStart(String code) throws Exception {
        files.start = code;
        files.saveCode();
        session.takeEdit();
    }
}
