package dev.copra.audio.internal.format;

import java.nio.ByteBuffer;

/** Microsoft's ADPCM: four bits a sample, which correct a guess made from the two samples before. */
final class MicrosoftAdpcm implements WavCodec {
    private static final int HEADER = 7;
    private static final int MIN_STEP = 16;
    private static final int MAX_STEP = 1 << 20;
    private static final int[] STEP_SCALES = {
        230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230
    };
    private static final int[] USUAL_WEIGHTS = {256, 0, 512, -256, 0, 0, 192, 64, 240, 0, 460, -208, 392, -232};

    private final int blockBytes;
    private final int channels;
    private final int[] weights;

    /** {@code weights} has a pair for each way of guessing, in 256ths, or is empty if the file lists none. */
    MicrosoftAdpcm(int blockBytes, int channels, int[] weights) {
        this.blockBytes = blockBytes;
        this.channels = channels;
        this.weights = weights.length == 0 ? USUAL_WEIGHTS : weights;
    }

    @Override
    public int blockBytes() {
        return blockBytes;
    }

    @Override
    public int framesIn(int bytes) {
        return bytes < HEADER * channels ? 0 : 2 + (bytes - HEADER * channels) * 2 / channels;
    }

    @Override
    public void decode(ByteBuffer file, int offset, int frames, short[] samples) {
        for (int channel = 0; channel < channels; channel++) {
            int pair = 2 * Math.min(file.get(offset + channel) & 255, weights.length / 2 - 1);
            int step = file.getShort(offset + channels + 2 * channel);
            samples[channels + channel] = file.getShort(offset + 3 * channels + 2 * channel);
            samples[channel] = file.getShort(offset + 5 * channels + 2 * channel);
            for (int i = 2 * channels + channel; i < frames * channels; i += channels) {
                int nibble = i - 2 * channels;
                int both = file.get(offset + HEADER * channels + nibble / 2);
                int code = (nibble % 2 == 0 ? both : (byte) (both << 4)) >> 4;
                int guess =
                        (samples[i - channels] * weights[pair] + samples[i - 2 * channels] * weights[pair + 1]) >> 8;
                samples[i] = WavCodec.clamp(guess + (long) code * step);
                step = Math.max(MIN_STEP, Math.min(MAX_STEP, (step * STEP_SCALES[code & 15]) >> 8));
            }
        }
    }
}
