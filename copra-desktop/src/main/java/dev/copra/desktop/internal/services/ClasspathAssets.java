package dev.copra.desktop.internal.services;

import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.FileContent;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game's assets: the folder {@code assets/} on the class path or the module path, on disk or in a jar. */
public final class ClasspathAssets implements AssetSource {
    private static final String PREFIX = "assets/";

    private final ClassLoader loader;
    private final List<AssetFolder> folders = new ArrayList<>();
    private final List<URL> archives = new ArrayList<>();
    private final ModuleAssets modules;
    private @Nullable List<String> archivedPaths;

    public ClasspathAssets(ClassLoader loader) {
        this(loader, List.of());
    }

    /** Makes a source that looks in {@code extraFolders}, in order, before the class path. */
    public ClasspathAssets(ClassLoader loader, List<Path> extraFolders) {
        this.loader = loader;
        modules = new ModuleAssets(loader, PREFIX);
        for (Path folder : extraFolders) {
            folders.add(new AssetFolder(folder.toAbsolutePath()));
        }
        for (URL root : resources(PREFIX)) {
            if (isOnDisk(root)) {
                folders.add(new AssetFolder(toPath(root)));
            } else {
                archives.add(root);
            }
        }
    }

    @Override
    public byte @Nullable [] read(String path) throws IOException {
        Path file = findOnDisk(path);
        if (file != null) {
            try (InputStream in = Files.newInputStream(file)) {
                return FileContent.read(in, Files.size(file));
            } catch (IOException e) {
                throw FileFaults.explained(e);
            }
        }
        try (InputStream in = modules.open(path)) {
            if (in != null) {
                return FileContent.read(in, in.available());
            }
        }
        URL entry = findInArchives(path);
        if (entry == null) {
            return null;
        }
        URLConnection connection = entry.openConnection();
        try (InputStream in = connection.getInputStream()) {
            return FileContent.read(in, connection.getContentLengthLong());
        }
    }

    @Override
    public boolean exists(String path) {
        return findOnDisk(path) != null || modules.paths().contains(path) || findInArchives(path) != null;
    }

    @Override
    public @Nullable String linkLeadingOut(String path) {
        for (AssetFolder folder : folders) {
            if (folder.find(path) != null) {
                return folder.linkLeadingOut(path, folders);
            }
        }
        return null;
    }

    @Override
    public List<String> places() {
        List<String> places = new ArrayList<>();
        folders.forEach(folder -> places.add(folder.root().toString()));
        places.addAll(modules.places());
        archives.forEach(archive -> places.add(archive.toString()));
        places.add(PREFIX + " anywhere on the class path (src/main/resources/assets in a Maven project)");
        return places.stream().distinct().toList();
    }

    @Override
    public @Nullable String findIgnoringCase(String path) {
        for (AssetFolder folder : folders) {
            String stored = folder.findIgnoringCase(path);
            if (stored != null) {
                return stored;
            }
        }
        return archivedPaths().stream()
                .filter(path::equalsIgnoreCase)
                .findFirst()
                .orElse(null);
    }

    @Override
    public List<String> paths() {
        List<String> paths = new ArrayList<>(archivedPaths());
        folders.forEach(folder -> paths.addAll(folder.paths()));
        return paths;
    }

    private synchronized List<String> archivedPaths() {
        if (archivedPaths == null) {
            Stream<String> inJars = archives.stream()
                    .flatMap(archive -> entries(archive).stream())
                    .filter(entry -> entry.getName().startsWith(PREFIX) && !entry.isDirectory())
                    .map(entry -> entry.getName().substring(PREFIX.length()));
            archivedPaths =
                    Stream.concat(modules.paths().stream(), inJars).distinct().toList();
        }
        return archivedPaths;
    }

    private @Nullable Path findOnDisk(String path) {
        for (AssetFolder folder : folders) {
            Path file = folder.find(path);
            if (file != null) {
                return file;
            }
        }
        return null;
    }

    /** Asks the loader and not {@link #archives}, since a jar need not list its folders. */
    private @Nullable URL findInArchives(String path) {
        for (URL entry : resources(PREFIX + path)) {
            if (!isOnDisk(entry) && !isFolder(entry)) {
                return entry;
            }
        }
        return null;
    }

    private List<URL> resources(String name) {
        try {
            return Collections.list(loader.getResources(name));
        } catch (IOException unreadableClassPath) {
            return List.of();
        }
    }

    private static boolean isFolder(URL entry) {
        try {
            return entry.openConnection() instanceof JarURLConnection jar
                    && jar.getJarEntry().isDirectory();
        } catch (IOException reportedWhenRead) {
            return false;
        }
    }

    private static List<JarEntry> entries(URL archive) {
        try {
            URLConnection connection = archive.openConnection();
            connection.setUseCaches(false);
            if (connection instanceof JarURLConnection jarConnection) {
                try (JarFile jar = jarConnection.getJarFile()) {
                    return Collections.list(jar.entries());
                }
            }
            return List.of();
        } catch (IOException onlyCostsAHint) {
            return List.of();
        }
    }

    private static boolean isOnDisk(URL url) {
        return url.getProtocol().equals("file");
    }

    private static Path toPath(URL url) {
        try {
            return Path.of(url.toURI());
        } catch (URISyntaxException notEscaped) {
            return new File(url.getPath()).toPath();
        }
    }
}
