package dev.copra.checks.robustness;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetFile;
import dev.copra.assets.Assets;
import dev.copra.assets.Compression;
import dev.copra.assets.DataValue;
import dev.copra.assets.XmlElement;
import dev.copra.audio.internal.format.SoundFile;
import dev.copra.desktop.internal.services.FreeTypeFonts;
import dev.copra.desktop.internal.services.SoundDecoder;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.gl.internal.NullGl;
import dev.copra.graphics.Shader;
import dev.copra.graphics.internal.ShaderScanner;
import dev.copra.input.InputMap;
import dev.copra.input.Key;
import dev.copra.math.Color;
import dev.copra.math.internal.GameThread;
import dev.copra.nodes.Label;
import dev.copra.platform.internal.MemorySaveStore;
import dev.copra.platform.internal.SoundData;
import dev.copra.platform.internal.SoundStream;
import dev.copra.saves.SaveException;
import dev.copra.saves.Saves;
import dev.copra.saves.internal.SaveBook;
import dev.copra.scene.Node;
import dev.copra.scene.ParticleEmitter;
import dev.copra.scene.Sprite;
import dev.copra.sheets.SpriteSheet;
import dev.copra.text.Font;
import dev.copra.text.RichText;
import dev.copra.text.TextBoundaries;
import dev.copra.text.TextLayout;
import dev.copra.text.TextOverflow;
import dev.copra.tiled.MapLayer;
import dev.copra.tiled.MapProperties;
import dev.copra.tiled.MapProperty;
import dev.copra.tiled.ObjectLayer;
import dev.copra.tiled.Tile;
import dev.copra.tiled.TileLayer;
import dev.copra.tiled.TileMap;
import dev.copra.tiled.Tileset;
import dev.copra.tiled.internal.zstd.Zstd;
import dev.copra.translations.Translations;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.zip.DataFormatException;

/**
 * Reads each kind of input, and uses the result as a game would. A refusal of the input as a whole is an
 * {@link AssetException} or a {@link Refusal}, and anything else that comes out is a fault.
 */
final class Uses {
    private static final int LARGEST_UNPACKED = 64 << 20;
    private static final String LETTERS = "AV fi 0é\u0301 سلام \uD83D\uDE00";

    /** How many of a sheet's slices, and the like, are looked up by name. */
    private static final int SAMPLE = 8;

    private Uses() {}

