package dev.copra.tiled;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;

/** The pictures of a tileset's tiles. Indices run from 0 without gaps, in the order of the tiles' ids. */
sealed interface TilePictures {
    int count();

    /** Returns a negative number if there is no such tile. */
    int indexOf(int id);

    int idAt(int index);

    SpriteFrame frameAt(int index);

    /** One picture, cut into as many whole tiles as it has room for. */
    final class Sheet implements TilePictures {
        private final Texture picture;
        private final int width;
        private final int height;
        private final int margin;
        private final int spacing;
        private final int columns;
        private final int rows;

        Sheet(Texture picture, int width, int height, int margin, int spacing) {
            this.picture = picture;
            this.width = width;
            this.height = height;
            this.margin = margin;
            this.spacing = spacing;
            columns = Math.max(0, picture.width() - margin + spacing) / (width + spacing);
            rows = Math.max(0, picture.height() - margin + spacing) / (height + spacing);
        }

        @Override
        public int count() {
            return columns * rows;
        }

        @Override
        public int indexOf(int id) {
            return id < count() ? id : -1;
        }

        @Override
        public int idAt(int index) {
            return index;
        }

        @Override
        public SpriteFrame frameAt(int index) {
            int x = margin + index % columns * (width + spacing);
            int y = margin + index / columns * (height + spacing);
            return new SpriteFrame(picture, x, y, width, height);
        }
    }

    /** A picture, or a part of one, for each tile. */
    final class Separate implements TilePictures {
        private final int[] ids;
        private final List<SpriteFrame> frames;

        Separate(SortedMap<Integer, SpriteFrame> byId) {
            ids = byId.keySet().stream().mapToInt(Integer::intValue).toArray();
            frames = List.copyOf(byId.values());
        }

        @Override
        public int count() {
            return ids.length;
        }

        @Override
        public int indexOf(int id) {
            return Arrays.binarySearch(ids, id);
        }

        @Override
        public int idAt(int index) {
            return ids[index];
        }

        @Override
        public SpriteFrame frameAt(int index) {
            return frames.get(index);
        }
    }
}
