package dev.copra.desktop.internal.services;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Where each system keeps its fonts. */
public final class FontFolders {
    private FontFolders() {}

    public static List<Path> ofThisMachine() {
        return of(System.getProperty("os.name", ""), System.getProperty("user.home", ""), System.getenv());
    }

    /** Returns folders that may or may not exist. */
    static List<Path> of(String system, String home, Map<String, String> environment) {
        List<String> names = new ArrayList<>();
        if (system.startsWith("Windows")) {
            names.add(environment.getOrDefault("SystemRoot", "C:/Windows") + "/Fonts");
            names.add(environment.getOrDefault("LOCALAPPDATA", home + "/AppData/Local") + "/Microsoft/Windows/Fonts");
        } else if (system.startsWith("Mac")) {
            names.addAll(List.of("/System/Library/Fonts", "/Library/Fonts", home + "/Library/Fonts"));
            // Fonts that macOS fetches on demand, PingFang among them, are in folders numbered by its version.
            File[] assets = new File("/System/Library/AssetsV2").listFiles();
            for (File folder : assets == null ? new File[0] : assets) {
                if (folder.getName().startsWith("com_apple_MobileAsset_Font")) {
                    names.add(folder.getPath());
                }
            }
        } else {
            String shared = environment.getOrDefault("XDG_DATA_DIRS", "");
            String own = environment.getOrDefault("XDG_DATA_HOME", home + "/.local/share");
            for (String data : ("/usr/share:/usr/local/share:/run/host:" + shared + ":" + own).split(":+", -1)) {
                names.add(data + "/fonts");
            }
            names.addAll(List.of(home + "/.fonts", "/run/current-system/sw/share/X11/fonts"));
        }
        List<Path> folders = new ArrayList<>();
        for (String name : names) {
            try {
                folders.add(Path.of(name));
            } catch (InvalidPathException notAFolder) {
                // A name from the environment that this system cannot spell holds no fonts.
            }
        }
        return folders.stream().distinct().toList();
    }
}
