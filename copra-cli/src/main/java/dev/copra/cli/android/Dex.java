package dev.copra.cli.android;

import dev.copra.cli.Archive;
import dev.copra.cli.Build;
import dev.copra.cli.CommandException;
import dev.copra.cli.Metadata;
import dev.copra.cli.Processes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Turns a game, a launcher and as much of the engine as they use into Android's bytecode. */
final class Dex {
    private static final String LAUNCHER = "AndroidLauncher";
    private static final String PROCESS = "dev.copra.android.GameProcess";

    private Dex() {}

    /** Returns the activity's class, which lies beside the game's. */
    static String launcherOf(Metadata game) {
        return packageOf(game) + "." + LAUNCHER;
    }

    /** Returns a folder of dex files, unless the game calls something that Android 8 lacks. */
    static Path compile(Machine machine, Tools tools, Build build, List<Path> classPath)
            throws IOException, InterruptedException {
        Metadata game = build.metadata();
        Path folder = build.emptyScratch("code");
        Path program = folder.resolve("program.jar");
        Path launcher = compileLauncher(tools, game, classPath, Files.createDirectories(folder.resolve("launcher")));
        try (Archive jar = Archive.draft(program)) {
            for (Path entry : classPath) {
                jar.addAll(entry, Dex::isClass, name -> name);
            }
            // Last, so that a launcher of the project's own is the one that counts.
            jar.addAll(launcher, Dex::isClass, name -> name);
        }
        check(machine, tools, build, program);

        // Names are kept, so that a crash report can be read as it is. A class that is still missing is in a method
        // marked Unportable, or is never used.
        Path rules = Files.writeString(folder.resolve("rules.pro"), """
                -keep class %s { <init>(); }
                -keep class %s { <init>(); }
                -keep class dev.copra.inspector.internal.Inspector { public static *** openOver(...); }
                -dontobfuscate
                -dontwarn **
                -keepattributes SourceFile,LineNumberTable
                """.formatted(launcherOf(game), PROCESS));
        Path dex = Files.createDirectories(folder.resolve("dex"));
        List<Object> arguments = new ArrayList<>(List.of("--release", "--min-api", AppResources.MIN_API));
        tools.libraries().forEach(library -> arguments.addAll(List.of("--lib", library)));
        arguments.addAll(List.of("--pg-conf", rules, "--pg-map-output", folder.resolve("mapping.txt")));
        arguments.addAll(List.of("--no-data-resources", "--output", dex, program));
        machine.runJava(
                "R8 could not convert the game's code. Its messages are above.",
                List.of(tools.r8()),
                "com.android.tools.r8.R8",
                arguments);
        return dex;
    }

    private static void check(Machine machine, Tools tools, Build build, Path program)
            throws IOException, InterruptedException {
        List<Path> checker = new ArrayList<>(build.classPathOf("copra-android-check"));
        checker.add(tools.r8());
        Path report = program.resolveSibling("lacking.report");
        machine.runJava(
                "The game's code could not be compared with Android's. The messages are above.",
                checker,
                "dev.copra.android.check.AndroidCheck",
                List.of(
                        report,
                        program,
                        Processes.classPath(tools.libraries()),
                        launcherOf(build.metadata()),
                        PROCESS));
        if (Files.exists(report)) {
            throw build.missingCalls().explain(report, "Android 8");
        }
    }

    private static Path compileLauncher(Tools tools, Metadata game, List<Path> classPath, Path folder)
            throws IOException {
        Path source = Files.writeString(folder.resolve(LAUNCHER + ".java"), """
                package %s;

                public final class %s extends dev.copra.android.CopraActivity {
                    @Override
                    protected dev.copra.app.Application createGame() {
                        return new %s();
                    }
                }
                """.formatted(
                        packageOf(game), LAUNCHER, game.startClass().replace('$', '.')));
        List<Path> visible = new ArrayList<>(classPath);
        visible.add(tools.framework());
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new CommandException("This Java has no compiler. Set JAVA_HOME to a JDK, 17 or later.");
        }
        String[] arguments = {
            "--release",
            "17",
            "-proc:none",
            "-encoding",
            "UTF-8",
            "-cp",
            Processes.classPath(visible),
            "-d",
            folder.toString(),
            source.toString()
        };
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        if (javac.run(null, messages, messages, arguments) != 0) {
            throw new CommandException(messages.toString(Charset.defaultCharset())
                    + "The Android launcher did not compile. The compiler's messages are above.");
        }
        return folder;
    }

    private static String packageOf(Metadata game) {
        int lastDot = game.startClass().lastIndexOf('.');
        if (lastDot < 0) {
            throw new CommandException("Android cannot start " + game.startClass() + ", which is in no package. Move it"
                    + " into one, and set copra.application to its full name.");
        }
        return game.startClass().substring(0, lastDot);
    }

    private static boolean isClass(String name) {
        return name.endsWith(".class") && !name.endsWith("module-info.class") && !name.startsWith("META-INF/");
    }
}
