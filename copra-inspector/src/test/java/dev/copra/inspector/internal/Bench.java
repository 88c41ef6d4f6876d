package dev.copra.inspector.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.copra.app.Application;
import dev.copra.desktop.internal.LwjglGl;
import dev.copra.desktop.internal.OffscreenContext;
import dev.copra.desktop.internal.services.ClasspathAssets;
import dev.copra.desktop.internal.services.FreeTypeFonts;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.gl.internal.Gl;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.gl.internal.NullGl;
import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.MemorySaveStore;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.SilentAudio;
import dev.copra.platform.internal.TextDevice;
import dev.copra.replay.internal.Recorder;
import dev.copra.replay.internal.Recording;
import dev.copra.replay.internal.Replayer;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.Screenshots;
import dev.copra.ui.Button;
import dev.copra.ui.Control;
import dev.copra.ui.ListView;
import dev.copra.ui.ScrollView;
import dev.copra.ui.Tabs;
import dev.copra.ui.TextField;
import dev.copra.ui.Widget;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A recorded game under the inspector, which a test works as a developer would: by the platform's events alone. */
final class Bench implements AutoCloseable {
    static final int WIDTH = 1000;
    static final int HEIGHT = 560;
    static final long FRAME_NANOS = 16_666_667;

    private static final String PLATFORM = "the desktop";
    private static final int RASTERIZER_DISCARD = 0x8C89;

    /** What was asked of the sound and text devices. */
    final List<String> deviceCalls = new ArrayList<>();

    final Inspector inspector;
    final Recorder recorder;
    final Platform platform;

    /** The clock that phases are timed by. Only a test's game moves it. */
    long stopwatchNanos;

    int edits;

    private final @Nullable OffscreenContext context;
    private final FreeTypeFonts fonts = new FreeTypeFonts(List::of);
    private final Gl gl;
    private final GlRenderer renderer;
    private final Application application;
    private long nowNanos;

    private Bench(Supplier<? extends Scene> scene, boolean pictures) {
        context = pictures ? OffscreenContext.open(WIDTH, HEIGHT) : null;
        gl = pictures ? new LwjglGl() : new NullGl();
        renderer = new GlRenderer(gl);
        application = Application.of("Inspected", WIDTH, HEIGHT, scene);
        var assets = new ClasspathAssets(Bench.class.getClassLoader());
        platform = new Platform(
                        interval -> {},
                        assets,
                        new StbImages(),
                        fonts,
                        noting(AudioDevice.class, new SilentAudio(), "setPaused"),
                        new MemorySaveStore(),
                        warning -> fail(warning))
                .withText(noting(TextDevice.class, TextDevice.none(), "start", "stop"));
        recorder = new Recorder(application, platform, renderer, 7, PLATFORM);
        inspector = new Inspector(recorder, platform, gl, () -> edits++, () -> stopwatchNanos);
        inspector.post(new PlatformEvent.Resize(WIDTH, HEIGHT, 1));
        step();
    }

    /** Starts a game with no GL behind it. */
    static Bench blind(Supplier<? extends Scene> scene) {
        return new Bench(scene, false);
    }

    static Bench withPictures(Supplier<? extends Scene> scene) {
        return new Bench(scene, true);
    }

    /** Presses the key that opens the inspector, and returns this. */
    Bench open() {
        press(Key.F12);
        settle();
        return this;
    }

    Director game() {
        return inspector.director();
    }

    <T extends Node> T node(String name, Class<T> type) {
        return game().getRunningScene().getDescendant(name, type);
    }

    /** Changes the game as its own code would. */
    void inGame(Runnable code) {
        Runnable unbind = recorder.engine().bind();
        code.run();
        unbind.run();
    }

    // ---- Time

    /** Runs a frame, without filling its pixels, and tells whether it drew. */
    boolean step() {
        gl.enable(RASTERIZER_DISCARD);
        nowNanos += FRAME_NANOS;
        return inspector.frame(nowNanos);
    }

