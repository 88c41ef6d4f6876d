package dev.copra.text.internal.unicode;

import static dev.copra.text.internal.unicode.BidiClass.*;

import dev.copra.math.internal.IntList;

/**
 * Gives each character of a paragraph its embedding level by UAX #9: odd runs from right to left. This class has the
 * explicit rules, and {@link IsolatingRun} the implicit ones. The comments give the numbers of the rules. An instance
 * is reused, and allocates only to grow.
 */
public final class BidiLevels {
    /** Asks for the paragraph to take the direction of its first letter. */
    public static final int BY_FIRST_LETTER = -1;

    private static final int MAX_DEPTH = 125;
    private static final int NONE = -1;

    // An entry of the stack is a level and these flags.
    private static final int LEVEL_BITS = 0xFF;
    private static final int OVERRIDE = 0x100;
    private static final int ISOLATE = 0x200;

    private final IntList stack = new IntList();
    private final IsolatingRun run = new IsolatingRun();
    private int[] codePoints = new int[0];
    private BidiClass[] types = new BidiClass[0];
    private byte[] embeddings = new byte[0];
    private byte[] levels = new byte[0];

    /** For an isolate's opening, the index of its end, and the other way round. */
    private int[] partners = new int[0];

    private int count;
    private int paragraphLevel;

    /** Tells whether a character can put anything in a left-to-right paragraph out of order. */
    public static boolean mayReverse(int codePoint) {
        return codePoint >= 0x590
                && switch (classOf(codePoint)) {
                    case R, AL, AN, RLE, RLO, RLI -> true;
                    default -> false;
                };
    }

    /** Tells whether a character is one of those that embed, override or isolate a direction, or end that. */
    public static boolean isControl(int codePoint) {
        BidiClass type = classOf(codePoint);
        return type == PDI || opensIsolate(type) || (isRemoved(type) && type != BN);
    }

    /** Tells whether a character at the end of a line takes the paragraph's level (L1). */
    public static boolean trails(int codePoint) {
        BidiClass type = classOf(codePoint);
        return type == WS || type == PDI || opensIsolate(type) || isRemoved(type);
    }

    /** Resolves a paragraph, whose level is 0, 1 or {@link #BY_FIRST_LETTER}, and returns that level. */
    public int resolve(IntList paragraph, int level) {
        load(paragraph);
        paragraphLevel = level == BY_FIRST_LETTER ? firstLetterLevel(0, count) : level;
        embed();
        for (int start = skipRemoved(0, 1); start < count; start = skipRemoved(endOfLevelRun(start), 1)) {
            if (!continuesRun(start)) {
                resolveRunFrom(start);
            }
        }
        resetSeparators();
        return paragraphLevel;
    }

    public int level(int index) {
        return levels[index];
    }

    private void load(IntList paragraph) {
        codePoints = paragraph.array();
        count = paragraph.size();
        if (types.length < count) {
            types = new BidiClass[codePoints.length];
            embeddings = new byte[codePoints.length];
            levels = new byte[codePoints.length];
            partners = new int[codePoints.length];
        }
        stack.truncate(0);
        for (int i = 0; i < count; i++) { // BD9
            types[i] = classOf(codePoints[i]);
            partners[i] = NONE;
            if (opensIsolate(types[i])) {
                stack.add(i);
            } else if (types[i] == PDI && !stack.isEmpty()) {
                partners[i] = stack.removeLast();
                partners[partners[i]] = i;
            }
        }
    }

    /** P2 and P3. */
    private int firstLetterLevel(int from, int until) {
        int i = from;
        while (i < until) {
            if (types[i] == L || types[i] == R || types[i] == AL) {
                return types[i] == L ? 0 : 1;
            }
            i = opensIsolate(types[i]) ? endOfIsolate(i) : i + 1;
        }
        return 0;
    }

    private int endOfIsolate(int opening) {
        return partners[opening] == NONE ? count : partners[opening];
    }

