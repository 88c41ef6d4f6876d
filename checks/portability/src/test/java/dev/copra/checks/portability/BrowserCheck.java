package dev.copra.checks.portability;

import dev.copra.web.compiler.Report;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.FastDependencyAnalyzer;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodReader;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * Compiles classes to JavaScript with TeaVM. TeaVM looks only at code that it can reach, so every method, private
 * ones too, is declared to it as an entry point.
 */
final class BrowserCheck {
    private BrowserCheck() {}

    /** Returns what TeaVM could not compile. */
    static List<String> problems(List<String> classNames) {
        try (ResourceProvider resources = ResourceProvider.ofClassPath(classPath())) {
            return compile(classNames, resources);
        }
    }

    /** Writes the report that a web build would, of only the code that a main method leads to. */
    static void report(Class<?> main, Path file) throws IOException, TeaVMToolException {
        TeaVMTool tool = new TeaVMTool();
        tool.setClassPath(classPath());
        tool.setMainClass(main.getName());
        tool.setTargetDirectory(file.resolveSibling("js").toFile());
        tool.setStrict(true);
        tool.generate();
        Report.write(tool, file);
    }

    /** Through the class loader TeaVM would also find the JDK's own classes, which no browser has. */
    private static List<File> classPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList();
    }

    private static List<String> compile(List<String> classNames, ResourceProvider resources) {
        ClassLoader loader = BrowserCheck.class.getClassLoader();
        var references = new ReferenceCache();
        var target = new JavaScriptTarget();
        target.setStrict(true);
        TeaVM compiler = new TeaVMBuilder(target)
                .setClassLoader(loader)
                .setResourceProvider(resources)
                .setReferenceCache(references)
                .setClassSource(new PreOptimizingClassHolderSource(
                        new ClasspathClassHolderSource(resources, references, loader)))
                // The precise analyser follows a virtual call only if it can trace an object to it, and nothing here
                // passes arguments. This one assumes that any object made anywhere may arrive.
                .setDependencyAnalyzerFactory(FastDependencyAnalyzer::new)
                .setStrict(true)
                .build();
        compiler.setOptimizationLevel(TeaVMOptimizationLevel.SIMPLE);
        compiler.installPlugins();
        compiler.setEntryPoint(EmptyMain.class.getName());
        compiler.add(new AbstractDependencyListener() {
            @Override
            public void started(DependencyAgent agent) {
                classNames.forEach(name -> useEveryMethod(agent, name));
            }
        });
        compiler.build(new MemoryBuildTarget(), "classes.js");
        return compiler.getProblemProvider().getSevereProblems().stream()
                .map(BrowserCheck::describe)
                .distinct()
                .toList();
    }

    private static void useEveryMethod(DependencyAgent agent, String className) {
        for (MethodReader method :
                List.copyOf(agent.linkClass(className).getClassReader().getMethods())) {
            if (!method.hasModifier(ElementModifier.ABSTRACT)) {
                agent.linkMethod(method.getReference()).use();
            }
        }
    }

    private static String describe(Problem problem) {
        var text = new DefaultProblemTextConsumer();
        problem.render(text);
        var location = problem.getLocation();
        return location == null ? text.getText() : location.getMethod() + ": " + text.getText();
    }

    /** TeaVM insists on a main method. */
    static final class EmptyMain {
        public static void main(String[] args) {}
    }
}
