package dev.copra.checks.robustness;

import dev.copra.cli.Hashes;
import java.util.Base64;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes valid files of the text formats at any size. Each uses as much of its format as it can. */
final class TextSamples {
    private static final String TILESET = """
            name="set" tilewidth="8" tileheight="8"><tileoffset x="1" y="2"/><image source="page.png" trans="ff00ff"/>\
            """;

    private TextSamples() {}

    /** Repeats a pattern, with a number that counts from 0 in the place of each "@". */
    static String each(int count, String separator, String pattern) {
        return IntStream.range(0, count)
                .mapToObj(i -> pattern.replace("@", Integer.toString(i)))
                .collect(Collectors.joining(separator));
    }

    static String xml(int count) {
        return """
                <?xml version="1.0" encoding="GBK"?><!DOCTYPE a [<!ENTITY e "x&amp;y"><!ENTITY f SYSTEM "f">]><a>\
                """
                + each(count, "\r\n", "<b id='@' at=\"1e-@\">&e;&#x41;<![CDATA[<]]><!-- c --><c/><?d?></b>") + "</a>";
    }

    static String json(int count) {
        return "{" + each(count, ",\n", "\"k@\": [@, -0.5e3, true, null, \"a\\n\\u00e9\", {\"b\": \"QUJD\"}]") + "}";
    }

    static String plist(int count) {
        return plistOf(each(count, "\n", """
                <key>k@</key><array><integer>@</integer><real>.5</real><true/><data>QUJD</data>\
                <date>2001-01-01T00:00:00Z</date><string>a</string><dict/></array>"""));
    }

    static String plistSheet(int count) {
        return plistOf("<key>frames</key><dict>" + each(count, "\n", """
                <key>a@</key><dict><key>frame</key><string>{{2,2},{8,9}}</string><key>rotated</key><true/>\
                <key>offset</key><string>{1,-1}</string><key>sourceSize</key><string>{12,12}</string></dict>
                <key>b@</key><dict><key>x</key><real>1</real><key>y</key><real>1</real><key>width</key><real>4</real>\
                <key>height</key><real>4</real><key>originalWidth</key><real>-6</real></dict>
                <key>c@</key><dict><key>textureRect</key><string>{{0,0},{8,8}}</string>\
                <key>aliases</key><array><string>d@</string></array><key>anchor</key><string>{0.5,0}</string>\
                <key>triangles</key><string>0 1 2</string><key>verticesUV</key><string>0 0 8 0 0.@ 8</string></dict>""")
                + "</dict><key>metadata</key><dict><key>textureFileName</key><string>page.png</string></dict>");
    }

    static String jsonSheet(int count) {
        return "{\"frames\": {" + each(count, ",\n", """
                "f@": {"frame": {"x": 1, "y": 2, "w": 8, "h": 9}, "rotated": false, "duration": 50,
                "sourceSize": {"w": 12, "h": 12}, "spriteSourceSize": {"x": 1, "y": 1}, "pivot": {"x": 0.5, "y": 1},
                "scale9Borders": {"x": 2, "y": 2, "w": 4, "h": 4}}""")
                + "}, \"animations\": {" + each(count, ",", "\"a@\": [\"f@\", \"f0\"]")
                + "}, \"meta\": {\"app\": \"aseprite\", \"image\": \"page.png\", \"frameTags\": ["
                + each(count, ",", """
                        {"name": "t@", "from": @, "to": @, "direction": "pingpong", "repeat": "3"}""")
                + "], \"slices\": [{\"name\": \"s\", \"keys\": [" + each(count, ",", """
                        {"frame": @, "bounds": {"x": 1, "y": 1, "w": 6, "h": 6}, "pivot": {"x": 1, "y": 1},
                        "center": {"x": 1, "y": 1, "w": 2, "h": 2}}""")
                + "]}], \"related_multi_packs\": [\"pack.json\"]}}";
    }

    static String polygonSheet(int count) {
        return "{\"textures\": [" + each(count, ",\n", """
                {"image": "page.png", "frames": [{"filename": "f@", "frame": {"x": 0, "y": 0, "w": 8, "h": 8},
                "triangles": [[0, 1, 2]], "verticesUV": [[0, 0], [8, 0], [0, 8]]}]}""") + "]}";
    }

    static String atlas(int count) {
        return "page.png\nsize: 64,64\nfilter: MipMap,Linear\nrepeat: xy\npma: true\n" + each(count, "", """
                walk
                  rotate: true
                  xy: 2, 2
                  size: 8, 9
                  split: 1, 1, 2, 2
                  orig: 12, 12
                  offset: 1, 1
                  index: @
                new@
                bounds:0,0,4,4
                offsets:1,1,6,6
                """);
    }

