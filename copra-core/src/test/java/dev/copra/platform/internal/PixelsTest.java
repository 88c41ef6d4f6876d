package dev.copra.platform.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PixelsTest {
    @Test
    void premultipliesEveryChannelByEveryAlphaToTheNearest() {
        byte[] straight = new byte[4 * 256 * 256];
        byte[] expected = new byte[straight.length];
        for (int i = 0; i < straight.length; i++) {
            int alpha = i / (4 * 256);
            boolean isAlpha = i % 4 == 3;
            int value = isAlpha ? alpha : (i / 4 + 85 * (i % 4)) % 256;
            straight[i] = (byte) value;
            expected[i] = (byte) (isAlpha ? alpha : Math.round(value * alpha / 255.0));
        }

        assertThat(Pixels.fromStraightAlpha(256, 256, straight).rgba()).isEqualTo(expected);
    }
}
