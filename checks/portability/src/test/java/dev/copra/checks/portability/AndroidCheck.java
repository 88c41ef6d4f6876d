package dev.copra.checks.portability;

import com.android.tools.r8.CompilationFailedException;
import com.android.tools.r8.D8;
import com.android.tools.r8.D8Command;
import com.android.tools.r8.JdkClassFileProvider;
import com.android.tools.r8.OutputMode;
import com.android.tools.r8.origin.Origin;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.codehaus.mojo.animal_sniffer.ClassListBuilder;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;

/**
 * Compares what classes call with Android's API 26. They are desugared first, as an Android build does it, because
 * that rewrites records, lambdas and some newer library calls which would otherwise be reported.
 */
final class AndroidCheck {
    private static final int API_LEVEL = 26;

    private AndroidCheck() {}

    /** Returns each reference to something that is neither in Android nor among the given classes. */
    static List<String> problems(List<String> classNames, Path scratch) throws IOException, CompilationFailedException {
        Path desugared = scratch.resolve("desugared.jar");
        desugar(classNames, desugared);

        var log = new ByteArrayOutputStream();
        var logger = new PrintWriterLogger(new PrintStream(log, true, StandardCharsets.UTF_8));
        var ownClasses = new ClassListBuilder(logger);
        ownClasses.process(desugared.toFile());
        try (InputStream api = AndroidCheck.class.getResourceAsStream("/android-" + API_LEVEL + ".signature")) {
            var checker = new SignatureChecker(api, ownClasses.getPackages(), logger);
            checker.setSourcePath(List.of());
            checker.process(desugared.toFile());
            return checker.isSignatureBroken()
                    ? log.toString(StandardCharsets.UTF_8).lines().toList()
                    : List.of();
        }
    }

    private static void desugar(List<String> classNames, Path output) throws IOException, CompilationFailedException {
        D8Command.Builder command = D8Command.builder()
                .setMinApiLevel(API_LEVEL)
                .addLibraryResourceProvider(JdkClassFileProvider.fromSystemJdk())
                .setOutput(output, OutputMode.ClassFile);
        for (String name : classNames) {
            command.addClassProgramData(ClassFiles.read(name), Origin.unknown());
        }
        D8.run(command.build());
    }
}