    static String animations(int count) {
        return plistOf("""
                <key>properties</key><dict><key>format</key><integer>2</integer><key>spritesheets</key><array>\
                """ + each(count, "", "<string>pack.json</string>") + """
                </array></dict><key>animations</key><dict><key>long</key><dict><key>delayPerUnit</key><real>0.1</real>\
                <key>loops</key><integer>-1</integer><key>frames</key><array>"""
                + each(count, "\n", """
                        <dict><key>spriteframe</key><string>f0</string><key>delayUnits</key><real>2</real>\
                        <key>notification</key><dict><key>n</key><array><integer>@</integer></array></dict></dict>""")
                + "</array></dict>"
                + each(count, "\n", "<key>a@</key><dict><key>frames</key><array><string>f0</string></array></dict>")
                + "</dict>");
    }

    /** Only its picture can be large. */
    static String particles(int pixels) {
        return plistOf("""
                <key>maxParticles</key><real>20</real><key>emitterType</key><real>1</real><key>duration</key><real>-1</real>
                <key>particleLifespan</key><real>1</real><key>maxRadius</key><real>50</real>
                <key>startParticleSize</key><real>8</real><key>startColorAlpha</key><real>1</real>
                <key>blendFuncSource</key><integer>770</integer><key>blendFuncDestination</key><integer>1</integer>
                <key>speed</key><real>9</real><key>gravityx</key><real>1</real><key>angle</key><real>90</real>
                <key>particleLifespanVariance</key><real>0.5</real><key>rotatePerSecond</key><real>30</real>
                <key>textureImageData</key><string>""" + base64(BinarySamples.gzip(BinarySamples.png(pixels))) + "</string>");
    }

    static String textFont(int count) {
        return "info face=\"a b\" size=8\ncommon lineHeight=10 base=8 packed=0\n" + each(count, "", """
                page id=@ file="page.png"
                char id=6@ x=1 y=1 width=8 height=8 xoffset=0 yoffset=1 xadvance=9 page=@
                kerning first=6@ second=65 amount=-1
                """);
    }

    static String xmlFont(int count) {
        return "<font><info size='8'/><common lineHeight='10' base='8'/><pages><page id='0' file='page.png'/></pages><chars>"
                + each(count, "\n", "<char id='6@' x='1' y='1' width='8' height='8' xadvance='9'/>")
                + "</chars><kernings><kerning first='65' second='66' amount='-1'/></kernings></font>";
    }

    /** Nothing in it can be larger but its white space. */
    static String characterMap(int spaces) {
        return plistOf(" ".repeat(spaces) + """
                <key>textureFilename</key><string>page.png</string><key>itemWidth</key><integer>8</integer>
                <key>itemHeight</key><integer>8</integer><key>firstChar</key><integer>48</integer>""");
    }

    static String markup(int count) {
        return each(count, " ", """
                <b>@ <i>fi</i></b> <font size="9" color=#f80 face="block.ttf">A&lt;&#x42;</font><br/>{0}\
                <outline size='1'><shadow offsetWidth=1>{1}</shadow></outline><a href="x"><big>y</big></a>\
                <img src="page.png" width="8"/><u><del><small>z</small></del></u>""");
    }

    static String prose(int count) {
        return each(
                count,
                " ",
                "Word-@, «mot» (שלום @ עולם) العربية 「日本語。」e\u0301 \uD83C\uDDEB\uD83C\uDDF7\uD83D\uDC68\u200D\uD83D\uDC67\tภาษา");
    }

    static String shader(int count) {
        return "uniform highp vec2 a, b[3]; uniform sampler2D c;\n"
                + each(count, "\n", "/* @ */ float f@(float x) { return x * @.0; } // uniform")
                + "\nvec4 shade(vec2 uv) { return picture(uv); }";
    }

    static String translations(int count) {
        return "ar-Arab-EG\n" + each(count, "", """
                # Comment
                a@ = {0, plural, =0 {none} one {# coin} other {# \\
                  coins}} \\u00e9 {1, select, x {{0,number,#,##0.00%}} other {{{}}
                b@: {0,choice,-∞#few|1<{0,number,integer} {2,date}}
                """);
    }

    static String bindings(int count) {
        return "# Mine\njump = key:SPACE mouse:LEFT pad:SOUTH key:NEW\n" + each(count, "\n", "act.@ = key:A");
    }

    /** It lacks the last line, which {@link Checksums#sealSave} adds. */
    static String save(int count) {
        return "copra-save 1\n" + each(count, "", """
                boolean\ta@\ttrue
                integer\tb@\t-@
                decimal\tc@\t0.5
                string\td@\tx\\u000ay
                bytes\te@\tQUJD
                imported\tf@\t1,5
                """);
    }

    static String userDefault(int count) {
        return "<userDefaultRoot>" + each(count, "\n", "<a@>1,5</a@><b@>true</b@><c@>QUJD</c@>") + "</userDefaultRoot>";
    }

    static String preferences(int count) {
        return "<map>" + each(count, "\n", "<int name='a@' value='@'/><string name='b@'>x</string>") + "</map>";
    }

