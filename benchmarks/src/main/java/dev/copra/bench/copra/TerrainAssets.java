package dev.copra.bench.copra;

import dev.copra.bench.data.Art;
import dev.copra.bench.data.Terrain;
import dev.copra.platform.internal.AssetSource;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** A {@link Terrain} as the files that Tiled would save. */
record TerrainAssets(int cells) implements AssetSource {
    static final String MAP = "terrain.tmx";

    private static final String PICTURE = "tiles.png";

    @Override
    public byte @Nullable [] read(String path) throws IOException {
        return switch (path) {
            case MAP -> map().getBytes(StandardCharsets.UTF_8);
            case PICTURE -> picture();
            default -> null;
        };
    }

    @Override
    public boolean exists(String path) {
        return path.equals(MAP) || path.equals(PICTURE);
    }

    @Override
    public List<String> places() {
        return List.of("the benchmark's memory");
    }

    private String map() {
        var terrain = new Terrain(cells);
        String gids = Arrays.stream(terrain.kinds)
                .mapToObj(kind -> Integer.toString(kind + 1))
                .collect(Collectors.joining(","));
        return String.format(Locale.ROOT, """
                <map orientation="orthogonal" width="%1$d" height="%1$d" tilewidth="%2$d" tileheight="%2$d">
                 <tileset firstgid="1" tilewidth="%2$d" tileheight="%2$d"><image source="%3$s"/></tileset>
                 <layer width="%1$d" height="%1$d"><data encoding="csv">%4$s</data></layer>
                </map>
                """, terrain.side, Terrain.TILE_SIZE, PICTURE, gids);
    }

    private static byte[] picture() throws IOException {
        var image = new BufferedImage(Art.TEXTURE_SIZE, Art.TEXTURE_SIZE, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, Art.TEXTURE_SIZE, Art.TEXTURE_SIZE, Art.pixels(0), 0, Art.TEXTURE_SIZE);
        var png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return png.toByteArray();
    }
}
