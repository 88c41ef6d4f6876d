package dev.copra.gl;

import dev.copra.graphics.internal.DrawOrder;
import dev.copra.graphics.internal.Table;

/** The renderer's GLSL, in the common ground of versions 3.30 and ES 3.00. */
final class Shaders {
    /** Takes a point in a group's space to the screen, and its colour to premultiplied form. */
    private static final String PLACE = """
            uniform highp usampler2D u_groups;
            uniform vec4 u_projection;
            uniform vec2 u_texelSize[TEXTURES];
            out vec2 v_uv;
            out vec4 v_color;
            flat out vec4 v_bounds;
            #if TEXTURES > 1
            flat out int v_unit;
            #endif

            ivec2 locate(uint record) {
                return ivec2(record & ((1u << ROW_SHIFT) - 1u), record >> ROW_SHIFT);
            }

            vec4 unpackColor(uint rgba) {
                return vec4(ivec4(uvec4(rgba, rgba >> 8, rgba >> 16, rgba >> 24) & 255u)) * (1.0 / 255.0);
            }

            void place(vec2 point, vec2 texel, vec4 texelBounds, uint rgba, uint groupReference, uint unit) {
                ivec2 group = locate(groupReference >> 1) * ivec2(2, 1);
                vec4 linear = uintBitsToFloat(texelFetch(u_groups, group, 0));
                uvec3 rest = texelFetch(u_groups, group + ivec2(1, 0), 0).xyz;
                vec2 world = linear.xy * point.x + linear.zw * point.y + uintBitsToFloat(rest.xy);
                gl_Position = vec4(world * u_projection.xy + u_projection.zw, 0.0, 1.0);

                vec4 color = unpackColor(rgba) * unpackColor(rest.z);
                bool addsLight = (groupReference & 1u) != 0u;
                v_color = vec4(color.rgb * color.a, addsLight ? 0.0 : color.a);
            #if TEXTURES > 1
                v_unit = int(unit);
                vec2 texelSize = u_texelSize[unit];
            #else
                vec2 texelSize = u_texelSize[0];
            #endif
                v_uv = texel * texelSize;
                v_bounds = texelBounds * texelSize.xyxy;
            }
            """;

    /** Has no attributes: a vertex's number says which corner of which entry in the draw order it is. */
    static final String QUAD_VERTEX = PLACE + """
            uniform highp usampler2D u_order;
            uniform highp usampler2D u_centers;
            uniform highp usampler2D u_edges;
            uniform highp usampler2D u_looks;

            void main() {
                uint entry = texelFetch(u_order, locate(uint(gl_VertexID) >> 2), 0).x;
                ivec2 slot = locate(entry & ((1u << UNIT_SHIFT) - 1u));
                vec2 center = uintBitsToFloat(texelFetch(u_centers, slot, 0).xy);
                vec4 edges = uintBitsToFloat(texelFetch(u_edges, slot, 0));
                uvec4 look = texelFetch(u_looks, slot, 0);

                bool right = (gl_VertexID & 1) != 0;
                bool top = (gl_VertexID & 2) != 0;
                vec2 point = center + edges.xy * (right ? 0.5 : -0.5) + edges.zw * (top ? 0.5 : -0.5);
                vec4 frame = vec4(ivec4(look.y & 0xFFFFu, look.y >> 16, look.z & 0xFFFFu, look.z >> 16));
                vec2 texel = vec2(right ? frame.z : frame.x, top ? frame.y : frame.w);
                // Sampling stops at the centres of the frame's outer texels, so its neighbours never bleed in.
                vec4 bounds = vec4(min(frame.xy, frame.zw) + 0.5, max(frame.xy, frame.zw) - 0.5);
                place(point, texel, bounds, look.x, look.w, entry >> UNIT_SHIFT);
            }
            """;

    static final String MESH_VERTEX = PLACE + """
            layout(location = 0) in uvec4 a_pointAndTexel;
            layout(location = 1) in uvec2 a_colorAndMaterial;

            void main() {
                vec4 floats = uintBitsToFloat(a_pointAndTexel);
                uint material = a_colorAndMaterial.y;
                uint groupReference = material & ((1u << UNIT_SHIFT) - 1u);
                vec4 unbounded = vec4(-1e9, -1e9, 1e9, 1e9);
                place(floats.xy, floats.zw, unbounded, a_colorAndMaterial.x, groupReference, material >> UNIT_SHIFT);
            }
            """;

    /** A tree of branches, because these versions allow only constant indices into an array of samplers. */
    static final String FRAGMENT = """
            uniform sampler2D u_textures[TEXTURES];
            in vec2 v_uv;
            in vec4 v_color;
            flat in vec4 v_bounds;
            #if TEXTURES > 1
            flat in int v_unit;
            #endif
            out vec4 o_color;

            #define ONE_OF_1(unit) texture(u_textures[unit], uv)
            #define ONE_OF_2(first) (v_unit == first ? ONE_OF_1(first) : ONE_OF_1(first + 1))
            #define ONE_OF_4(first) (v_unit < first + 2 ? ONE_OF_2(first) : ONE_OF_2(first + 2))
            #define ONE_OF_8(first) (v_unit < first + 4 ? ONE_OF_4(first) : ONE_OF_4(first + 4))

            void main() {
                vec2 uv = clamp(v_uv, v_bounds.xy, v_bounds.zw);
                o_color = PICK(0) * v_color;
            }
            """;

    private Shaders() {}

    /** Returns a whole shader that tells 1, 2, 4 or 8 textures apart. */
    static String assemble(Gl gl, String body, int textures) {
        return gl.versionDirective()
                + "\n#define TEXTURES " + textures
                + "\n#define PICK ONE_OF_" + textures
                + "\n#define ROW_SHIFT " + Table.ROW_SHIFT
                + "\n#define UNIT_SHIFT " + DrawOrder.UNIT_SHIFT
                + "\nprecision highp float;\nprecision highp int;\n"
                + body;
    }
}
