package dev.copra.desktop.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL33C.*;

import org.junit.jupiter.api.Test;

class OffscreenContextTest {
    private static final int RED = 0xFF0000FF;
    private static final int BLUE = 0x0000FFFF;

    @Test
    void opensACoreContextWithColourAndStencil() {
        try (var context = OffscreenContext.open(40, 30)) {
            fill(RED);

            assertThat(pixel(39, 29)).isEqualTo(RED);
            assertThat(glGetInteger(GL_CONTEXT_PROFILE_MASK)).isEqualTo(GL_CONTEXT_CORE_PROFILE_BIT);
            assertThat(glGetFramebufferAttachmentParameteri(
                            GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE))
                    .isEqualTo(8);
            assertThat(context.description()).isEqualTo(glGetString(GL_RENDERER));
            assertThat(glGetError()).isEqualTo(GL_NO_ERROR);
        }
    }

    @Test
    void contextsKeepTheirOwnPicturesAndOutliveEachOther() {
        try (var first = OffscreenContext.open(8, 8)) {
            fill(RED);
            try (var second = OffscreenContext.open(8, 8)) {
                fill(BLUE);
                first.makeCurrent();
                assertThat(pixel(0, 0)).isEqualTo(RED);
                second.makeCurrent();
                assertThat(pixel(0, 0)).isEqualTo(BLUE);
                first.makeCurrent();
            }
            assertThat(pixel(0, 0)).isEqualTo(RED);
        }
    }

    @Test
    void resizingKeepsObjectsAndRecreatingLosesThem() {
        try (var context = OffscreenContext.open(8, 8)) {
            int texture = glGenTextures();
            glBindTexture(GL_TEXTURE_2D, texture);

            context.resize(100, 50);
            fill(RED);
            assertThat(pixel(99, 49)).isEqualTo(RED);
            assertThat(glIsTexture(texture)).isTrue();

            context.recreate();
            fill(BLUE);
            assertThat(pixel(99, 49)).isEqualTo(BLUE);
            assertThat(glIsTexture(texture)).isFalse();
        }
    }

    @Test
    void anImpossibleSizeIsRefusedAndThePictureKept() {
        try (var context = OffscreenContext.open(8, 8)) {
            fill(RED);

            assertThatThrownBy(() -> context.resize(0, 8)).hasMessageContaining("0x8");
            assertThatThrownBy(() -> context.resize(8, 1_000_000)).hasMessageContaining("8x1000000");
            assertThat(pixel(7, 7)).isEqualTo(RED);
        }
    }

    @Test
    void useAfterClosingIsRefused() {
        var context = OffscreenContext.open(8, 8);
        context.close();
        context.close();

        assertThatThrownBy(context::makeCurrent).hasMessageContaining("closed");
    }

    private static void fill(int rgba) {
        glClearColor((rgba >>> 24) / 255f, (rgba >> 16 & 255) / 255f, (rgba >> 8 & 255) / 255f, (rgba & 255) / 255f);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    private static int pixel(int x, int y) {
        int[] rgba = {0};
        glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_INT_8_8_8_8, rgba);
        return rgba[0];
    }
}
