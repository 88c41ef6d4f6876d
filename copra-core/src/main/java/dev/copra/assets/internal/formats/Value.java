package dev.copra.assets.internal.formats;

import dev.copra.assets.AssetException;
import dev.copra.assets.Compression;
import dev.copra.assets.DataValue;
import dev.copra.math.internal.Limit;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A node of a JSON or property list tree. */
public final class Value implements DataValue {
    /** Up to here, comparing keys is quicker than hashing them. */
    private static final int MOST_SCANNED = 24;

    private final Document document;
    private final int offset;
    private final Kind kind;

    /** The children, the string or the bytes. A number keeps its text here if a double might lose some of it. */
    private final @Nullable Object content;

    private final double number;
    private String key = "";
    private @Nullable Map<String, Value> index;

    Value(Document document, int offset, Kind kind, @Nullable Object content, double number) {
        this.document = document;
        this.offset = offset;
        this.kind = kind;
        this.content = content;
        this.number = number;
    }

    static Value number(Document document, int offset, String text) {
        double number = Scalars.number(text);
        if (Double.isNaN(number)) {
            String fault = Limit.NUMBER.allows(text.length()) ? "is not a number" : "is longer than " + Limit.NUMBER;
            throw document.error(offset, Origin.quote(text) + " " + fault + ".");
        }
        return new Value(document, offset, Kind.NUMBER, text.length() > Scalars.EXACT_DIGITS ? text : null, number);
    }

    /** Makes this a member of an object. */
    Value named(String name) {
        key = name;
        return this;
    }

    /** Returns a twin that can have a key of its own. */
    Value copy() {
        return new Value(document, offset, kind, content, number);
    }

    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    public int line() {
        return document.lineAt(offset);
    }

    @Override
    public String key() {
        return key;
    }

    @Override
    public List<DataValue> children() {
        if (content instanceof Value[] children) {
            return new Children<>(children);
        }
        throw isNot("a list");
    }

    @Override
    public DataValue get(String name) {
        Value member = member(name);
        if (member == null) {
            throw error(subject() + " has no \"" + name + "\".");
        }
        return member;
    }

    @Override
    public @Nullable DataValue find(String name) {
        Value member = member(name);
        return member == null || member.kind == Kind.NULL ? null : member;
    }

    @Override
    public boolean has(String name) {
        return find(name) != null;
    }

    @Override
    public String asString() {
        if (content instanceof String text) {
            return text;
        }
        return switch (kind) {
            case NUMBER ->
                number == Math.rint(number) && Math.abs(number) < 1e15
                        ? Long.toString((long) number)
                        : Double.toString(number);
            case BOOLEAN -> Boolean.toString(number != 0);
            default -> throw isNot("a string");
        };
    }

    @Override
    public int asInt() {
        double value = asDouble();
        if ((int) value != value) {
            throw isNot("a whole number within 32 bits");
        }
        return (int) value;
    }

    @Override
    public long asLong() {
        double value = asDouble();
        if (content == null && (double) (long) value == value) {
            return (long) value;
        }
        Long whole = Scalars.whole(asString());
        if (whole == null) {
            throw isNot("a whole number within 64 bits");
        }
        return whole;
    }

    @Override
    public float asFloat() {
        double value = asDouble();
        if (Math.abs(value) > Float.MAX_VALUE) {
            throw isNot("a number that a float can hold");
        }
        return (float) value;
    }

    @Override
    public double asDouble() {
        if (kind == Kind.NUMBER || kind == Kind.BOOLEAN) {
            return number;
        }
        double parsed = content instanceof String text ? Scalars.number(text) : Double.NaN;
        if (Double.isNaN(parsed)) {
            throw isNot("a number");
        }
        return parsed;
    }

    @Override
    public boolean asBoolean() {
        if (kind == Kind.BOOLEAN || kind == Kind.NUMBER) {
            return number != 0;
        }
        Boolean truth = content instanceof String text ? Scalars.truth(text) : null;
        if (truth == null) {
            throw isNot("true or false");
        }
        return truth;
    }

    @Override
    public byte[] asBytes() {
        if (content instanceof byte[] bytes) {
            return bytes.clone();
        }
        if (kind != Kind.STRING) {
            throw isNot("data");
        }
        try {
            return Compression.base64(asString());
        } catch (IOException e) {
            throw error("in " + subject() + ", " + e.getMessage());
        }
    }

    @Override
    public String getString(String name, String fallback) {
        DataValue member = find(name);
        return member == null ? fallback : member.asString();
    }

    @Override
    public int getInt(String name, int fallback) {
        DataValue member = find(name);
        return member == null ? fallback : member.asInt();
    }

    @Override
    public long getLong(String name, long fallback) {
        DataValue member = find(name);
        return member == null ? fallback : member.asLong();
    }

    @Override
    public float getFloat(String name, float fallback) {
        DataValue member = find(name);
        return member == null ? fallback : member.asFloat();
    }

    @Override
    public double getDouble(String name, double fallback) {
        DataValue member = find(name);
        return member == null ? fallback : member.asDouble();
    }

    @Override
    public boolean getBoolean(String name, boolean fallback) {
        DataValue member = find(name);
        return member == null ? fallback : member.asBoolean();
    }

    @Override
    public AssetException error(String cause) {
        return document.error(offset, cause);
    }

    /** Describes the value in a few words, for a message. */
    @Override
    public String toString() {
        return switch (kind) {
            case OBJECT -> "a dictionary";
            case ARRAY -> "a list";
            case STRING -> Origin.quote(asString());
            case NUMBER, BOOLEAN -> asString();
            case BYTES -> "data";
            case NULL -> "null";
        };
    }

    private @Nullable Value member(String name) {
        if (kind != Kind.OBJECT || !(content instanceof Value[] members)) {
            throw isNot("a dictionary");
        }
        if (members.length > MOST_SCANNED) {
            if (index == null) {
                index = new HashMap<>(members.length * 2);
                for (Value member : members) {
                    index.put(member.key, member);
                }
            }
            return index.get(name);
        }
        for (int i = members.length - 1; i >= 0; i--) {
            if (members[i].key.equals(name)) {
                return members[i];
            }
        }
        return null;
    }

    private AssetException isNot(String wanted) {
        return error(subject() + " should be " + wanted + " but is " + this + ".");
    }

    private String subject() {
        return key.isEmpty() ? "the value" : Origin.quote(key);
    }
}
