package dev.copra.assets.internal.formats;

import dev.copra.assets.AssetException;
import dev.copra.assets.XmlElement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node of an XML tree. */
public final class Element implements XmlElement {
    private final Document document;
    private final int offset;
    private final String name;

    /** Names and values, in turn. */
    private final String[] attributes;

    private final Element[] children;
    private final String text;

    Element(Document document, int offset, String name, String[] attributes, Element[] children, String text) {
        this.document = document;
        this.offset = offset;
        this.name = name;
        this.attributes = attributes;
        this.children = children;
        this.text = text;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int line() {
        return document.lineAt(offset);
    }

    @Override
    public String text() {
        return text;
    }

    @Override
    public List<XmlElement> children() {
        return new Children<>(children);
    }

    @Override
    public List<XmlElement> children(String wanted) {
        List<XmlElement> found = new ArrayList<>();
        for (Element child : children) {
            if (child.name.equals(wanted)) {
                found.add(child);
            }
        }
        return Collections.unmodifiableList(found);
    }

    @Override
    public XmlElement child(String wanted) {
        XmlElement child = findChild(wanted);
        if (child == null) {
            throw error(this + " has no <" + wanted + "> in it.");
        }
        return child;
    }

    @Override
    public @Nullable XmlElement findChild(String wanted) {
        for (Element child : children) {
            if (child.name.equals(wanted)) {
                return child;
            }
        }
        return null;
    }

    @Override
    public List<String> attributeNames() {
        String[] names = new String[attributes.length / 2];
        for (int i = 0; i < names.length; i++) {
            names[i] = attributes[i * 2];
        }
        return new Children<>(names);
    }

    @Override
    public boolean has(String attribute) {
        return find(attribute) != null;
    }

    @Override
    public String getString(String attribute) {
        String value = find(attribute);
        if (value == null) {
            throw error(this + " has no \"" + attribute + "\" attribute.");
        }
        return value;
    }

    @Override
    public String getString(String attribute, String fallback) {
        String value = find(attribute);
        return value == null ? fallback : value;
    }

    @Override
    public int getInt(String attribute) {
        double value = getDouble(attribute);
        if ((int) value != value) {
            throw isNot(attribute, "a whole number within 32 bits");
        }
        return (int) value;
    }

    @Override
    public int getInt(String attribute, int fallback) {
        return isUnset(attribute) ? fallback : getInt(attribute);
    }

    @Override
    public long getLong(String attribute) {
        Long value = Scalars.whole(getString(attribute));
        if (value == null) {
            throw isNot(attribute, "a whole number within 64 bits");
        }
        return value;
    }

    @Override
    public long getLong(String attribute, long fallback) {
        return isUnset(attribute) ? fallback : getLong(attribute);
    }

    @Override
    public float getFloat(String attribute) {
        double value = getDouble(attribute);
        if (Math.abs(value) > Float.MAX_VALUE) {
            throw isNot(attribute, "a number that a float can hold");
        }
        return (float) value;
    }

    @Override
    public float getFloat(String attribute, float fallback) {
        return isUnset(attribute) ? fallback : getFloat(attribute);
    }

    @Override
    public double getDouble(String attribute) {
        double value = Scalars.number(getString(attribute));
        if (Double.isNaN(value)) {
            throw isNot(attribute, "a number");
        }
        return value;
    }

    @Override
    public double getDouble(String attribute, double fallback) {
        return isUnset(attribute) ? fallback : getDouble(attribute);
    }

    @Override
    public boolean getBoolean(String attribute, boolean fallback) {
        if (isUnset(attribute)) {
            return fallback;
        }
        Boolean truth = Scalars.truth(getString(attribute));
        if (truth == null) {
            throw isNot(attribute, "true or false");
        }
        return truth;
    }

    @Override
    public AssetException error(String cause) {
        return document.error(offset, cause);
    }

    @Override
    public String toString() {
        return "<" + name + ">";
    }

    private @Nullable String find(String attribute) {
        for (int i = attributes.length - 2; i >= 0; i -= 2) {
            if (attributes[i].equals(attribute)) {
                return attributes[i + 1];
            }
        }
        return null;
    }

    private boolean isUnset(String attribute) {
        return getString(attribute, "").isEmpty();
    }

    private AssetException isNot(String attribute, String wanted) {
        return error("\"" + attribute + "\" of " + this + " should be " + wanted + " but is "
                + Origin.quote(getString(attribute)) + ".");
    }
}
