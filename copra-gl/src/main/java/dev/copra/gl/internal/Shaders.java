package dev.copra.gl.internal;

import dev.copra.graphics.Shader;
import dev.copra.graphics.internal.DrawOrder;
import dev.copra.graphics.internal.ParticleBlock;
import dev.copra.graphics.internal.Table;
import org.jspecify.annotations.Nullable;

/**
 * The renderer's GLSL, in the common ground of versions 3.30 and ES 3.00. Global names start with {@code copra_}, to
 * keep out of the way of a game's shader.
 */
final class Shaders {
    /** All that a game's shader may call, on one line. */
    private static final String PROTOTYPES = "precision highp float; precision highp int;"
            + " vec4 picture(vec2 uv); vec2 pixelSize(); vec4 frameBounds(); vec2 nodeSize(); float seconds();"
            + " int passIndex();\n";

    /** The version and the prototypes. Drivers disagree about {@code #line}, so errors are renumbered instead. */
    static final int LINES_BEFORE_GAMES_SHADER = 2;

    private static final String PROJECT = """
            uniform vec4 copra_linear;
            uniform vec2 copra_offset;
            out vec2 copra_uv;

            void project(vec2 point) {
                gl_Position = vec4(copra_linear.xy * point.x + copra_linear.zw * point.y + copra_offset, 0.0, 1.0);
            }
            """;

    /** Takes a point in a group's space to the screen, and its colour to premultiplied form. */
    private static final String PLACE = PROJECT + """
            uniform highp usampler2D copra_groups;
            uniform vec2 copra_texelSize[TEXTURES];
            out vec4 copra_color;
            flat out vec4 copra_bounds;
            #if TEXTURES > 1
            flat out int copra_unit;
            #endif

            ivec2 locate(uint record) {
                return ivec2(record & ((1u << ROW_SHIFT) - 1u), record >> ROW_SHIFT);
            }

            vec4 unpackColor(uint rgba) {
                return vec4(ivec4(uvec4(rgba, rgba >> 8, rgba >> 16, rgba >> 24) & 255u)) * (1.0 / 255.0);
            }

            vec4 unpackFrame(uvec2 corners) {
                return vec4(ivec4(corners.x & 0xFFFFu, corners.x >> 16, corners.y & 0xFFFFu, corners.y >> 16));
            }

            // Sampling stops at the centres of a frame's outer texels, so its neighbours never bleed in.
            vec4 boundsOf(vec4 frame) {
                return vec4(min(frame.xy, frame.zw) + 0.5, max(frame.xy, frame.zw) - 0.5);
            }

            void place(vec2 point, vec2 texel, vec4 texelBounds, uint rgba, uint groupReference, uint unit) {
                ivec2 group = locate(groupReference >> 1) * ivec2(2, 1);
                vec4 linear = uintBitsToFloat(texelFetch(copra_groups, group, 0));
                uvec3 rest = texelFetch(copra_groups, group + ivec2(1, 0), 0).xyz;
                project(linear.xy * point.x + linear.zw * point.y + uintBitsToFloat(rest.xy));
                vec4 color = unpackColor(rgba) * unpackColor(rest.z);
                bool addsLight = (groupReference & 1u) != 0u;
                copra_color = vec4(color.rgb * color.a, addsLight ? 0.0 : color.a);
            #if TEXTURES > 1
                copra_unit = int(unit);
                vec2 texelSize = copra_texelSize[unit];
            #else
                vec2 texelSize = copra_texelSize[0];
            #endif
                copra_uv = texel * texelSize;
                copra_bounds = texelBounds * texelSize.xyxy;
            }
            """;

