package dev.copra.checks.contract;

import dev.copra.assets.internal.images.ImageReader;
import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.ImageDecoder;
import dev.copra.platform.internal.Pixels;
import java.io.IOException;
import java.util.List;

final class ImageContract {
    /** Platforms round differently when they premultiply. */
    private static final int ROUNDING = 1;

    /** The standard leaves JPEG's decoders some freedom. */
    private static final int JPEG_ROUNDING = 3;

    /** The picture in every file of {@code formats}. Beside each lossy file is a PNG of what ImageMagick reads in it. */
    private static final String PATTERN = "pattern.png";

    private static final List<String> PORTABLE_FORMS = List.of(
            PATTERN,
            "interlaced.png",
            "apple.png",
            "lzw.tif",
            "packbits.tif",
            "deflate.tif",
            "tiles.tif",
            "v2.pvr.ccz",
            "v3.pvr.gz");

    private final AssetSource assets;
    private final ImageReader images;

    ImageContract(AssetSource assets, ImageDecoder images) {
        this.assets = assets;
        this.images = new ImageReader(images);
    }

    List<Check> checks() {
        return List.of(
                new Check("pictures are RGBA with the top row first", this::orderOfBytes),
                new Check("pictures are premultiplied once", this::premultiplied),
                new Check("a palette keeps its transparency", this::palette),
                new Check("grey and 16-bit pictures become RGBA", this::otherDepths),
                new Check(
                        "a picture's gamma is ignored",
                        () -> Expect.pixel("the pixel", decode("gamma.png").rgba(), 0, 0, 64, 128, 192, 255)),
                new Check("a picture can be decoded again, as after a lost context", this::again),
                new Check("every lossless format gives the same pixels", this::lossless),
                new Check("lossy WebP gives libwebp's pixels, whatever its profile and orientation", this::lossyWebp),
                new Check("JPEG gives libjpeg's pixels, whatever its profile and orientation", this::jpeg),
                new Check("PNG, TIFF and PVR decode at once from memory", this::fromMemory),
                new Check("what is not a picture is refused", this::refusals));
    }

    private void orderOfBytes() throws IOException {
        Pixels picture = decode("alpha.png");
        Expect.near("the width", picture.width(), 3, 0);
        Expect.near("the height", picture.height(), 2, 0);
        Expect.pixel("red", picture.rgba(), 0, 0, 255, 0, 0, 255);
        Expect.pixel("green", picture.rgba(), 1, 0, 0, 255, 0, 255);
        Expect.pixel("blue", picture.rgba(), 2, 0, 0, 0, 255, 255);
    }

    private void premultiplied() throws IOException {
        byte[] rgba = decode("alpha.png").rgba();
        Expect.pixel("half-clear white", rgba, 3, ROUNDING, 128, 128, 128, 128);
        Expect.pixel("faint orange", rgba, 4, ROUNDING, 50, 25, 13, 64);
        Expect.pixel("clear white", rgba, 5, 0, 0, 0, 0, 0);
    }

    private void palette() throws IOException {
        byte[] rgba = decode("palette.png").rgba();
        Expect.pixel("red", rgba, 0, 0, 255, 0, 0, 255);
        Expect.pixel("half-clear green", rgba, 1, ROUNDING, 0, 128, 0, 128);
        Expect.pixel("clear blue", rgba, 2, 0, 0, 0, 0, 0);
    }

    private void otherDepths() throws IOException {
        byte[] grey = decode("grey.png").rgba();
        Expect.pixel("grey", grey, 0, 0, 100, 100, 100, 255);
        Expect.pixel("half-clear grey", grey, 1, ROUNDING, 100, 100, 100, 128);
        Expect.pixel("the 16-bit pixel", decode("deep.png").rgba(), 0, ROUNDING, 64, 128, 192, 255);
    }

    private void again() throws IOException {
        byte[] first = decode("alpha.png").rgba().clone();
        Expect.bytes("the second decoding", decode("alpha.png").rgba(), first);
    }

    private void lossless() throws IOException {
        expectLike("lossless.webp", decode("formats/lossless.webp"), PATTERN, ROUNDING);
        for (String name : PORTABLE_FORMS) {
            expectLike(name, decode("formats/" + name), PATTERN, ROUNDING);
        }
    }

    private void lossyWebp() throws IOException {
        for (String name : List.of("lossy.webp", "plain-alpha.webp")) {
            expectLike(name, decode("formats/" + name), name + ".png", ROUNDING);
        }
    }

    private void jpeg() throws IOException {
        for (String name : List.of("baseline.jpg", "progressive.jpg", "grey.jpg", "cmyk.jpg")) {
            expectLike(name, decode("formats/" + name), name + ".png", JPEG_ROUNDING);
        }
    }

    private void fromMemory() throws IOException {
        for (String name : PORTABLE_FORMS) {
            expectLike(name, decodeFromMemory(name), PATTERN, 0);
        }
        Expect.refusal("a JPEG in memory", () -> decodeFromMemory("baseline.jpg"));
    }

    private void expectLike(String name, Pixels actual, String reference, int tolerance) throws IOException {
        Pixels expected = decodeFromMemory(reference);
        Expect.near("the width of " + name, actual.width(), expected.width(), 0);
        Expect.near("the height of " + name, actual.height(), expected.height(), 0);
        int furthest = 0;
        for (int i = 0; i < expected.rgba().length; i++) {
            furthest = Math.max(furthest, Math.abs((actual.rgba()[i] & 255) - (expected.rgba()[i] & 255)));
        }
        Expect.near("the largest error in " + name, furthest, 0, tolerance);
    }

    private Pixels decodeFromMemory(String name) throws IOException {
        return ImageReader.readInMemory(Expect.asset(assets, "contract/formats/" + name))
                .premultiply();
    }

    private void refusals() {
        Expect.refusal("a PNG that is cut short", () -> decode("cut-short.png"));
        Expect.refusal("a file of other data", () -> decode("every-byte.bin"));
        Expect.refusal("an empty file", () -> decode("empty.bin"));
    }

    private Pixels decode(String name) throws IOException {
        String path = "contract/" + name;
        return images.read(path, Expect.asset(assets, path)).premultiply();
    }
}