    /** The error that an interface documents, where that is not an {@link AssetException}. */
    static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Refusal(Exception cause) {
            super(cause);
        }
    }

    static void xml(Harness harness, byte[] input) {
        walk(AssetFile.of("input", input).xml());
    }

    static void json(Harness harness, byte[] input) {
        walk(AssetFile.of("input", input).json());
    }

    static void plist(Harness harness, byte[] input) {
        walk(AssetFile.of("input", input).plist());
    }

    static void text(Harness harness, byte[] input) {
        AssetFile file = AssetFile.of("input", input);
        file.firstCharacter();
        mayRefuse(file::text);
        file.text("GBK");
    }

    static void compressed(Harness harness, byte[] input) {
        try {
            boolean packed = Compression.isGzip(input) || Compression.isZlib(input);
            Compression.inflate(packed ? input : Compression.base64(new String(input, ISO_8859_1)), LARGEST_UNPACKED);
        } catch (IOException e) {
            throw new Refusal(e);
        }
    }

    static void zstd(Harness harness, byte[] input) {
        try {
            Zstd.unpack(input, LARGEST_UNPACKED);
        } catch (DataFormatException e) {
            throw new Refusal(e);
        }
    }

    static void picture(Harness harness, byte[] input) {
        harness.with("input", input, harness.director().textures()::load);
    }

    /** A PNG has two decoders: the platform's, and the engine's own for one that is embedded. */
    static void png(Harness harness, byte[] input) {
        byte[] mended = Checksums.mendPng(input);
        mayRefuse(() -> harness.director().textures().decode("input", mended).close());
        picture(harness, mended);
    }

    /** The desktop inflates a long PNG itself, and a fuzzer's own inputs are too short for that. */
    static void longPng(Harness harness, byte[] input) {
        picture(harness, Checksums.mendPng(BinarySamples.lengthenedPng(input)));
    }

    /** Takes a game's own path, and then what one file says of another. */
    static void path(Harness harness, byte[] input) {
        String path = new String(input, UTF_8);
        Assets assets = harness.director().assets();
        mayRefuse(() -> assets.open(path));
        harness.with("a/b/input", input, file -> assets.open(file).open(path));
    }

    /** Decodes as the desktop's streams do, from the start and from the middle. */
    static void sound(Harness harness, byte[] input) {
        try {
            SoundData sound = SoundFile.read(input);
            for (int first : new int[] {0, sound.frames() / 2}) {
                SoundStream stream = new SoundStream(sound, first, false);
                // A few bytes may stand for hours of silence.
                for (int left = 2 + input.length / 4096; left > 0 && stream.hasNext(); left--) {
                    SoundDecoder.decode(sound, stream.next());
                }
            }
        } catch (IOException e) {
            throw new Refusal(e);
        }
    }

    static void ogg(Harness harness, byte[] input) {
        sound(harness, Checksums.mendOgg(input));
    }

    /** One that names no picture gets the fixture of its own name. */
    static void sheet(Harness harness, byte[] input) {
        harness.with("things", input, path -> {
            SpriteSheet sheet = SpriteSheet.load(path);
            Node sprites = new Node();
            sheet.frameNames().forEach(name -> sprites.addChild(new Sprite(sheet.frame(name))));
            harness.show(sprites);
            sheet.animationNames().forEach(sheet::animation);
            sheet.sliceNames().stream().limit(SAMPLE).forEach(sheet::slice);
            mayRefuse(() -> sheet.frames("walk"));
            if (!sheet.frameNames().isEmpty()) {
                sheet.animation();
            }
        });
    }

    static void particles(Harness harness, byte[] input) {
        harness.with("input", input, path -> {
            ParticleEmitter emitter = new ParticleEmitter(path);
            emitter.burst(1);
            harness.show(emitter);
        });
    }

    /** The extension tells a bitmap font, a character map and a font of outlines apart. */
    static BiConsumer<Harness, byte[]> font(String extension) {
        return (harness, input) -> harness.with("input." + extension, input, path -> {
            Font font = harness.director().fonts().load(path);
            harness.show(new Label("AV", font, 48));
            Label outlined = new Label(LETTERS, font.bold().italic(), 12);
            outlined.setOutline(1, Color.BLACK);
            harness.show(outlined);
        });
    }

    /** A damaged font among the system's is passed over, and never thrown. */
    static void installedFont(Harness harness, byte[] input) {
        try {
            Scratch.with("input.ttc", input, folder -> {
                try (FreeTypeFonts fonts = new FreeTypeFonts(() -> List.of(folder))) {
                    fonts.systemFace("serif", true);
                    fonts.emojiFace().rasterize("\uD83D\uDE00", false, 12, 0, 0);
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void markup(Harness harness, byte[] input) {
        RichText text;
        try {
            text = RichText.parse(new String(input, UTF_8), "שם <b>", RichText.parse("<i>x</i>"));
        } catch (IllegalArgumentException e) {
            throw new Refusal(e);
        }
        harness.with("input", input, path -> layOut(harness, new Label(text, 12), input));
    }

    static void prose(Harness harness, byte[] input) {
        String text = new String(input, UTF_8);
        TextBoundaries.graphemeCount(text);
        TextBoundaries.previousWordBoundary(text, TextBoundaries.nextWordBoundary(text, text.length() / 2));
        layOut(harness, new Label(text, 12), input);
    }

    static void shader(Harness harness, byte[] input) {
        ShaderScanner.uniformsOf(new Shader("input", new String(input, UTF_8)));
    }

    /** Takes what a driver says of a shader that it rejects. */
    static void shaderLog(Harness harness, byte[] input) {
        NullGl driver = new NullGl() {
            @Override
            public boolean isLinked(int program) {
                return false;
            }

            @Override
            public String getProgramInfoLog(int program) {
                return new String(input, UTF_8);
            }
        };
        mayRefuse(() -> new GlRenderer(driver).check(new Shader("input", TextSamples.shader(20))));
    }

    static void translations(Harness harness, byte[] input) {
        String text = new String(input, UTF_8);
        harness.with("input.properties", input, path -> {
            // The first line stands in for the player's language, whose tag is parsed too.
            Translations strings =
                    Translations.load(path, text.lines().findFirst().orElse(""));
            for (String line : text.lines().toList()) {
                String key = line.split("[ =:]", 2)[0];
                if (strings.has(key)) {
                    strings.format(key, 1, "x", 2);
                    strings.format(key, -1234.5678, "y");
                }
            }
        });
    }

    static void bindings(Harness harness, byte[] input) {
        InputMap actions = harness.director().inputs();
        actions.define("jump", Key.SPACE);
        try {
            actions.importBindings(new String(input, UTF_8));
        } catch (IllegalArgumentException e) {
            throw new Refusal(e);
        }
        actions.importBindings(actions.exportBindings());
    }

    /** A damaged save is reported, and never thrown. */
    static void save(Harness harness, byte[] input) {
        MemorySaveStore store = new MemorySaveStore();
        store.write("values.save", Checksums.sealSave(input));
        store.write("values.save.backup", input);
        store.write("blob-a.save", Checksums.sealSave(input));
        Saves saves = new SaveBook(new GameThread(), store, warning -> {});
        saves.readBlob("a");
        readAsEveryType(saves);
    }

    static void userDefault(Harness harness, byte[] input) {
        Saves saves = new SaveBook(new GameThread(), new MemorySaveStore(), warning -> {});
        try {
            saves.importUserDefault(input);
        } catch (SaveException e) {
            throw new Refusal(e);
        }
        readAsEveryType(saves);
    }

    static void map(Harness harness, byte[] input) {
        harness.with("input", input, path -> {
            TileMap map = new TileMap(path);
            for (MapLayer layer : map.getLayers()) {
                if (layer instanceof ObjectLayer objects) {
                    objects.getObjects().forEach(object -> walk(object.properties()));
                    objects.collisionPolygons();
                } else if (layer instanceof TileLayer tiles) {
                    tiles.collisionPolygons();
                    tiles.getTile(tiles.worldToCell(5, 5));
                }
            }
            harness.show(map);
        });
    }

    static void tileset(Harness harness, byte[] input) {
        harness.with(
                "input",
                input,
                path -> harness.director()
                        .assets()
                        .load(path, Tileset.TYPE)
                        .tiles()
                        .forEach(Tile::animation));
    }

    static void template(Harness harness, byte[] input) {
        String objects =
                "<objectgroup><object template='input.tx'/><object template='input.tx' gid='1'/></objectgroup>";
        harness.with(
                "input.tx",
                input,
                path -> map(harness, TextSamples.mapOf(1, 1, objects).getBytes(UTF_8)));
    }

    /** The first byte chooses the label's box, so that a fuzzer tries each kind. */
    private static void layOut(Harness harness, Label label, byte[] input) {
        int variety = input.length == 0 ? 0 : input[0] & 255;
        label.setDimensions(20 + variety % 7 * 40, variety % 2 * 60);
        label.setOverflow(TextOverflow.values()[variety / 2 % TextOverflow.values().length]);
        harness.show(label);
        TextLayout layout = label.getLayout();
        int index = layout.indexOnLine(layout.lineAt(5), 15);
        layout.caret(layout.indexBeside(index, true), layout.lineOf(index));
        layout.selection(0, index);
    }

    private static void readAsEveryType(Saves saves) {
        List<Consumer<String>> reads = List.of(
                key -> saves.getBoolean(key, false),
                key -> saves.getInt(key, 0),
                key -> saves.getDouble(key, 0),
                key -> saves.getString(key, ""),
                key -> saves.getBytes(key, new byte[0]));
        for (String key : saves.keys().stream().limit(SAMPLE).toList()) {
            for (Consumer<String> read : reads) {
                mayThrow(IllegalStateException.class, () -> read.accept(key));
            }
        }
    }

    private static void walk(XmlElement element) {
        element.line();
        for (String name : element.attributeNames()) {
            mayRefuse(() -> element.getFloat(name));
        }
        element.children().forEach(Uses::walk);
    }

    private static void walk(DataValue value) {
        value.line();
        switch (value.kind()) {
            case OBJECT, ARRAY -> value.children().forEach(Uses::walk);
            case NUMBER -> mayRefuse(value::asLong);
            case STRING, BYTES -> mayRefuse(value::asBytes);
            case BOOLEAN, NULL -> mayRefuse(value::asString);
        }
    }

    private static void walk(MapProperties properties) {
        for (MapProperty property : properties.all()) {
            List.<Runnable>of(
                            property::asInt, property::asBoolean, property::asColor, property::asPath, property::asList)
                    .forEach(Uses::mayRefuse);
            mayRefuse(() -> walk(property.asMembers()));
        }
    }

    private static void mayRefuse(Runnable step) {
        mayThrow(AssetException.class, step);
    }

    private static void mayThrow(Class<? extends RuntimeException> documented, Runnable step) {
        try {
            step.run();
        } catch (RuntimeException e) {
            if (!documented.isInstance(e)) {
                throw e;
            }
        }
    }
}
