package dev.copra.saves.internal;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetFile;
import dev.copra.assets.XmlElement;
import dev.copra.platform.internal.SaveStore;
import dev.copra.saves.SaveException;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Reads what Cocos2d-x's UserDefault wrote: its own XML file, or on Android the XML of shared preferences. */
final class UserDefaults {
    /** An empty entry whose presence keeps a value that the game has removed from being imported again. */
    private static final String DONE = "userdefault.imported";

    private final SaveStore store;

    UserDefaults(SaveStore store) {
        this.store = store;
    }

    static Map<String, Untyped> parse(byte[] xml) {
        try {
            return valuesIn(AssetFile.of("UserDefault.xml", xml).xml());
        } catch (AssetException e) {
            throw new SaveException("Nothing was imported. " + e.getMessage(), e);
        }
    }

    /** Hands the old values to {@code keeper}, unless there are none or that has been done before. */
    boolean importOnce(String programName, Consumer<Map<String, Untyped>> keeper) {
        try {
            byte[] xml = store.read(DONE) == null ? store.readUserDefault(programName) : null;
            if (xml != null) {
                keeper.accept(parse(xml));
                store.write(DONE, new byte[0]);
            }
            return xml != null;
        } catch (IOException e) {
            throw new SaveException(
                    "The values of \"" + programName + "\" could not be imported (" + e.getMessage() + ").", e);
        }
    }

    private static Map<String, Untyped> valuesIn(XmlElement root) {
        boolean preferences = root.name().equals("map");
        if (!preferences && !root.name().equals("userDefaultRoot")) {
            throw root.error("it starts with <" + root.name() + ">, where Cocos2d-x writes <userDefaultRoot>.");
        }
        Map<String, Untyped> values = new TreeMap<>();
        for (XmlElement entry : root.children()) {
            // Of two entries with one key, Cocos2d-x finds the first.
            values.putIfAbsent(
                    preferences ? entry.getString("name") : entry.name(),
                    new Untyped(entry.getString("value", entry.text())));
        }
        return values;
    }
}