    /** Has no attributes: a vertex's number says which corner of which entry in the draw order it is. */
    private static final String QUAD_VERTEX = PLACE + """
            uniform highp usampler2D copra_order;
            uniform highp usampler2D copra_centers;
            uniform highp usampler2D copra_edges;
            uniform highp usampler2D copra_looks;

            vec2 fractions(uint pair) {
                return vec2(ivec2(pair << 16, pair) >> 16) * (1.0 / 32767.0);
            }

            void main() {
                uint entry = texelFetch(copra_order, locate(uint(gl_VertexID) >> 2), 0).x;
                ivec2 slot = locate(entry & ((1u << UNIT_SHIFT) - 1u));
                uvec2 center = texelFetch(copra_centers, slot, 0).xy;
                uvec4 edges = texelFetch(copra_edges, slot, 0);
                uvec4 look = texelFetch(copra_looks, slot, 0);
                bool right = (gl_VertexID & 1) != 0;
                bool top = (gl_VertexID & 2) != 0;
                vec2 corner = vec2(right ? 0.5 : -0.5, top ? 0.5 : -0.5);
            #if PARTICLES
                vec2 upright = fractions(look.x) + fractions(center.x) * corner.x + fractions(center.y) * corner.y;
                float size = uintBitsToFloat(edges.z >> TURN_BITS << (TURN_BITS - 1));
                float turn = float(edges.z & ((1u << TURN_BITS) - 1u)) * (6.2831853 / float(1 << TURN_BITS));
                vec2 turned = upright * cos(turn) + vec2(upright.y, -upright.x) * sin(turn);
                vec2 point = uintBitsToFloat(edges.xy) + turned * size;
                uint rgba = edges.w;
            #else
                vec2 point = uintBitsToFloat(center) + uintBitsToFloat(edges.xy) * corner.x
                        + uintBitsToFloat(edges.zw) * corner.y;
                uint rgba = look.x;
            #endif
                vec4 frame = unpackFrame(look.yz);
                vec2 texel = vec2(right ? frame.z : frame.x, top ? frame.y : frame.w);
                place(point, texel, boundsOf(frame), rgba, look.w, entry >> UNIT_SHIFT);
            }
            """;

    private static final String MESH_VERTEX = PLACE + """
            layout(location = 0) in uvec4 a_pointAndTexel;
            layout(location = 1) in uvec4 a_look;

            void main() {
                vec4 floats = uintBitsToFloat(a_pointAndTexel);
                uint groupReference = a_look.y & ((1u << UNIT_SHIFT) - 1u);
                vec4 bounds = a_look.w == 0u ? vec4(-1e9, -1e9, 1e9, 1e9) : boundsOf(unpackFrame(a_look.zw));
                place(floats.xy, floats.zw, bounds, a_look.x, groupReference, a_look.y >> UNIT_SHIFT);
            }
            """;

    /** The unit square, as two triangles. The bits of the constants say which vertices are on the far sides. */
    private static final String SQUARE_VERTEX = PROJECT + """
            void main() {
                copra_uv = vec2((ivec2(0x32, 0x2C) >> gl_VertexID) & 1);
                project(copra_uv);
            }
            """;

    private static final String OUTPUT = """
            in vec2 copra_uv;
            out vec4 copra_output;
            uniform float copra_threshold;

            void copra_write(vec4 color) {
            #if MASKING
                if (color.a <= copra_threshold) {
                    discard;
                }
            #endif
                copra_output = color;
            }
            """;

    /**
     * A tree of branches, because these versions allow only constant indices into an array of samplers. The unit is flat,
     * so the neighbouring pixels from which a mipmap level is worked out all take the same branch.
     */
    private static final String PICTURES = OUTPUT + """
            uniform sampler2D copra_textures[TEXTURES];
            in vec4 copra_color;
            flat in vec4 copra_bounds;
            #if TEXTURES > 1
            flat in int copra_unit;
            #else
            const int copra_unit = 0;
            #endif

            #define ONE_OF_1(unit) texture(copra_textures[unit], inside)
            #define ONE_OF_2(first) (copra_unit == first ? ONE_OF_1(first) : ONE_OF_1(first + 1))
            #define ONE_OF_4(first) (copra_unit < first + 2 ? ONE_OF_2(first) : ONE_OF_2(first + 2))
            #define ONE_OF_8(first) (copra_unit < first + 4 ? ONE_OF_4(first) : ONE_OF_4(first + 4))

            vec4 picture(vec2 uv) {
                vec2 inside = clamp(uv, copra_bounds.xy, copra_bounds.zw);
                return PICK(0);
            }

            void main() {
                copra_write(SHADE(copra_uv) * copra_color);
            }
            """;