    static String shaderLog(int warnings) {
        return each(warnings, "", "0:@(5): warning: unused\n0(@) : warning C1: unused\n") + "ERROR: 0:9: error: no";
    }

    static String pom(int properties) {
        return """
                <project><parent><groupId>a.b</groupId><version>1.0-x</version></parent><artifactId>c</artifactId>\
                <properties><copra.application>${p0}.Game</copra.application><copra.name>${p1} &amp;</copra.name>\
                <copra.orientation>any</copra.orientation>""" + each(properties, "\n", "<p@>${project.groupId}.c@</p@>") + "</properties></project>";
    }

    static String ledger(int files) {
        String hash = Hashes.of(CommandUses.BUILT);
        return "# What copra build wrote here, and so may replace or delete.\n" + hash + " old\n" + hash + " a/../old\n"
                + each(files, "", hash + " a/b@.png\n");
    }

    static String mavenLog(int count) {
        return each(count, "", "[INFO] Downloaded from a: https://a/@\n\033[1m[ERROR]\033[m A.java:[@,1] b\n  c\n");
    }

    static String source(int count) {
        return each(count, "", "f(\"page.png\", \"Page.png\", '\\'', a + \"@.ogg\"); /* b */ \"\"\"\nc\"\"\" // d\n");
    }

    /** Takes what follows the map's tileset. */
    static String mapOf(int width, int height, String content) {
        return "<map orientation='orthogonal' width='" + width + "' height='" + height
                + "' tilewidth='8' tileheight='8'><tileset firstgid='1' " + TILESET + "</tileset>" + content + "</map>";
    }

    static String csvMap(int rows) {
        return mapOf(
                16,
                rows,
                "<layer name='a'><data encoding='csv'>" + each(8 * rows, ",", "1,2147483650") + "</data></layer>");
    }

    static String packedMap(int rows) {
        return mapOf(16, rows, packedLayer(16 * rows));
    }

    static String packedLayer(int cells) {
        byte[] gids = new byte[4 * cells];
        for (int i = 0; i < cells; i++) {
            gids[4 * i] = (byte) (i * (long) i % 61);
        }
        return "<layer><data encoding='base64' compression='zlib'>" + base64(BinarySamples.zlib(gids))
                + "</data></layer>";
    }

    static String infiniteMap(int chunks) {
        return mapOf(
                        1,
                        1,
                        "<layer><data encoding='csv'>"
                                + each(chunks, "\n", "<chunk x='@0' y='-@' width='2' height='2'>1,2,3,4</chunk>")
                                + "</data></layer>")
                .replace("<map ", "<map infinite='1' ");
    }

    /** It has many of everything but cells. */
    static String busyMap(int count) {
        return mapOf(1, 1, each(count, "\n", """
                <tileset firstgid="1@00" source="sheet.tsx"/><group name="g@" parallaxx="0.5"><objectgroup>\
                <object id="@" template="slope.tx" x="@"><properties><property name="p" value="@"/></properties></object>\
                <object x="1" y="2" rotation="30"><polygon points="0,0 4,0 4,4"/></object>\
                <object width="9" height="5"><ellipse/></object><object width="40" height="9"><text wrap="1">a</text></object>\
                </objectgroup><imagelayer repeatx="1"><image source="page.png"/></imagelayer>\
                <layer><data><tile gid="1"/></data></layer></group>"""));
    }

    static String jsonMap(int rows) {
        return """
                {"type": "map", "orientation": "hexagonal", "hexsidelength": 4, "tilewidth": 8, "tileheight": 8, "width": 16,
                "tilesets": [{"firstgid": 1, "image": "page.png", "tilewidth": 8, "tileheight": 8,
                "tiles": {"1": {"type": "old"}}, "tileproperties": {"2": {"a": 1}}}], "height":\s"""
                + rows + ", \"layers\": [{\"type\": \"tilelayer\", \"data\": [" + each(8 * rows, ",", "1,2") + "]}]}";
    }

    static String tileset(int tiles) {
        return "<tileset name='set'>" + each(tiles, "\n", """
                <tile id="@" type="t" x="1" width="8"><image source="page.png"/>\
                <properties><property name="a" type="int" value="@"/></properties>\
                <objectgroup><object width="4" height="4"/></objectgroup>\
                <animation><frame tileid="@" duration="50"/><frame tileid="0" duration="0"/></animation></tile>""") + "</tileset>";
    }

    static String template(int properties) {
        return "<template><object><properties>" + each(properties, "\n", "<property name='p@' value='@'/>")
                + "</properties><polyline points='0,0 4,0 4,4'/></object></template>";
    }

    static String plistOf(String members) {
        return "<plist version=\"1.0\"><dict>" + members + "</dict></plist>";
    }

    static String base64(byte[] data) {
        return Base64.getEncoder().encodeToString(data);
    }
}
