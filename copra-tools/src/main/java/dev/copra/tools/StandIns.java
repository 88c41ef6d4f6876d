package dev.copra.tools;

import dev.copra.audio.internal.format.AdpcmWriter;
import dev.copra.audio.internal.format.SoundFile;
import dev.copra.desktop.internal.Lwjgl;
import dev.copra.desktop.internal.services.SoundDecoder;
import dev.copra.platform.internal.SoundData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/** Converts Ogg Vorbis for a web build, into a form that the engine decodes itself. It is no command of its own. */
final class StandIns {
    private StandIns() {}

    /** Replaces each {@code NAME.ogg} in the request's folder by {@code NAME.wav}. */
    static boolean run(Request request) throws IOException {
        Lwjgl.configure();
        List<Path> originals;
        try (Stream<Path> files = Files.list(Path.of(request.text("FOLDER")))) {
            originals = files.filter(file -> file.toString().endsWith(".ogg")).toList();
        }
        for (Path original : originals) {
            // By a rename, so that an interrupted build leaves no half a file to be taken as finished.
            Path part = Files.write(withExtension(original, "part"), convert(Files.readAllBytes(original)));
            Files.move(part, withExtension(original, "wav"), StandardCopyOption.REPLACE_EXISTING);
            Files.delete(original);
        }
        return true;
    }

    /** Leaves a broken file as it is, for the game to report in the same words in every browser. */
    private static byte[] convert(byte[] file) {
        try {
            SoundData sound = SoundFile.read(file);
            short[] samples = SoundDecoder.decode(sound, sound.excerpt(0, sound.frames()));
            return AdpcmWriter.write(samples, sound.channels(), sound.sampleRate());
        } catch (IOException broken) {
            return file;
        }
    }

    private static Path withExtension(Path file, String extension) {
        return Path.of(file.toString().replaceFirst("ogg$", extension));
    }
}
