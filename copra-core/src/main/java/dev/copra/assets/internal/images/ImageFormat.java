package dev.copra.assets.internal.images;

import org.jspecify.annotations.Nullable;

/** The kinds of picture file that can be told by their first bytes, whether or not Copra reads them. */
public enum ImageFormat {
    PNG("PNG", 0, "\211PNG"),
    JPEG("JPEG", 0, "\377\330\377"),
    WEBP("WebP", 8, "WEBPVP8"),
    TIFF("TIFF", 0, "II*\0", "MM\0*", "II+\0", "MM\0+"),
    PVR_3("PVR", 0, "PVR\3", "\3RVP"),
    PVR_2("PVR", 44, "PVR!"),
    CCZ("CCZ", 0, "CCZ!"),
    GZIP("gzip", 0, "\37\213"),
    ENCRYPTED_CCZ("an encrypted CCZ (TexturePacker's content protection)", 0, "CCZp"),
    ETC_1("a PKM file of GPU-compressed ETC1", 0, "PKM 1"),
    ETC_2("a PKM file of GPU-compressed ETC2", 0, "PKM 2"),
    ASTC("GPU-compressed ASTC", 0, "\23\253\241\\"),
    DDS("a DDS file, made for GPU-compressed S3TC (DXT)", 0, "DDS "),
    KTX("a KTX file, made for GPU-compressed ETC, ATITC, ASTC or Basis", 0, "\253KTX"),
    GIF("a GIF", 0, "GIF87a", "GIF89a"),
    BMP("a BMP", 0, "BM"),
    PSD("a Photoshop document", 0, "8BPS"),
    AVIF("an AVIF or HEIF", 4, "ftypavif", "ftypheic", "ftypmif1");

    private final String title;
    private final int offset;

    @SuppressWarnings("ImmutableEnumChecker") // Private, and never written to.
    private final String[] marks;

    ImageFormat(String title, int offset, String... marks) {
        this.title = title;
        this.offset = offset;
        this.marks = marks;
    }

    public static @Nullable ImageFormat of(byte[] file) {
        for (ImageFormat format : values()) {
            if (format.matches(file)) {
                return format;
            }
        }
        return null;
    }

    public String title() {
        return title;
    }

    private boolean matches(byte[] file) {
        // Two letters alone would also match a text, or a binary BMFont.
        if (this == BMP && !ImageBytes.has(file, 6, "\0\0\0\0")) {
            return false;
        }
        for (String mark : marks) {
            if (ImageBytes.has(file, offset, mark)) {
                return true;
            }
        }
        return false;
    }
}
