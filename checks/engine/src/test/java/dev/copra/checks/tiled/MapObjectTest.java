package dev.copra.checks.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.assets.AssetException;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.scene.Sprite;
import dev.copra.text.TextAlignment;
import dev.copra.text.VerticalAlignment;
import dev.copra.tiled.MapObject;
import dev.copra.tiled.MapObject.Kind;
import dev.copra.tiled.MapProperties;
import dev.copra.tiled.MapProperty;
import dev.copra.tiled.ObjectLayer;
import dev.copra.tiled.TileMap;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapObjectTest extends MapTestBase {
    @ParameterizedTest
    @ValueSource(strings = {"maps/objects.tmx", "maps/objects.tmj"})
    void propertiesHaveTheirTypes(String path) {
        TileMap map = showFile(path);
        MapProperties properties = map.getProperties();

        assertThat(map.getType()).isEqualTo("Level");
        assertThat(properties.getString("title", "")).isEqualTo("Caf\u00e9 & co");
        assertThat(properties.getString("story", "")).isEqualTo("one\ntwo");
        assertThat(properties.getInt("lives", 0)).isEqualTo(-3);
        assertThat(properties.getFloat("gravity", 0)).isEqualTo(9.5f);
        assertThat(properties.getBoolean("dark", false)).isTrue();
        assertThat(properties.getColor("fog", Color.BLACK)).isEqualTo(Color.RED.withAlpha(128));
        assertThat(properties.get("next").asPath()).isEqualTo("levels/2.tmx");
        assertThat(properties.get("goal").kind()).isEqualTo(MapProperty.Kind.OBJECT);
        assertThat(map.getObject(properties.get("goal").asInt()).name()).isEqualTo("pond");
        assertThat(properties.get("facing").customType()).isEqualTo("Side");
        assertThat(properties.get("waves").asList()).map(MapProperty::asString).containsExactly("4", "rest");
        MapProperties boss = properties.get("boss").asMembers();
        assertThat(boss.get("glow").asColor()).isEqualTo(Color.GREEN);
        assertThat(boss.get("stats").asMembers().getInt("armor", 0)).isEqualTo(7);

        assertThat(properties.getInt("absent", 12)).isEqualTo(12);
        assertThatThrownBy(() -> properties.get("live")).hasMessageContaining("\"lives\"");
        assertThatThrownBy(() -> properties.getInt("gravity", 0))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll(
                        path, path.endsWith("x") ? "line 8" : "line 7", "\"gravity\" is \"9.5\"", "whole number");
    }

    @ParameterizedTest
    @ValueSource(strings = {"maps/objects.tmx", "maps/objects.tmj"})
    void shapesLieWhereTiledShowsThem(String path) {
        TileMap map = showFile(path);

        assertThat(map.getObjectLayer("things").getObjects())
                .map(MapObject::kind)
                .containsOnly(Kind.values());
        assertThat(map.getObjects("wall")).map(MapObject::name).containsExactly("box", "pond");
        assertThat(map.getObject("box").bounds()).isEqualTo(new Rect(-30, 110, 40, 30));
        assertThat(map.getObject("pond").bounds()).isEqualTo(new Rect(10, 100, 30, 40));
        assertThat(map.getObject("pond").outline()).hasSize(24).doesNotHaveDuplicates();
        assertThat(map.getObject("pill").outline())
                .doesNotHaveDuplicates()
                .contains(new Vec2(5, 160), new Vec2(35, 160), new Vec2(40, 155), new Vec2(35, 150), new Vec2(5, 150));
        assertThat(map.getObject("start").position()).isEqualTo(new Vec2(5.5f, 10));
        assertThat(map.getObject("roof").outline())
                .containsExactly(new Vec2(100, 60), new Vec2(120, 60), new Vec2(110, 70));
        assertThat(map.getObjectLayer("things").collisionPolygons())
                .hasSize(5)
                .endsWith(List.of(new Vec2(64, 0), new Vec2(96, 0), new Vec2(96, 16)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"maps/objects.tmx", "maps/objects.tmj"})
    void anInstanceInheritsFromItsTemplateAndItsTile(String path) {
        TileMap map = showFile(path);
        MapObject ramp = map.getObject("ramp");
        MapProperties properties = ramp.properties();

        assertThat(ramp.id()).isEqualTo(8);
        assertThat(ramp.type()).isEqualTo("slope");
        assertThat(ramp.tile()).hasToString("Tile 1 of \"sheet\"");
        assertThat(ramp.bounds()).isEqualTo(new Rect(64, 0, 32, 32));
        assertThat(map.getObjectLayer("things").getNode(ramp).getBoundingBox()).isEqualTo(ramp.bounds());
        assertThat(properties.getString("kept", "")).isEqualTo("template");
        assertThat(properties.getString("replaced", "")).isEqualTo("instance");
        assertThat(properties.get("stats").asMembers()).hasToString("[armor=1, speed=5]");
        assertThat(properties.get("sound").asPath()).isEqualTo("maps/sounds/step.wav");
    }

    @Test
    void anEmptyNameOrSizeLeavesTheTemplates() {
        write("crate.tx", "<template><object name='crate' width='6' height='4'/></template>");
        TileMap map = show(1, 1, """
                <objectgroup><object id="1" template="crate.tx" name="" width="0" height="0"/>
                <object id="2" template="crate.tx" width="9"/>
                <object id="3" template="crate.tx" width="9" height="2"/></objectgroup>""");

        assertThat(map.getObject(1).name()).isEqualTo("crate");
        assertThat(map.getObject(1).size()).isEqualTo(new Size(6, 4));
        assertThat(map.getObject(2).size()).isEqualTo(new Size(6, 4));
        assertThat(map.getObject(3).size()).isEqualTo(new Size(9, 2));
    }

    @Test
    void aPropertyWithoutAValueHasItsTypesDefault() {
        TileMap map = show(1, 1, """
                <properties><property name="lives" type="int"/><property name="speed" type="float"/>
                <property name="dark" type="bool"/><property name="goal" type="object"/></properties>""");
        MapProperties properties = map.getProperties();

        assertThat(properties.getInt("lives", 3)).isZero();
        assertThat(properties.getFloat("speed", 3)).isZero();
        assertThat(properties.getBoolean("dark", true)).isFalse();
        assertThat(properties.getInt("goal", 3)).isZero();
    }

    @Test
    void thePropertiesOfATilesGroupOfShapesAreTheTiles() {
        TileMap map = show(1, 1, """
                <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="colors.png"/><tile id="0">
                 <properties><property name="sound" value="tile"/></properties>
                 <objectgroup><properties>
                  <property name="sound" value="group"/><property name="solid" value="yes"/>
                 </properties></objectgroup>
                </tile></tileset>""");

        assertThat(map.getTile(1).properties()).hasToString("[sound=tile, solid=yes]");
    }

    @Test
    void aTemplatesTileIsTheMapsOwnWhereTheMapHasItsTileset() {
        TileMap map = show(1, 1, COLORS + """
                <tileset firstgid="5" source="maps/sets/sheet.tsx"/>
                <objectgroup><object id="1" template="maps/sets/slope.tx"/>
                <object id="2" template="maps/sets/slope.tx" gid="3" name="other"/></objectgroup>""");

        assertThat(map.getTilesets()).hasSize(2);
        assertThat(map.getObject("ramp").tile()).isSameAs(map.getTile(6));
        assertThat(map.getObject("other").tile()).isSameAs(map.getTile(3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"maps/objects.tmx", "maps/objects.tmj"})
    void textBecomesALabelInItsBox(String path) {
        ObjectLayer things = showFile(path).getObjectLayer("things");
        MapObject sign = things.getObject("sign");
        Label label = (Label) things.getNode(sign);

        assertThat(sign.text().isBold()).isTrue();
        assertThat(sign.text().verticalAlignment()).isEqualTo(VerticalAlignment.BOTTOM);
        assertThat(label.getText()).isEqualTo("Mind the gap below");
        assertThat(label.getTextColor()).isEqualTo(Color.RED);
        assertThat(label.getOpacity()).isEqualTo(128);
        assertThat(label.getBoundingBox()).isEqualTo(new Rect(20, 30, 120, 100));
        assertThat(label.isWrapping()).isTrue();
        assertThat(label.getAlignment()).isEqualTo(TextAlignment.RIGHT);
        assertThat(label.getVerticalAlignment()).isEqualTo(VerticalAlignment.BOTTOM);
        assertThat(things.getNode(things.getObject("box"))).isNull();
    }

    @Test
    void onAnIsometricMapShapesLieAlongTheGridAndTilesStandUpright() {
        TileMap map = show(
                "orientation='isometric' width='2' height='2' tilewidth='32' tileheight='16'",
                """
                <tileset firstgid="1" tilewidth="32" tileheight="8"><image source="colors.png"/>
                 <grid orientation="isometric" width="32" height="16"/>
                 <tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile>
                </tileset>
                <objectgroup name="things">
                 <object name="floor" x="16" y="0" width="16" height="16"/><object name="tree" gid="1" x="32" y="32"/>
                </objectgroup>""" + layer("a", "", "0,1,0,0"));
        List<Vec2> cell = map.getGrid().outlineOf(1, 0);

        assertThat(map.getObject("floor").outline()).containsExactlyInAnyOrderElementsOf(cell);
        assertThat(map.getTileLayer("a").collisionPolygons().get(0)).containsExactlyInAnyOrderElementsOf(cell);
        assertThat(map.getDescendant("tree", Sprite.class).getBoundingBox()).isEqualTo(new Rect(16, 0, 32, 8));
    }
}
