package dev.copra.web.compiler;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.stream.Stream;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * Compiles the game on its own class path. Its arguments are {@code wasm} or {@code js}, the Application class, a
 * folder, and whether the game can be recorded. It writes {@code game.wasm} and {@code wasm-runtime.js} there, or
 * {@code game.js}. If the game does not compile, it writes a {@link Report} named {@code wasm.report} or {@code js.report}.
 */
public final class WebCompiler {
    private static final String WASM_RUNTIME = "/org/teavm/backend/wasm/wasm-gc-runtime.min.js";

    private WebCompiler() {}

    public static void main(String[] args) throws IOException, TeaVMToolException {
        boolean wasm = args[0].equals("wasm");
        Path folder = Path.of(args[2]);
        TeaVMTool tool = configure(wasm, args[1], folder);
        tool.getProperties().setProperty(LauncherPlugin.RECORDABLE, args[3]);
        tool.generate();
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            Report.write(tool, folder.resolve(args[0] + ".report"));
            System.exit(1);
        }
        if (wasm) {
            try (InputStream runtime = Objects.requireNonNull(TeaVMTool.class.getResourceAsStream(WASM_RUNTIME))) {
                Files.copy(runtime, folder.resolve("wasm-runtime.js"), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    private static TeaVMTool configure(boolean wasm, String application, Path folder) {
        TeaVMTool tool = new TeaVMTool();
        tool.setClassPath(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList());
        tool.setMainClass(Launcher.class.getName());
        tool.getProperties().setProperty(LauncherPlugin.APPLICATION, application);
        tool.setTargetDirectory(folder.toFile());
        tool.setTargetType(wasm ? TeaVMTargetType.WEBASSEMBLY_GC : TeaVMTargetType.JAVASCRIPT);
        tool.setTargetFileName(wasm ? "game.wasm" : "game.js");
        tool.setEntryPointName(wasm ? "main" : "copraMain");
        // Without this a null, a bad index or a bad cast is no Java exception, and may pass unnoticed.
        tool.setStrict(true);
        tool.setObfuscated(true);
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        return tool;
    }
}