    /** X1 to X8. */
    private void embed() {
        stack.truncate(0);
        stack.add(paragraphLevel);
        int lostIsolates = 0;
        int lostEmbeddings = 0;
        for (int i = 0; i < count; i++) {
            BidiClass type = types[i];
            if (type == PDI && lostIsolates > 0) {
                lostIsolates--;
            } else if (type == PDI && partners[i] != NONE) {
                lostEmbeddings = 0;
                int closed;
                do {
                    closed = stack.removeLast();
                } while ((closed & ISOLATE) == 0);
            } else if (type == PDF && lostIsolates == 0 && lostEmbeddings > 0) {
                lostEmbeddings--;
            } else if (type == PDF && lostIsolates == 0 && stack.size() > 1 && (top() & ISOLATE) == 0) {
                stack.removeLast();
            }
            int level = top() & LEVEL_BITS;
            embeddings[i] = (byte) (type == B ? paragraphLevel : level);
            if ((top() & OVERRIDE) != 0 && !isRemoved(type) && type != B) {
                types[i] = level % 2 == 0 ? L : R;
            }
            if (opensIsolate(type) || type == LRE || type == RLE || type == LRO || type == RLO) {
                boolean reversed = type == FSI
                        ? firstLetterLevel(i + 1, endOfIsolate(i)) == 1
                        : type == RLE || type == RLO || type == RLI;
                int inner = reversed ? (level + 1) | 1 : (level + 2) & ~1;
                if (inner <= MAX_DEPTH && lostIsolates == 0 && lostEmbeddings == 0) {
                    stack.add(inner | (type == LRO || type == RLO ? OVERRIDE : 0) | (opensIsolate(type) ? ISOLATE : 0));
                } else if (opensIsolate(type)) {
                    lostIsolates++;
                } else if (lostIsolates == 0) {
                    lostEmbeddings++;
                }
            }
        }
    }

    private int top() {
        return stack.get(stack.size() - 1);
    }

    /** Tells whether a level run starts with the end of an isolate, and so was resolved with its opening (BD13). */
    private boolean continuesRun(int start) {
        int opening = partners[start];
        return opening != NONE && opening < start && endOfLevelRun(opening) == opening + 1;
    }

    /** X10. */
    private void resolveRunFrom(int start) {
        run.clear();
        int last = start;
        for (int from = start; from != NONE; from = partners[last] > last ? partners[last] : NONE) {
            int until = endOfLevelRun(from);
            for (int i = from; i < until; i = skipRemoved(i + 1, 1)) {
                run.add(i);
            }
            last = until - 1;
        }
        int level = embeddings[start];
        int before = embeddingAt(skipRemoved(start - 1, -1));
        int after = opensIsolate(classOf(codePoints[last])) ? paragraphLevel : embeddingAt(skipRemoved(last + 1, 1));
        run.resolve(codePoints, types, level, Math.max(level, before), Math.max(level, after), levels);
    }

    /** Returns the index after the last character that is at the level of {@code start}, with no other between. */
    private int endOfLevelRun(int start) {
        int last = start;
        for (int i = start; i < count && embeddings[i] == embeddings[start]; i = skipRemoved(i + 1, 1)) {
            last = i;
        }
        return last + 1;
    }

    private int embeddingAt(int index) {
        return index < 0 || index >= count ? paragraphLevel : embeddings[index];
    }

    /** X9. */
    private int skipRemoved(int from, int step) {
        int index = from;
        while (index >= 0 && index < count && isRemoved(types[index])) {
            index += step;
        }
        return index;
    }

    /** L1, as if the paragraph were one line. A removed character takes the level of the one before it. */
    private void resetSeparators() {
        for (int i = 0; i < count; i++) {
            if (isRemoved(types[i])) {
                levels[i] = i == 0 ? (byte) paragraphLevel : levels[i - 1];
            }
        }
        boolean trailing = true;
        for (int i = count - 1; i >= 0; i--) {
            BidiClass type = classOf(codePoints[i]);
            trailing = type == S || type == B || (trailing && trails(codePoints[i]));
            if (trailing) {
                levels[i] = (byte) paragraphLevel;
            }
        }
    }

    private static BidiClass classOf(int codePoint) {
        return Unicode.kindOf(codePoint).bidi();
    }

    private static boolean opensIsolate(BidiClass type) {
        return type == LRI || type == RLI || type == FSI;
    }

    private static boolean isRemoved(BidiClass type) {
        return type == BN || type == LRE || type == RLE || type == LRO || type == RLO || type == PDF;
    }
}