    private static final String FACTS = """
            uniform vec4 copra_facts;

            vec2 nodeSize() { return copra_facts.xy; }
            float seconds() { return copra_facts.z; }
            int passIndex() { return int(copra_facts.w); }
            """;

    private static final String SHADED_PICTURES = FACTS + PICTURES + """
            uniform vec2 copra_texelSize[TEXTURES];

            vec2 pixelSize() { return copra_texelSize[copra_unit]; }
            vec4 frameBounds() { return clamp(copra_bounds + vec4(-pixelSize(), pixelSize()) * 0.5, 0.0, 1.0); }
            """;

    private static final String FILL = OUTPUT + """
            uniform vec4 copra_fill;

            void main() {
                copra_write(copra_fill);
            }
            """;

    /** A layer lines up with the screen's pixels, while the game's coordinates line up with the node. */
    private static final String LAYER = FACTS + OUTPUT + """
            uniform sampler2D copra_textures[1];
            uniform vec4 copra_toNode;
            uniform vec4 copra_toLayer;
            uniform vec2 copra_origin;
            uniform vec4 copra_extent;

            vec4 picture(vec2 uv) {
                vec2 pixel = mat2(copra_toLayer) * (uv - copra_origin);
                return textureLod(copra_textures[0], clamp(pixel, vec2(0.5), copra_extent.xy - 0.5) / copra_extent.zw, 0.0);
            }

            vec2 pixelSize() { return 1.0 / vec2(length(copra_toLayer.xy), length(copra_toLayer.zw)); }
            vec4 frameBounds() { return vec4(0.0, 0.0, 1.0, 1.0); }

            void main() {
                copra_write(shade(mat2(copra_toNode) * (copra_uv * copra_extent.xy) + copra_origin));
            }
            """;

    private Shaders() {}

    /** Returns a whole vertex shader that tells 1, 2, 4 or 8 textures apart. */
    static String vertex(String version, Geometry geometry, int textures) {
        String body = switch (geometry) {
            case QUADS, PARTICLES -> QUAD_VERTEX;
            case MESH -> MESH_VERTEX;
            case FILL, LAYER -> SQUARE_VERTEX;
        };
        return version
                + "\n#define TEXTURES " + textures
                + "\n#define PARTICLES " + (geometry == Geometry.PARTICLES ? 1 : 0)
                + "\n#define TURN_BITS " + ParticleBlock.TURN_BITS
                + "\n#define ROW_SHIFT " + Table.ROW_SHIFT
                + "\n#define UNIT_SHIFT " + DrawOrder.UNIT_SHIFT
                + "\nprecision highp float;\nprecision highp int;\n"
                + body;
    }

    /** Returns a whole fragment shader. A game's part comes first, where the engine's macros cannot touch it. */
    static String fragment(String version, Geometry geometry, int textures, boolean masking, @Nullable Shader games) {
        String body = switch (geometry) {
            case QUADS, PARTICLES, MESH -> games == null ? PICTURES : SHADED_PICTURES;
            case FILL -> FILL;
            case LAYER -> LAYER;
        };
        return version + "\n" + PROTOTYPES + (games == null ? "" : asAscii(games.source()))
                + "\nprecision highp float; precision highp int;"
                + "\n#define TEXTURES " + textures
                + "\n#define PICK ONE_OF_" + textures
                + "\n#define MASKING " + (masking ? 1 : 0)
                + "\n#define SHADE " + (games == null ? "picture" : "shade")
                + "\n" + body;
    }

    /** Some drivers refuse other characters even in comments. Elsewhere the stand-in is an error, as they would be. */
    private static String asAscii(String source) {
        char[] text = source.toCharArray();
        for (int i = 0; i < text.length; i++) {
            boolean blank = text[i] == 0xFEFF || text[i] == 0xA0;
            text[i] = blank ? ' ' : text[i] > '~' ? '?' : text[i];
        }
        return new String(text).replace("\r\n", "\n").replace('\r', '\n');
    }
}
