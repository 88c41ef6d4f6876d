package dev.copra.tools;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.desktop.internal.Launcher;
import dev.copra.desktop.internal.LwjglGl;
import dev.copra.desktop.internal.OffscreenContext;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.gl.internal.NullGl;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.tools.kinds.AssetKind;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code copra preview}: shows an asset in a window, or writes its picture. */
record Preview(LooseFile file, AssetKind kind, boolean objects) {
    static boolean run(Request request, PrintStream out, PrintStream err) throws IOException {
        LooseFile file = LooseFile.at(request.text("FILE"));
        // Loading first, with no GL, keeps a broken file's error from being lost behind that of a missing driver.
        Inspection found = Inspection.of(file);
        if (found.kind() == null) {
            throw new ToolException(String.valueOf(found.error()));
        }
        if (found.facts().get(AssetKind.UNUSABLE) instanceof String why) {
            throw new ToolException(why);
        }
        Preview preview = new Preview(file, found.kind(), !request.isSet("--no-objects"));
        Optional<String> picture = request.find("--out");
        if (picture.isEmpty()) {
            return preview.show(out, err);
        }
        preview.write(Path.of(picture.get()), err);
        out.println(picture.get());
        return true;
    }

    private boolean show(PrintStream out, PrintStream err) {
        // What has nothing to show should fail before a window opens.
        try (Workbench bench = new Workbench(file.assets(), new GlRenderer(new NullGl()), none -> {})) {
            exhibit(bench.director());
        }
        GameConfig config = new GameConfig(file.given(), Viewer.WIDTH, Viewer.HEIGHT).withId("copra-preview");
        Application viewer = Application.of(config, () -> new Viewer(exhibit(Director.current())));
        return new Launcher(viewer, file::assets, out, err).launch(List.of()) == 0;
    }

    private void write(Path picture, PrintStream err) throws IOException {
        if (Files.exists(picture) && Files.isSameFile(picture, Path.of(file.given()))) {
            throw new ToolException("--out names the very file that is to be shown. Choose another name.");
        }
        try (OffscreenContext context = OffscreenContext.open(1, 1)) {
            GlRenderer renderer = new GlRenderer(new LwjglGl());
            try (Workbench bench = new Workbench(
                    file.assets(), renderer, warning -> err.println("Warning: " + file.reword(warning)))) {
                Photographer photographer =
                        new Photographer(bench.engine, context, renderer, exhibit(bench.director()));
                photographer.letRun(kind.secondsBeforePicture());
                WholeFile.write(picture, photographer::writePng);
            }
        }
    }

    /** Returns the preview with the bottom left of its content at its parent's origin. */
    private Node exhibit(Director director) {
        Inspection.searchIn(file.searchPaths(), director);
        Node node = kind.preview(director, file.path(), objects);
        if (node == null) {
            throw new ToolException(
                    "\"" + file.given() + "\" (" + kind.name() + ") has nothing to show. Try copra info.");
        }
        node.setAnchorPoint(0, 0);
        node.setPosition(0, 0);
        return node;
    }
}
