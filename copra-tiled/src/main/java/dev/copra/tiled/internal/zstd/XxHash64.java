package dev.copra.tiled.internal.zstd;

/** The hash whose low half is a frame's checksum, with a seed of 0. */
final class XxHash64 {
    private static final long PRIME_1 = 0x9E3779B185EBCA87L;
    private static final long PRIME_2 = 0xC2B2AE3D27D4EB4FL;
    private static final long PRIME_3 = 0x165667B19E3779F9L;
    private static final long PRIME_4 = 0x85EBCA77C2B2AE63L;
    private static final long PRIME_5 = 0x27D4EB2F165667C5L;
    private static final int STRIPE = 32;

    private XxHash64() {}

    static long of(byte[] bytes, int from, int until) {
        int length = until - from;
        int at = until - length % STRIPE;
        long hash = (length < STRIPE ? PRIME_5 : ofStripes(bytes, from, at)) + length;
        for (; at + 8 <= until; at += 8) {
            hash = Long.rotateLeft(hash ^ round(0, eightBytes(bytes, at)), 27) * PRIME_1 + PRIME_4;
        }
        if (at + 4 <= until) {
            hash = Long.rotateLeft(hash ^ fourBytes(bytes, at) * PRIME_1, 23) * PRIME_2 + PRIME_3;
            at += 4;
        }
        for (; at < until; at++) {
            hash = Long.rotateLeft(hash ^ (bytes[at] & 0xFF) * PRIME_5, 11) * PRIME_1;
        }
        hash = (hash ^ hash >>> 33) * PRIME_2;
        hash = (hash ^ hash >>> 29) * PRIME_3;
        return hash ^ hash >>> 32;
    }

    @SuppressWarnings("ConstantOverflow") // The algorithm adds modulo 2^64.
    private static long ofStripes(byte[] bytes, int from, int until) {
        long[] lanes = {PRIME_1 + PRIME_2, PRIME_2, 0, -PRIME_1};
        for (int at = from; at < until; at += 8) {
            int lane = (at - from) / 8 % lanes.length;
            lanes[lane] = round(lanes[lane], eightBytes(bytes, at));
        }
        long hash = Long.rotateLeft(lanes[0], 1)
                + Long.rotateLeft(lanes[1], 7)
                + Long.rotateLeft(lanes[2], 12)
                + Long.rotateLeft(lanes[3], 18);
        for (long lane : lanes) {
            hash = (hash ^ round(0, lane)) * PRIME_1 + PRIME_4;
        }
        return hash;
    }

    private static long round(long lane, long input) {
        return Long.rotateLeft(lane + input * PRIME_2, 31) * PRIME_1;
    }

    private static long fourBytes(byte[] bytes, int at) {
        return Input.numberAt(bytes, at, 4) & 0xFFFFFFFFL;
    }

    private static long eightBytes(byte[] bytes, int at) {
        return fourBytes(bytes, at) | fourBytes(bytes, at + 4) << 32;
    }
}