    void step(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            step();
        }
    }

    /** Runs long enough for the page to refresh and for lists to stop gliding. */
    void settle() {
        step(30);
    }

    // ---- Input, each followed by a frame

    void send(PlatformEvent... events) {
        for (PlatformEvent event : events) {
            inspector.post(event);
        }
        step();
    }

    void press(Key key) {
        send(new PlatformEvent.KeyChange(key, true), new PlatformEvent.KeyChange(key, false));
    }

    void click(Vec2 pixel) {
        drag(pixel, pixel);
    }

    void click(Node inPanel) {
        assertThat(inPanel.isShown()).as("%s is shown", inPanel).isTrue();
        click(pixelOf(inPanel));
    }

    void click(String name) {
        click(widget(name, Widget.class));
    }

    void drag(Vec2 from, Vec2 to) {
        send(new PlatformEvent.MouseMove(from.x(), from.y()), button(true, from));
        send(new PlatformEvent.MouseMove(to.x(), to.y()), button(false, to));
    }

    /** Replaces the text of a field. */
    void type(TextField field, String text) {
        click(field);
        send(new PlatformEvent.KeyChange(Key.LEFT_CONTROL, true));
        press(Key.A);
        send(new PlatformEvent.KeyChange(Key.LEFT_CONTROL, false), new PlatformEvent.Text(text));
        press(Key.ENTER);
    }

    void showTab(String title) {
        click(label(widget(Tabs.class).getBar(), title));
        settle();
    }

    void resize(int width, int height, float density) {
        if (context != null) {
            context.resize(width, height);
        }
        send(new PlatformEvent.Resize(width, height, density));
    }

    void loseContext() {
        context.recreate();
        send(PlatformEvent.Lifecycle.CONTEXT_RECREATED);
    }

    /** Returns the pixel that shows the middle of a node of the game, beside the open panel on a surface as at first. */
    Vec2 pixelInGame(Node node) {
        Vec2 point = node.convertToScreenSpace(node.getWidth() / 2, node.getHeight() / 2);
        return pixelInGame(point.x(), point.y());
    }

    Vec2 pixelInGame(float x, float y) {
        float scale = 660f / WIDTH;
        return new Vec2(x * scale, HEIGHT - 95 - y * scale);
    }

    // ---- The panel

    <T extends Node> T widget(String name, Class<T> type) {
        return panel().getDescendant(name, type);
    }

    <T extends Node> T widget(Class<T> type) {
        return panel().getDescendants(type).get(0);
    }

    /** Returns an editor in the line of a property, having scrolled to it with the wheel. */
    <T extends Node> T editor(String property, Class<T> type, int index) {
        ScrollView sheet = widget("properties", ScrollView.class);
        T editor =
                sheet.getDescendant(property, Widget.class).getDescendants(type).get(index);
        Vec2 middle = pixelOf(sheet);
        for (int turn = 0;
                turn < 20 && Math.abs(pixelOf(editor).y() - middle.y()) > sheet.getHeight() / 2 - 12;
                turn++) {
            send(new PlatformEvent.MouseWheel(
                    middle.x(), middle.y(), 0, pixelOf(editor).y() < middle.y() ? 1 : -1));
            settle();
        }
        return editor;
    }

    /** Returns the label that shows some text within a part of the panel. */
    Label label(Node within, String text) {
        return within.getDescendants(Label.class).stream()
                .filter(label -> label.isShown() && label.getText().equals(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError("\"" + text + "\" is not among " + textsIn(within)));
    }

    /** Returns the texts of each row that a list has made, from the top, joined by bars. */
    List<String> rows(String list) {
        return widget(list, ListView.class).getDescendants(Control.class).stream()
                .filter(row -> row.isShown()
                        && !(row instanceof Button)
                        && !textsIn(row).isEmpty())
                .sorted(Comparator.comparingDouble(row -> pixelOf(row).y()))
                .map(row -> String.join(" | ", textsIn(row)))
                .toList();
    }

    List<String> texts() {
        return textsIn(panel());
    }

    List<String> textsIn(Node node) {
        List<String> texts = new ArrayList<>();
        if (node instanceof Label label && label.isShown() && !label.getText().isEmpty()) {
            texts.add(label.getText());
        }
        node.getChildren().forEach(child -> texts.addAll(textsIn(child)));
        return texts;
    }

    Vec2 pixelOf(Node inPanel) {
        Vec2 point = inPanel.convertToScreenSpace(inPanel.getWidth() / 2, inPanel.getHeight() / 2);
        return inspector.panelDirector().view().worldToPixel(point.x(), point.y());
    }

    // ---- Results

    Screenshot screenshot() {
        gl.disable(RASTERIZER_DISCARD);
        inspector.redraw();
        return Screenshots.of(renderer.readPixels());
    }

    /** Prepares to replay the run so far in a game with no inspector, checking every hash. */
    Replayer replay() {
        var recording = new Recording("the run", recorder.tape().toFile());
        return new Replayer(
                recording, Replayer.Mode.EXACT, application, platform, new GlRenderer(new NullGl()), PLATFORM);
    }

    @Override
    public void close() {
        try (context;
                fonts) {
            inspector.close();
        }
    }

    private Scene panel() {
        return inspector.panelDirector().getRunningScene();
    }

    private static PlatformEvent button(boolean down, Vec2 at) {
        return new PlatformEvent.MouseClick(MouseButton.LEFT, down, at.x(), at.y());
    }

    private <T> T noting(Class<T> type, T device, String... methods) {
        List<String> noted = List.of(methods);
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, args) -> {
            if (noted.contains(method.getName())) {
                deviceCalls.add(method.getName() + (args != null && args.length == 1 ? " " + args[0] : ""));
            }
            return method.invoke(device, args);
        }));
    }
}
