package dev.copra.checks.contract;

import dev.copra.desktop.internal.LwjglGl;
import dev.copra.desktop.internal.OffscreenContext;
import dev.copra.desktop.internal.services.ClasspathAssets;
import dev.copra.desktop.internal.services.FileSaveStore;
import dev.copra.desktop.internal.services.FreeTypeFonts;
import dev.copra.desktop.internal.services.OpenAlAudio;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.platform.internal.ImageDecoder;
import dev.copra.platform.internal.Platform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The desktop's adapters, set up for the suite. The main method serves {@code scripts/wine-smoke}. */
public final class DesktopContract implements AutoCloseable {
    final List<String> warnings = new CopyOnWriteArrayList<>();

    private final OffscreenContext context = OffscreenContext.open(Contract.SURFACE_SIZE, Contract.SURFACE_SIZE);
    private final FreeTypeFonts fonts = new FreeTypeFonts();
    private final OpenAlAudio audio = OpenAlAudio.openOrSilent(warnings::add);

    /** Takes a folder for saves. Prints what failed, and exits with 1 if anything did. */
    public static void main(String[] args) {
        List<String> faults = new ArrayList<>();
        DesktopContract desktop = new DesktopContract();
        try (desktop) {
            faults.addAll(Contract.failures(desktop.platform(new StbImages(), Path.of(args[0])), new LwjglGl()));
        }
        faults.addAll(desktop.warnings);
        faults.forEach(System.out::println);
        System.exit(faults.isEmpty() ? 0 : 1);
    }

    Platform platform(ImageDecoder images, Path saves) {
        ClasspathAssets assets = new ClasspathAssets(getClass().getClassLoader());
        return new Platform(interval -> {}, assets, images, fonts, audio, new FileSaveStore(saves), warnings::add);
    }

    @Override
    public void close() {
        audio.close();
        fonts.close();
        context.close();
    }
}
