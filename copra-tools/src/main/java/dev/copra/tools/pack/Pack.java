package dev.copra.tools.pack;

import dev.copra.assets.internal.images.ImageReader;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.tools.FileTree;
import dev.copra.tools.Request;
import dev.copra.tools.ToolException;
import dev.copra.tools.kinds.ImageKind;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** {@code copra pack}: makes a sheet of the pictures under a folder. The same pictures give the same files. */
public final class Pack {
    private final ImageReader reader = new ImageReader(new StbImages());
    private final List<Frame> frames = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private final Settings settings;

    private Pack(Settings settings) {
        this.settings = settings;
    }

    public static boolean run(Request request, PrintStream out, PrintStream err) throws IOException {
        Settings settings = new Settings(
                request.number("--max-size"),
                request.number("--padding"),
                request.number("--extrude"),
                !request.isSet("--no-trim"),
                !request.isSet("--no-rotate"));
        List<Frame> frames = new Pack(settings).read(Path.of(request.text("FOLDER")));
        List<Cutout> cutouts = frames.stream().map(Frame::cutout).distinct().toList();
        List<Page> pages = Page.layOut(cutouts, settings);
        new SheetFiles(Path.of(request.text("--out"))).write(pages, frames);
        err.println("Frames: " + frames.size() + ", of which " + cutouts.size() + " distinct. Pages: "
                + pages.stream().map(page -> page.width() + "x" + page.height()).collect(Collectors.joining(", "))
                + ".");
        out.println(request.text("--out"));
        return true;
    }

    private List<Frame> read(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new ToolException("\"" + folder + "\" is not a folder. Name the folder that holds the pictures.");
        }
        for (String name : FileTree.pathsUnder(folder)) {
            Path file = folder.resolve(name);
            byte[] content = Files.readAllBytes(file);
            if (ImageKind.isPicture(name, content) && !SheetFiles.isSealed(content)) {
                add(name, file, content);
            }
        }
        if (!faults.isEmpty()) {
            throw new ToolException(String.join("\n", faults) + "\nNothing was written.");
        }
        if (frames.isEmpty()) {
            throw new ToolException("There are no pictures under \"" + folder + "\". Name the folder that holds them.");
        }
        return frames;
    }

    private void add(String name, Path file, byte[] content) {
        try {
            Frame frame = Frame.of(name, reader.read(name, content), settings.trim());
            int side = Math.max(frame.cutout().width(), frame.cutout().height()) + 2 * settings.extrusion();
            if (side > settings.maxSize()) {
                faults.add("\"" + file + "\" needs " + side + " pixels, but a page has " + settings.maxSize()
                        + " to a side. Raise --max-size, or keep that picture out of the sheet.");
            }
            frames.add(frame);
        } catch (IOException e) {
            faults.add("\"" + file + "\" cannot be read as a picture: " + e.getMessage());
        }
    }
}
