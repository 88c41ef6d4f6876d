package dev.copra.cli.web;

import dev.copra.cli.Build;
import dev.copra.cli.CommandException;
import dev.copra.cli.OutputFolder;
import dev.copra.cli.RecordingFiles;
import dev.copra.cli.WatchableTarget;
import dev.copra.cli.licences.Notices;
import java.io.IOException;
import java.net.BindException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** {@code --target web}: a static site. */
public final class WebTarget implements WatchableTarget {
    private static final String LEDGER = "copra-files.txt";

    /** A browser keeps saves by port, so the default is a fixed one. */
    private static final int USUAL_PORT = 8642;

    private static final int HIGHEST_PORT = 65_535;

    private final BuildOptions buildOptions = new BuildOptions();
    private final RunOptions options = new RunOptions();

    @Override
    public String name() {
        return "web";
    }

    @Override
    public List<Object> buildOptions() {
        return List.of(buildOptions);
    }

    @Override
    public List<Object> runOptions() {
        return List.of(options);
    }

    @Override
    public Path build(Build build, Path out) throws IOException, InterruptedException {
        Map<String, byte[]> site = new LinkedHashMap<>(siteOf(build, buildOptions.recordable));
        site.put(
                Notices.FILE,
                Notices.of(build.classPath(), build.progress()).bytes(Notices.FONTS, Notices.WEB_RUNTIME));
        new OutputFolder(out, LEDGER).write(site);
        return out.resolve(Site.PAGE);
    }

    @Override
    public void run(Build build, RecordingFiles recordings) throws IOException, InterruptedException {
        Map<String, byte[]> site = new HashMap<>(siteOf(build, true));
        String query = recordings.record() == null ? "record" : "record=send";
        if (recordings.replay() != null) {
            site.put(SiteServer.RECORDING, Files.readAllBytes(recordings.replay()));
            query = "replay";
        }
        try (SiteServer server = serve(site)) {
            if (recordings.record() != null) {
                server.keepRecordingsIn(recordings);
            }
            invite(server, query, build);
            new CountDownLatch(1).await();
        }
    }

    @Override
    public void watch(Build first, NextBuild next) throws IOException, InterruptedException {
        var site = new LiveSite(siteOf(first, true));
        try (SiteServer server = serve(site.saying(""))) {
            invite(server, "record", first);
            while (true) {
                String message = "";
                try {
                    Build build = next.await();
                    server.replace(site.saying("Building the new version..."));
                    site = new LiveSite(siteOf(build, true));
                    first.progress().println("The page reloads with the new version.");
                } catch (CommandException | IOException broken) {
                    message = String.valueOf(broken.getMessage());
                    first.progress().println(message);
                }
                server.replace(site.saying(message));
            }
        }
    }

    private static void invite(SiteServer server, String query, Build build) {
        build.progress()
                .println("Open " + server.address() + "?" + query
                        + " in a browser on this machine. Ctrl+C stops serving.");
    }

    private SiteServer serve(Map<String, byte[]> site) throws IOException {
        Integer port = options.port;
        try {
            return new SiteServer(site, port == null ? USUAL_PORT : port);
        } catch (BindException e) {
            if (port == null) {
                return new SiteServer(site, 0);
            }
            throw new CommandException(
                    "Port " + port + " cannot be used (" + e.getMessage() + "). Choose another --port.", e);
        }
    }

    private static Map<String, byte[]> siteOf(Build build, boolean recordable)
            throws IOException, InterruptedException {
        List<Path> classPath = new ArrayList<>(build.classPathOf("copra-web-compiler"));
        classPath.addAll(build.classPath());
        GameCode code = new GameCode(build.scratch().resolve(recordable ? "recordable-code" : "code"), recordable);
        code.update(build.metadata().startClass(), classPath, build.missingCalls(), build.progress());
        Path assets = build.emptyScratch("assets");
        Path fonts = build.emptyScratch("fonts");
        build.copyDefaultFontsTo(fonts);
        List<String> paths = build.copyAssetsTo(assets);
        return Site.of(build.metadata(), code, assets, paths, VorbisStandIns.update(build, assets, paths), fonts);
    }

    private static final class BuildOptions {
        @Option(
                names = "--recordable",
                description = "For the web: let testers record and replay with ?record and ?replay in the address.")
        boolean recordable;
    }

    private static final class RunOptions {
        @Option(
                names = "--port",
                paramLabel = "N",
                converter = PortConverter.class,
                description = "For the web: serve on this port of 127.0.0.1, or with 0 on any. By default " + USUAL_PORT
                        + " if it is free.")
        @Nullable
        Integer port;
    }

    static final class PortConverter implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("\\d{1,5}") || Integer.parseInt(text) > HIGHEST_PORT) {
                throw new TypeConversionException("'" + text + "' is not a number from 0 to " + HIGHEST_PORT + ".");
            }
            return Integer.valueOf(text);
        }
    }
}
