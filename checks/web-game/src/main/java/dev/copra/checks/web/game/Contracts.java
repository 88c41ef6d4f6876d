package dev.copra.checks.web.game;

import dev.copra.checks.contract.Check;
import dev.copra.checks.contract.Contract;
import dev.copra.checks.contract.SoundCheck;
import dev.copra.platform.internal.Platform;
import dev.copra.web.internal.CanvasFonts;
import dev.copra.web.internal.CanvasImages;
import dev.copra.web.internal.FetchedAssets;
import dev.copra.web.internal.LocalSaves;
import dev.copra.web.internal.Page;
import dev.copra.web.internal.WebAudio;
import dev.copra.web.internal.WebGl;
import dev.copra.web.internal.WebGl2Context;
import dev.copra.web.internal.WebHardware;
import java.util.Objects;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webaudio.AudioContext;

/** Runs the contract suite on adapters of its own, and logs {@link #KEPT} or the fault for each check. */
public final class Contracts {
    public static final String KEPT = "kept";

    private static final int SAMPLE_RATE = 48_000;

    private Contracts() {}

    static void run() {
        Page page = Page.current();
        var platform = new Platform(
                interval -> {},
                new FetchedAssets(page),
                new CanvasImages(page),
                new CanvasFonts(page),
                WebAudio.openOrSilent(page),
                new LocalSaves("contract"),
                new WebHardware(page, event -> {}),
                Probe::log,
                Runnable::run);
        for (Check check : Contract.checks(platform, new WebGl(newContext(Contract.SURFACE_SIZE)))) {
            Probe.log(Objects.requireNonNullElse(check.run(), KEPT));
        }
        platform.audio().close();
    }

    /** Plays into {@code window.recorder}, which the test then renders into {@code window.recording}. */
    static void play(int soundCheck) {
        Page page = Page.current();
        AudioContext recorder = newRecorder((int) (SoundCheck.SECONDS * SAMPLE_RATE), SAMPLE_RATE);
        SoundCheck.all().get(soundCheck).play(new FetchedAssets(page), new WebAudio(page, recorder));
    }

    static void judge(int soundCheck) {
        String fault = SoundCheck.all().get(soundCheck).judge(recording().copyToJavaArray(), SAMPLE_RATE);
        Probe.log(Objects.requireNonNullElse(fault, KEPT));
    }

    @JSBody(params = "size", script = """
        var canvas = document.createElement('canvas');
        canvas.width = canvas.height = size;
        return canvas.getContext('webgl2', {antialias: false, stencil: true});
        """)
    private static native WebGl2Context newContext(int size);

    /** An offline context counts as stopped until it renders, which the adapter would take for a locked output. */
    @JSBody(
            params = {"frames", "rate"},
            script = """
                window.recorder = new OfflineAudioContext(2, frames, rate);
                return Object.defineProperty(window.recorder, 'state', {value: 'running'});
                """)
    private static native AudioContext newRecorder(int frames, int rate);

    @JSBody(script = "return window.recording;")
    private static native Float32Array recording();
}
