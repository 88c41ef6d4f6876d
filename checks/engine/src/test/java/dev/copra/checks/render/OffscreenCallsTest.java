package dev.copra.checks.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.gl.internal.NullGl;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.Node;
import dev.copra.scene.RenderTexture;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Watches the GL calls around a render texture, for faults that a screenshot cannot show. */
class OffscreenCallsTest {
    private final WatchedGl gl = new WatchedGl();
    private final BareEngine engine = new BareEngine(gl, 100, 100);
    private final Scene scene = engine.scene();
    private final RenderTexture canvas = new RenderTexture(20, 20);

    @AfterEach
    void end() {
        engine.close();
    }

    @Test
    void noSamplerIsLeftHoldingTheTextureThatIsDrawnInto() {
        Node three = scene.addChild(new Node());
        for (int i = 0; i < 3; i++) {
            three.addChild(new Sprite(engine.director().textures().create("dot", 1, 1, new int[] {-1})));
        }
        scene.addChild(new Sprite(canvas.texture()));
        engine.step(1);
        int shown = gl.draws.get(0).firstFourTextures.get(3);

        canvas.draw(three);

        assertThat(gl.attached).isEqualTo(shown);
        assertThat(gl.draws.get(1).firstFourTextures).doesNotContain(shown);
    }

    @Test
    void paintingAfterTheVisitLeavesTheScreenItsOwnDrawOrder() {
        for (int i = 0; i < 5; i++) {
            Rig.rect(scene, i * 10, 0, 10, 10, Color.RED);
        }
        ColorRect brush = new ColorRect(10, 10, Color.BLUE);
        engine.director().afterVisit().connect(() -> canvas.draw(brush));

        engine.step(1);

        assertThat(gl.draws).extracting(Draw::quadsInOrder).containsExactly(1, 5);
    }

    private record Draw(List<Integer> firstFourTextures, int quadsInOrder) {}

    private static final class WatchedGl extends NullGl {
        final List<Draw> draws = new ArrayList<>();
        int attached;

        private final int[] bound = new int[16];
        private int active;
        private int quadsInOrder;

        @Override
        public void activeTexture(int unit) {
            active = unit - TEXTURE0;
        }

        @Override
        public void bindTexture(int texture) {
            bound[active] = texture;
        }

        @Override
        public void framebufferTexture2D(int texture) {
            attached = texture;
        }

        /** The draw order is the only table with one word to a record. */
        @Override
        public void texSubImage2D(int y, int width, int height, int format, int[] words, int offset, int length) {
            quadsInOrder = format == RED_INTEGER ? length : quadsInOrder;
        }

        @Override
        public void drawElements(int count, int byteOffset) {
            draws.add(new Draw(IntStream.of(bound).limit(4).boxed().toList(), quadsInOrder));
        }
    }
}
