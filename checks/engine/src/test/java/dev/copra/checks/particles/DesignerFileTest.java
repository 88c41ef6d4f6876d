package dev.copra.checks.particles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.app.Application;
import dev.copra.assets.AssetException;
import dev.copra.assets.DataValue;
import dev.copra.checks.corpus.Corpus;
import dev.copra.math.Color;
import dev.copra.particles.ParticleEffect;
import dev.copra.scene.ParticleEmitter;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class DesignerFileTest {
    private static final Color GROUND = new Color(0, 0, 100);

    @TempDir
    Path folder;

    private final Map<String, Object> keys = new LinkedHashMap<>();
    private TestGame game;

    @BeforeEach
    void describeOneWhiteParticle(TestGame started) {
        game = started.useAssets(folder);
        set(
                "maxParticles",
                1,
                "duration",
                0.01,
                "particleLifespan",
                0,
                "startParticleSize",
                10,
                "finishParticleSize",
                -1);
        // With no lifespan it is born at once. Half the time the variance gives it a long life, and otherwise none.
        set("particleLifespanVariance", 1e6);
        for (String channel : List.of("Red", "Green", "Blue", "Alpha")) {
            set("startColor" + channel, 1, "finishColor" + channel, 1);
        }
    }

    @Test
    void everyCorpusFileMatchesItsFactsAndEmits() {
        game.useAssets(Corpus.folder()).start(Application.of("Corpus", 64, 64, Scene::new));
        List<DataValue> files = Corpus.expected("particles").children();
        assertThat(files).hasSize(29);
        for (DataValue facts : files) {
            ParticleEmitter emitter = game.scene(Scene.class).addChild(new ParticleEmitter(facts.key()));
            ParticleEffect effect = emitter.getEffect();
            assertThat(effect.mode().name())
                    .as(facts.key())
                    .isEqualToIgnoringCase(facts.get("mode").asString());
            assertThat(effect.maxParticles())
                    .isEqualTo(facts.get("maxParticles").asInt());
            assertThat(Float.isInfinite(effect.duration()) ? -1 : effect.duration())
                    .isCloseTo(facts.get("duration").asFloat(), within(1e-3f));
            assertThat(effect.life()).isCloseTo(facts.get("lifespan").asFloat(), within(1e-3f));
            DataValue size = facts.find("embeddedSize");
            if (size != null) {
                assertThat(List.of(effect.frame().width(), effect.frame().height()))
                        .isEqualTo(
                                size.children().stream().map(DataValue::asInt).toList());
            }
            game.stepUntil(() -> emitter.getParticleCount() > 0, 60);
            emitter.removeFromParent();
        }
    }

    @Test
    void anglesRunAnticlockwiseFromTheRight() throws IOException {
        set("angle", 90, "speed", 40, "gravityx", 60);
        play(1);
        Spots.assertAt(game, 130.5, 140);

        set("yCoordFlipped", -1);
        play(1);
        Spots.assertAt(game, 69.5, 60);

        set("yCoordFlipped", 1, "gravityx", 0, "tangentialAcceleration", 30);
        play(1);
        assertThat(Spots.middle(game).x()).isLessThan(90);
    }

    @Test
    void theRadiusModeStartsOppositeItsAngle() throws IOException {
        set("emitterType", 1, "angle", 0, "maxRadius", 50, "minRadius", -1, "rotatePerSecond", 90);
        play(0);
        Spots.assertAt(game, 50, 100);
        game.advance(1);
        Spots.assertAt(game, 100, 50);

        set("yCoordFlipped", -1);
        play(1);
        Spots.assertAt(game, 100, 150);
    }

    /** The picture is white with an alpha of 0.6, the particle red with an alpha of 0.5, and the ground blue. */
    @ParameterizedTest
    @CsvSource({
        "1, 771, 77, 70",
        "770, 771, 77, 70",
        "770, 1, 46, 100",
        "770, 772, 46, 100",
        "1, 1, 153, 100",
        "771, 1, 107, 100",
        "772, 771, 153, 70",
        "775, 1, 153, 100",
        "774, 771, 0, 70"
    })
    void blendFactorsGiveTheColourThatOpenGlWould(int source, int destination, int red, int blue) throws IOException {
        set("blendFuncSource", source, "blendFuncDestination", destination);
        for (String end : List.of("startColor", "finishColor")) {
            set(end + "Green", 0, end + "Blue", 0, end + "Alpha", 0.5);
        }
        Files.write(folder.resolve("dot.png"), png(0x99FFFFFF));
        for (String name : List.of("dot.png", "absent.png")) {
            set("textureFileName", name, "textureImageData", embed(png(0x99FFFFFF)));
            play(0);
            game.director().setClearColor(GROUND);

            Color pixel = game.screenshot().pixel(100, 100);
            assertThat(pixel.red()).isCloseTo(red, within(2));
            assertThat(pixel.blue()).isCloseTo(blue, within(2));
        }
    }

    @Test
    void aPictureFileWinsOverTheEmbeddedOneWhichSurvivesALostContext() throws IOException {
        set("textureFileName", "dot.png", "textureImageData", embed(png(0xFFFF0000)));
        play(0);
        game.screenshot();
        game.loseContext();
        assertThat(game.screenshot().pixel(100, 100)).isEqualTo(Color.RED);

        Files.write(folder.resolve("dot.png"), png(0xFF00FF00));
        play(0);
        assertThat(game.screenshot().pixel(100, 100)).isEqualTo(Color.GREEN);
    }

    @Test
    void aPictureBesideTheFileIsFoundWhateverFolderItsNameGives() throws IOException {
        Files.write(folder.resolve("dot.png"), png(0xFF00FF00));
        set("textureFileName", "Particles/dot.png");

        play(0);

        assertThat(game.screenshot().pixel(100, 100)).isEqualTo(Color.GREEN);
    }

    @Test
    void anEmbeddedPictureMayBePackedWithZlib() throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var zlib = new DeflaterOutputStream(packed)) {
            zlib.write(png(0xFFFF0000));
        }
        set("textureImageData", Base64.getEncoder().encodeToString(packed.toByteArray()));

        play(0);

        assertThat(game.screenshot().pixel(100, 100)).isEqualTo(Color.RED);
    }

    @Test
    void readsABinaryPropertyList() throws IOException {
        // A dictionary of maxParticles = 7 and emitterType = 1, then the objects' offsets, then the trailer.
        var file = new ByteArrayOutputStream();
        file.writeBytes("bplist00".getBytes(StandardCharsets.US_ASCII));
        file.writeBytes(new byte[] {(byte) 0xD2, 1, 2, 3, 4});
        file.writeBytes("\\maxParticles[emitterType".getBytes(StandardCharsets.US_ASCII));
        file.writeBytes(new byte[] {0x10, 7, 0x10, 1, 8, 13, 26, 38, 40});
        byte[] trailer = new byte[32];
        trailer[6] = 1;
        trailer[7] = 1;
        trailer[15] = 5;
        trailer[31] = 42;
        file.writeBytes(trailer);
        Files.write(folder.resolve("binary.plist"), file.toByteArray());
        game.start();

        ParticleEffect effect = game.director().assets().load("binary.plist", ParticleEffect.TYPE);

        assertThat(effect.maxParticles()).isEqualTo(7);
        assertThat(effect.mode()).isEqualTo(ParticleEffect.Mode.RADIUS);
    }

    @ParameterizedTest
    @CsvSource({
        "maxParticles, 2e9, from 1 to 1000000",
        "emitterType, 3, Use 0 for gravity or 1 for radius",
        "blendFuncSource, 5, not an OpenGL blend factor",
        "speed, fast, speed",
        "textureFileName, gone.png, gone.png",
        "textureImageData, AAAA, picture"
    })
    void aBrokenFileIsNamedWithItsCause(String key, String value, String cause) {
        set(key, value);

        assertThatThrownBy(() -> play(0))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("effect.plist", cause);
    }

    @Test
    void anotherKindOfPropertyListIsRefused() {
        keys.clear();

        assertThatThrownBy(() -> play(0)).hasMessageContaining("not a particle effect");
    }

    private void set(Object... pairs) {
        for (int i = 0; i < pairs.length; i += 2) {
            keys.put((String) pairs[i], pairs[i + 1]);
        }
    }

    private void play(double seconds) throws IOException {
        var xml = new StringBuilder("<plist><dict>\n");
        keys.forEach((key, value) -> {
            String tag = value instanceof Number ? "real" : "string";
            xml.append("<key>" + key + "</key><" + tag + ">" + value + "</" + tag + ">\n");
        });
        Files.writeString(folder.resolve("effect.plist"), xml + "</dict></plist>");
        game.start(Application.of("Particles", 200, 200, Scene::new));
        ParticleEmitter emitter = game.scene(Scene.class).addChild(new ParticleEmitter("effect.plist"));
        emitter.setPosition(100, 100);
        game.step();
        for (int tries = 0; tries < 30 && emitter.isFinished(); tries++) {
            emitter.start();
            game.step();
        }
        game.advance(seconds);
    }

    private static byte[] png(int argb) throws IOException {
        var image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, argb);
        var bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    private static String embed(byte[] picture) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(bytes)) {
            gzip.write(picture);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
