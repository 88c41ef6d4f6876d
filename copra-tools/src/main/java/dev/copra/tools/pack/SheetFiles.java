package dev.copra.tools.pack;

import dev.copra.assets.internal.images.ImageReader;
import dev.copra.graphics.internal.PngWriter;
import dev.copra.platform.internal.Raster;
import dev.copra.tools.ToolException;
import dev.copra.tools.WholeFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;

/**
 * A sheet and its pages on disk. Each file carries a seal, a checksum of what it holds. Only a file whose seal is still
 * true is ever replaced or deleted, so neither another's file nor an edit to one of these can be lost.
 */
final class SheetFiles {
    private static final String SEAL = "copra pack ";
    private static final String META = ",\n\"meta\":";
    /** A page's seal lies within this many bytes of its start. */
    private static final int PAGE_HEADER = 96;

    private final Path sheet;
    private final String stem;

    SheetFiles(Path sheet) {
        this.sheet = sheet;
        String name = String.valueOf(sheet.getFileName());
        stem = name.substring(0, name.lastIndexOf('.'));
    }

    /** Tells whether a picture is a page of some sheet, and so is not for packing again. */
    static boolean isSealed(byte[] picture) {
        return headerOf(picture).contains("\0" + SEAL);
    }

    void write(List<Page> pages, List<Frame> frames) throws IOException {
        if (exists(sheet) && !isOwnSheet()) {
            throw inTheWay(sheet);
        }
        for (int index = 0; index < pages.size(); index++) {
            if (exists(page(index)) && !isOwnPage(page(index))) {
                throw inTheWay(page(index));
            }
        }
        for (int index = 0; index < pages.size(); index++) {
            writePage(page(index), pages.get(index).paint());
        }
        String json = sealed("{" + SheetJson.textures(pages, this::pageName, frames));
        WholeFile.write(sheet, out -> out.write(json.getBytes(StandardCharsets.UTF_8)));
        for (int index = pages.size(); isOwnPage(page(index)); index++) {
            Files.delete(page(index));
        }
    }

    private String pageName(int index) {
        return stem + (index == 0 ? "" : "-" + (index + 1)) + ".png";
    }

    private Path page(int index) {
        return sheet.resolveSibling(pageName(index));
    }

    private void writePage(Path file, Raster picture) throws IOException {
        WholeFile.write(file, out -> {
            PngWriter png = new PngWriter(out, picture.width(), picture.height());
            png.writeText("Software", sealOf(picture.rgba()));
            png.writeRows(picture.rgba());
            png.finish();
        });
    }

    private String sealed(String body) {
        return body + META + "{\"app\":\"" + sealOf(body.getBytes(StandardCharsets.UTF_8)) + "\"}}\n";
    }

    private boolean isOwnSheet() throws IOException {
        if (!Files.isRegularFile(sheet)) {
            return false;
        }
        // Git may have changed the line ends.
        String json = new String(Files.readAllBytes(sheet), StandardCharsets.UTF_8).replace("\r\n", "\n");
        int meta = json.lastIndexOf(META);
        return meta >= 0 && json.equals(sealed(json.substring(0, meta)));
    }

    private boolean isOwnPage(Path file) {
        try {
            byte[] png = Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0];
            return isSealed(png)
                    && headerOf(png)
                            .contains(sealOf(ImageReader.readInMemory(png).rgba()));
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** The sheet's name counts, since the second page of a.json and the first of a-2.json are both a-2.png. */
    private String sealOf(byte[] content) {
        CRC32 sum = new CRC32();
        sum.update(stem.getBytes(StandardCharsets.UTF_8));
        sum.update(content);
        return SEAL + HexFormat.of().toHexDigits((int) sum.getValue());
    }

    private static String headerOf(byte[] png) {
        return new String(png, 0, Math.min(png.length, PAGE_HEADER), StandardCharsets.ISO_8859_1);
    }

    private static boolean exists(Path file) {
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    private static ToolException inTheWay(Path file) {
        return new ToolException("\"" + file + "\" is in the way: copra pack did not write it for this sheet, or it has"
                + " been edited since. Nothing was written. Move that file, or choose another --out.");
    }
}
