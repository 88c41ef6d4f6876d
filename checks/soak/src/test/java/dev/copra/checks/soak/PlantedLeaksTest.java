package dev.copra.checks.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.copra.app.Application;
import dev.copra.audio.Sound;
import dev.copra.gl.internal.Gl;
import dev.copra.gl.internal.NullGl;
import dev.copra.samples.showcase.Showcase;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.MemoryUtil;

/** Each gauge catches a leak of its kind. */
class PlantedLeaksTest {
    private static final List<String> SOUNDS =
            List.of("audio/chime.wav", "audio/fanfare.wav", "audio/calm.ogg", "audio/chase.mp3");

    private final Rig rig = new Rig(1);

    @BeforeEach
    void start() {
        rig.start(Application.of("Leaks", Rig.WIDTH, Rig.HEIGHT, Scene::new), Showcase.class);
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void nodesThatAreNeverRemoved() {
        assertThat(leaksOf(turn -> {
                    for (int i = 0; i < 5000; i++) {
                        rig.game.director().overlay().addChild(new Node());
                    }
                }))
                .contains(Rig.HEAP);
    }

    @Test
    void nativeMemoryThatIsNeverFreed() {
        assumeTrue(Memory.canMeasureNative());
        List<ByteBuffer> blocks = new ArrayList<>();
        try {
            assertThat(leaksOf(turn -> {
                        blocks.add(MemoryUtil.memAlloc(48 << 20));
                        MemoryUtil.memSet(blocks.get(turn), 1);
                    }))
                    .contains(Rig.MALLOC, Rig.RESIDENT);
        } finally {
            blocks.forEach(MemoryUtil::memFree);
        }
    }

    @Test
    void oneGlObjectOfEachKind() {
        Gl gl = rig.gl;
        int home = gl.getInteger(Gl.FRAMEBUFFER_BINDING);

        assertThat(leaksOf(turn -> {
                    gl.createTexture();
                    gl.createSampler();
                    gl.createBuffer();
                    gl.createVertexArray();
                    gl.createShader(Gl.VERTEX_SHADER);
                    gl.createProgram();
                    gl.bindFramebuffer(gl.createFramebuffer());
                    gl.attachStencil(1, 1);
                    gl.bindFramebuffer(home);
                }))
                .filteredOn(gauge -> gauge.startsWith(Rig.GL_PREFIX))
                .containsExactlyInAnyOrder(
                        "GL Texture",
                        "GL Sampler",
                        "GL Buffer",
                        "GL VertexArray",
                        "GL Shader",
                        "GL Program",
                        "GL Framebuffer",
                        "GL Renderbuffer");
    }

    @Test
    void aLoopThatIsNeverStopped() {
        assertThat(leaksOf(turn -> rig.game.director().audio().loop(SOUNDS.get(0))))
                .contains(Rig.VOICES)
                .doesNotContain(Rig.SOUND_BUFFERS);
    }

    @Test
    void aSoundThatIsNeverReleased() {
        assertThat(leaksOf(turn -> {
                    Sound sound = rig.game.director().assets().load(SOUNDS.get(turn), Sound.TYPE);
                    rig.game.director().audio().play(sound).setPitch(8);
                    rig.game.step(30);
                    rig.game.director().audio().stopAll();
                }))
                .contains(Rig.SOUND_BUFFERS)
                .doesNotContain(Rig.VOICES);
    }

    @Test
    void deletingAnObjectOfALostContext() {
        var census = new GlCensus(new NullGl(), () -> true);
        int texture = census.gl().createTexture();
        census.contextLost();

        assertThatThrownBy(() -> census.gl().deleteTexture(texture)).hasMessageContaining("went with its context");
    }

    private List<String> leaksOf(IntConsumer leak) {
        return rig.measure("planted", Trend.QUARTERS, 1, leak, rig.game::step).leaks().stream()
                .map(trend -> trend.gauge.name())
                .toList();
    }
}
