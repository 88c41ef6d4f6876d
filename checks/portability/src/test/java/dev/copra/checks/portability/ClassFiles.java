package dev.copra.checks.portability;

import dev.copra.android.check.AndroidCheck;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Finds compiled classes on the test's class path. */
final class ClassFiles {
    private ClassFiles() {}

    /** Returns the name of every class in the jar or folder that holds the given one. */
    static List<String> beside(Class<?> member) throws IOException, URISyntaxException {
        Path location = Path.of(
                member.getProtectionDomain().getCodeSource().getLocation().toURI());
        if (Files.isDirectory(location)) {
            return under(location);
        }
        try (FileSystem jar = FileSystems.newFileSystem(location)) {
            return under(jar.getPath("/"));
        }
    }

    static byte[] read(String className) throws IOException {
        try (InputStream in = ClassFiles.class.getResourceAsStream("/" + className.replace('.', '/') + ".class")) {
            return in.readAllBytes();
        }
    }

    /** Returns each use, called or not, of something that is neither in Android 8 nor among the given classes. */
    static List<String> lackingOnAndroid(List<String> classNames, Path scratch) throws IOException {
        return forAndroid(classNames, scratch).lackingAnywhere().stream()
                .map(use -> use.method() + ", line " + use.line() + ": " + use.used())
                .toList();
    }

    static AndroidCheck forAndroid(List<String> classNames, Path scratch) throws IOException {
        Path jar = scratch.resolve("program.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String name : classNames) {
                zip.putNextEntry(new ZipEntry(name.replace('.', '/') + ".class"));
                zip.write(read(name));
            }
        }
        return new AndroidCheck(jar, List.of(System.getProperty("java.home")), scratch);
    }

    private static List<String> under(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.map(file -> root.relativize(file)
                            .toString()
                            .replace(root.getFileSystem().getSeparator(), "."))
                    .filter(name -> name.endsWith(".class") && !name.endsWith("-info.class"))
                    .map(name -> name.substring(0, name.length() - ".class".length()))
                    .sorted()
                    .toList();
        }
    }
}
