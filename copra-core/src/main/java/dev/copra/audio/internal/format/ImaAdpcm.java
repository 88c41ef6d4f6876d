package dev.copra.audio.internal.format;

import java.nio.ByteBuffer;

/** IMA ADPCM: four bits a sample. A block has a header for each channel, and then each in turn has four bytes. */
record ImaAdpcm(int blockBytes, int channels) implements WavCodec {
    private static final int WORD = 4;
    private static final int WORD_SAMPLES = 8;
    private static final int[] STEP_CHANGES = {-1, -1, -1, -1, 2, 4, 6, 8};
    private static final int[] STEPS = {
        7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97,
        107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796,
        876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871,
        5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623,
        27086, 29794, 32767
    };

    @Override
    public int framesIn(int bytes) {
        int words = bytes / (WORD * channels);
        return words == 0 ? 0 : 1 + (words - 1) * WORD_SAMPLES;
    }

    @Override
    public void decode(ByteBuffer file, int offset, int frames, short[] samples) {
        for (int channel = 0; channel < channels; channel++) {
            int header = offset + channel * WORD;
            short sample = file.getShort(header);
            int index = Math.min(STEPS.length - 1, file.get(header + 2) & 255);
            samples[channel] = sample;
            for (int n = 0; n < frames - 1; n++) {
                int code = file.getInt(wordOf(header, n)) >> shiftOf(n);
                sample = nextSample(sample, code, STEPS[index]);
                index = nextIndex(index, code);
                samples[(n + 1) * channels + channel] = sample;
            }
        }
    }

    /** Fills a block of zeros from {@code firstFrame} on. Each channel's step carries over in {@code stepIndices}. */
    void encode(short[] samples, int firstFrame, int[] stepIndices, ByteBuffer file, int offset) {
        int frames = Math.min(framesIn(blockBytes), samples.length / channels - firstFrame);
        for (int channel = 0; channel < channels; channel++) {
            int header = offset + channel * WORD;
            short sample = samples[firstFrame * channels + channel];
            int index = stepIndices[channel];
            file.putShort(header, sample).put(header + 2, (byte) index);
            for (int n = 0; n < frames - 1; n++) {
                int error = samples[(firstFrame + n + 1) * channels + channel] - sample;
                int code = Math.min(7, Math.abs(error) * 4 / STEPS[index]) | (error < 0 ? 8 : 0);
                file.putInt(wordOf(header, n), file.getInt(wordOf(header, n)) | (code << shiftOf(n)));
                sample = nextSample(sample, code, STEPS[index]);
                index = nextIndex(index, code);
            }
            stepIndices[channel] = index;
        }
    }

    private int wordOf(int header, int code) {
        return header + (1 + code / WORD_SAMPLES) * WORD * channels;
    }

    private static int shiftOf(int code) {
        return code % WORD_SAMPLES * 4;
    }

    private static int nextIndex(int index, int code) {
        return Math.max(0, Math.min(STEPS.length - 1, index + STEP_CHANGES[code & 7]));
    }

    /** Shifts rather than multiplies, because other encoders count on this rounding. */
    private static short nextSample(short sample, int code, int step) {
        int change = (step >> 3)
                + ((code & 4) == 0 ? 0 : step)
                + ((code & 2) == 0 ? 0 : step >> 1)
                + ((code & 1) == 0 ? 0 : step >> 2);
        return WavCodec.clamp((code & 8) == 0 ? sample + change : sample - change);
    }
}
