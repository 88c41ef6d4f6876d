package dev.copra.assets.internal;

import dev.copra.assets.AssetException;
import dev.copra.assets.Assets;
import dev.copra.math.internal.GameThread;
import dev.copra.platform.AssetSource;
import dev.copra.platform.ImageDecoder;
import dev.copra.platform.Pixels;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;

/** The one way from a path to an asset, so that every kind of asset fails in the same words. */
public final class AssetLoader implements Assets {
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private final GameThread thread;
    private final AssetSource source;
    private final ImageDecoder images;

    public AssetLoader(GameThread thread, AssetSource source, ImageDecoder images) {
        this.thread = thread;
        this.source = source;
        this.images = images;
    }

    @Override
    public byte[] bytes(String path) {
        return load(path, "a file", (name, file) -> file);
    }

    @Override
    public String text(String path) {
        return load(path, "text", (name, file) -> decodeUtf8(file));
    }

    @Override
    public boolean exists(String path) {
        thread.check();
        return source.exists(AssetPath.normalize(path));
    }

    public Pixels pixels(String path) {
        return load(path, "a picture", images::decode);
    }

    /** Reads an asset and decodes it. {@code kind} completes "cannot be read as" in the message of a failure. */
    public <T> T load(String path, String kind, Decoder<T> decoder) {
        thread.check();
        String name = AssetPath.normalize(path);
        try {
            byte[] file = source.read(name);
            if (file == null) {
                throw missing(name);
            }
            return decoder.decode(name, file);
        } catch (IOException e) {
            throw new AssetException("The asset \"" + name + "\" cannot be read as " + kind + ": " + e.getMessage(), e);
        }
    }

    private AssetException missing(String path) {
        StringBuilder message = new StringBuilder("The asset \"" + path + "\" is missing. Looked in:");
        for (String place : source.places()) {
            message.append("\n  ").append(place);
        }
        String otherCase = source.findIgnoringCase(path);
        message.append(
                otherCase == null
                        ? "\nCheck the spelling, or add the file to the game's assets folder."
                        : "\nThere is \"" + otherCase + "\". Case counts on every platform, so make the two agree.");
        return new AssetException(message.toString());
    }

    private static String decodeUtf8(byte[] file) throws IOException {
        ByteBuffer in = ByteBuffer.wrap(file);
        CharBuffer out = CharBuffer.allocate(file.length);
        if (StandardCharsets.UTF_8.newDecoder().decode(in, out, true).isError()) {
            throw new IOException("byte " + in.position() + " is not UTF-8. Save the file as UTF-8.");
        }
        int start = out.position() > 0 && out.get(0) == BYTE_ORDER_MARK ? 1 : 0;
        return new String(out.array(), start, out.position() - start);
    }

    /** Makes something of a file's content. */
    public interface Decoder<T> {
        /** Fails with the cause and the remedy as its message; the loader names the file. */
        T decode(String path, byte[] file) throws IOException;
    }
}
