package dev.copra.tiled;

import dev.copra.assets.AssetFile;
import dev.copra.graphics.BlendMode;
import dev.copra.graphics.Texture;
import dev.copra.math.Color;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a map in two steps. The constructor does the slow part, on any thread: it parses every file and decodes the
 * tiles. {@link #build} then takes the pictures, which decide what tiles there are, and puts the map together.
 */
final class MapReader {
    private static final int FASTEST_PARALLAX = 1_000_000;

    /** A layer after the first step. Only a tile layer has cells, and only a group has children. */
    private record Draft(Entry entry, CellStore cells, List<Draft> children) {}

    private final Entry map;
    private final Documents documents = new Documents();
    private final List<CellStore> allCells = new ArrayList<>();
    private final Allowance cellAllowance = Allowance.ofCells();

    /** Put off until every layer has been counted, so that too large a map is refused at once. */
    private final List<Runnable> decodings = new ArrayList<>();

    private final boolean infinite;
    private final List<Draft> drafts;
    private final MapGrid grid;

    private final Set<Texture> textures = new LinkedHashSet<>();
    private final List<Tileset> tilesets = new ArrayList<>();
    private final Map<Entry, Tileset> tilesetsByRoot = new LinkedHashMap<>();
    private int firstFreeGid = 1;

    MapReader(AssetFile file) {
        map = Entry.rootOf(file, "map");
        for (Entry mention : map.children("tileset")) {
            TilesetReader.prefetch(documents.countUse(documents.tileset(mention), mention));
        }
        infinite = map.flag("infinite", false);
        drafts = draftLayers(map, 1);
        decodings.forEach(Runnable::run);
        grid = GridReader.read(map, allCells);
    }

    MapData build() {
        for (Entry mention : map.children("tileset")) {
            addTileset(documents.tileset(mention), mention.integer("firstgid", 1, Gid.MAX_NUMBER));
        }
        Tilesets listed = new Tilesets(tilesets);
        List<LayerData> layers = buildLayers(drafts, listed);
        // Tiled lets only rectangular grids choose an order.
        boolean ordered =
                grid.orientation() == MapOrientation.ORTHOGONAL || grid.orientation() == MapOrientation.OBLIQUE;
        RenderOrder order = map.choice("renderorder", RenderOrder.values(), RenderOrder.RIGHT_DOWN);
        return new MapData(
                map.file.path(),
                map.string("class", ""),
                map.properties(),
                map.color("backgroundcolor", Color.CLEAR),
                grid,
                ordered ? order : RenderOrder.RIGHT_DOWN,
                new Vec2(
                        grid.fromTiledX(map.length("parallaxoriginx")), grid.fromTiledY(map.length("parallaxoriginy"))),
                listed.all(),
                new Tilesets(tilesets),
                List.copyOf(textures),
                layers);
    }

    /** {@code groupParallax} is the most that the groups around the layers multiply their parallax by. */
    private List<Draft> draftLayers(Entry parent, float groupParallax) {
        List<Draft> layers = new ArrayList<>();
        for (Entry layer : parent.layers()) {
            String kind = layer.kind();
            float factor = Math.max(Math.abs(layer.number("parallaxx", 1)), Math.abs(layer.number("parallaxy", 1)));
            float parallax = groupParallax * Math.max(1, factor);
            if (parallax > FASTEST_PARALLAX) {
                throw layer.error("with its groups, the layer passes the limit of " + FASTEST_PARALLAX
                        + " for a parallax factor. Make it smaller.");
            }
            CellStore cells = new CellStore();
            if (kind.equals("layer")) {
                for (CellReader block : CellReader.blocksOf(layer, map, infinite, cellAllowance)) {
                    decodings.add(() -> block.decodeInto(cells));
                }
            }
            allCells.add(cells);
            ImageSource.prefetch(layer);
            documents.countTemplates(layer);
            layers.add(new Draft(layer, cells, kind.equals("group") ? draftLayers(layer, parallax) : List.of()));
        }
        return layers;
    }

    private List<LayerData> buildLayers(List<Draft> layers, Tilesets listed) {
        List<LayerData> built = new ArrayList<>();
        for (Draft draft : layers) {
            Entry layer = draft.entry;
            // Tiled passes over a tint that lacks its sign.
            Color tint =
                    layer.string("tintcolor", "").startsWith("#") ? layer.color("tintcolor", Color.WHITE) : Color.WHITE;
            built.add(new LayerData(
                    layer.string("name", ""),
                    layer.string("class", ""),
                    layer.properties(),
                    layer.flag("visible", true),
                    tint.withAlpha(Math.round(tint.alpha() * layer.opacity())),
                    layer.choice("mode", BlendMode.values(), BlendMode.NORMAL),
                    offsetOf(layer),
                    new Vec2(layer.number("parallaxx", 1), layer.number("parallaxy", 1)),
                    buildContent(draft, listed)));
        }
        return List.copyOf(built);
    }

    /** Before layers had offsets, an image layer had a position. */
    private static Vec2 offsetOf(Entry layer) {
        boolean old = layer.kind().equals("imagelayer") && !layer.has("offsetx") && !layer.has("offsety");
        return new Vec2(layer.length(old ? "x" : "offsetx"), 0 - layer.length(old ? "y" : "offsety"));
    }

    private LayerData.Content buildContent(Draft draft, Tilesets listed) {
        Entry layer = draft.entry;
        return switch (layer.kind()) {
            case "layer" -> new LayerData.Tiles(draft.cells, checkTiles(draft, listed));
            case "objectgroup" -> {
                ObjectReader reader = new ObjectReader(
                        grid, documents, (object, gid, template) -> findTile(object, gid, template, listed));
                yield new LayerData.Objects(
                        reader.readAll(layer), !layer.string("draworder", "").equals("index"));
            }
            case "imagelayer" -> {
                ImageSource image = layer.image();
                yield new LayerData.Image(
                        image == null ? null : load(image).frame(),
                        layer.flag("repeatx", false),
                        layer.flag("repeaty", false));
            }
            default -> new LayerData.Group(buildLayers(draft.children, listed));
        };
    }

    /** Makes sure that every cell holds a known tile, and returns how far those reach. */
    private Reach checkTiles(Draft layer, Tilesets listed) {
        Placement placement = new Placement(grid);
        Reach[] reach = {Reach.NONE};
        layer.cells.forEach((column, row, gid) -> {
            Tile tile = listed.find(gid);
            if (tile == null) {
                throw layer.entry.error("column " + column + ", row " + row + " of the layer \""
                        + layer.entry.string("name", "") + "\" holds " + listed.describeUnknown(gid)
                        + " Restore the tileset's picture, or erase that cell in Tiled.");
            }
            placement.set(tile, gid);
            reach[0] = reach[0].including(placement);
        });
        return reach[0];
    }

    private Tile findTile(Entry object, int gid, @Nullable Entry template, Tilesets listed) {
        Tilesets known = listed;
        int number = Gid.number(gid);
        if (template != null) {
            // A template numbers tiles for itself, and the map need not list its tileset.
            Entry mention = template.child("tileset");
            if (mention == null) {
                throw object.error("the object is a tile, but the template names no tileset.");
            }
            Entry root = documents.tileset(mention);
            Tileset tileset = tilesetsByRoot.get(root);
            if (tileset == null) {
                if (firstFreeGid > Gid.MAX_NUMBER) {
                    throw object.error("no tile numbers are left for the template's tileset. Add that to the map.");
                }
                tileset = addTileset(documents.countUse(root, mention), firstFreeGid);
            }
            known = new Tilesets(List.of(tileset));
            number += tileset.firstGid - mention.integer("firstgid", 1, Gid.MAX_NUMBER, 1);
        }
        Tile tile = known.find(number);
        if (tile == null) {
            throw object.error("the object is " + known.describeUnknown(number) + " Replace its tile in Tiled.");
        }
        return tile;
    }

    private Tileset addTileset(Entry root, int firstGid) {
        Tileset tileset = new TilesetReader(root, this::load).read(firstGid, grid.orientation(), documents);
        tilesets.add(tileset);
        firstFreeGid = Math.max(firstFreeGid, tileset.gidAfter());
        tilesetsByRoot.putIfAbsent(root, tileset);
        return tileset;
    }

    private Texture load(ImageSource image) {
        Texture texture = image.load();
        textures.add(texture);
        return texture;
    }
}
