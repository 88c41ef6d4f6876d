package dev.copra.inspector.internal;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.SpriteFrame;
import dev.copra.inspector.internal.Property.Amount;
import dev.copra.inspector.internal.Property.Scale;
import dev.copra.nodes.Label;
import dev.copra.scene.Camera;
import dev.copra.scene.Component;
import dev.copra.scene.DrawableNode;
import dev.copra.scene.Node;
import dev.copra.scene.ParticleEmitter;
import dev.copra.scene.Sprite;
import dev.copra.time.FloatConsumer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;

/** Says which properties each kind of node has. They are listed by hand, since not every platform has reflection. */
final class Properties {
    private static final Scale LENGTH = new Scale(-1e7f, 1e7f, 1, false);
    private static final Scale SIZE = new Scale(0, 1e5f, 1, false);
    private static final Scale FACTOR = new Scale(-1000, 1000, 0.01f, false);
    private static final Scale ZOOM = new Scale(0.01f, 100, 0.01f, false);
    private static final Scale CHANNEL = new Scale(0, 255, 1, true);
    private static final Scale ORDER = new Scale(-1e7f, 1e7f, 0.1f, true);
    private static final Scale FONT_SIZE = new Scale(1, 500, 0.25f, false);
    private static final List<BlendMode> BLEND_MODES = List.of(BlendMode.values());

    private final List<Property> list = new ArrayList<>();

    private Properties() {}

    static List<Property> of(Node node, List<Component> components) {
        var properties = new Properties();
        properties.list.add(new Property.Flag("Visible", node::isVisible, node::setVisible));
        properties.addPlace(node);
        properties.addLook(node);
        if (node instanceof Sprite sprite) {
            properties.addSprite(sprite);
        } else if (node instanceof Label label) {
            properties.addLabel(label);
        } else if (node instanceof ParticleEmitter emitter) {
            properties.addEmitter(emitter);
        }
        for (Component component : components) {
            properties.addComponent(component);
        }
        return properties.list;
    }

    private void addPlace(Node node) {
        pair("Position", "xy", LENGTH, node::getX, node::getY, node::setPosition);
        pair("Scale", "xy", FACTOR, node::getScaleX, node::getScaleY, node::setScale);
        number("Rotation", LENGTH, node::getRotationSkewX, node::setRotation);
        pair("Size", "wh", SIZE, node::getWidth, node::getHeight, node::setContentSize);
        pair("Anchor", "xy", FACTOR, node::getAnchorPointX, node::getAnchorPointY, node::setAnchorPoint);
        pair("Skew", "xy", LENGTH, node::getSkewX, node::getSkewY, node::setSkew);
        number("Z order", ORDER, node::getZOrder, z -> node.setZOrder(Math.round(z)));
    }

    private void addLook(Node node) {
        number("Opacity", CHANNEL, node::getOpacity, opacity -> node.setOpacity(Math.round(opacity)));
        list.add(new Property.Tint("Colour", node::getColor, node::setColor));
        if (node instanceof DrawableNode drawable) {
            list.add(new Property.Choice(
                    "Blend",
                    () -> drawable.getBlendMode().name(),
                    () -> drawable.setBlendMode(
                            BLEND_MODES.get((BLEND_MODES.indexOf(drawable.getBlendMode()) + 1) % BLEND_MODES.size()))));
        }
    }

    private void addSprite(Sprite sprite) {
        list.add(new Property.Heading("Sprite"));
        list.add(new Property.Fact("Texture", () -> sprite.getFrame().texture().name()));
        list.add(new Property.Fact("Frame", () -> {
            SpriteFrame frame = sprite.getFrame();
            return frame.width() + " × " + frame.height() + " at " + frame.x() + ", " + frame.y();
        }));
        list.add(new Property.Flag("Flip x", sprite::isFlippedX, sprite::setFlippedX));
        list.add(new Property.Flag("Flip y", sprite::isFlippedY, sprite::setFlippedY));
    }

    private void addLabel(Label label) {
        list.add(new Property.Heading("Label"));
        list.add(new Property.Words("Text", label::getText, label::setText));
        number("Font size", FONT_SIZE, label::getFontSize, label::setFontSize);
        list.add(new Property.Tint("Text colour", label::getTextColor, label::setTextColor));
    }

    private void addEmitter(ParticleEmitter emitter) {
        list.add(new Property.Heading("ParticleEmitter"));
        list.add(new Property.Fact("Particles", () -> Names.grouped(emitter.getParticleCount())));
        number("Rate", SIZE, emitter::getRate, emitter::setRate);
        list.add(new Property.Flag("Emitting", emitter::isEmitting, on -> {
            if (on) {
                emitter.start();
            } else {
                emitter.stop();
            }
        }));
    }

    private void addComponent(Component component) {
        list.add(new Property.Heading(Names.ofClass(component)));
        list.add(new Property.Flag("Enabled", component::isEnabled, component::setEnabled));
        if (component instanceof Camera camera) {
            pair("Looks at", "xy", LENGTH, camera::getX, camera::getY, camera::setPosition);
            number("Zoom", ZOOM, camera::getZoom, camera::setZoom);
            number("Turn", LENGTH, camera::getRotation, camera::setRotation);
        }
    }

    private void number(String name, Scale scale, DoubleSupplier value, FloatConsumer setter) {
        list.add(new Property.Numbers(name, List.of(new Amount("", scale, value, setter))));
    }

    private void pair(String name, String axes, Scale scale, DoubleSupplier x, DoubleSupplier y, PairSetter setter) {
        var first = new Amount(axes.substring(0, 1), scale, x, value -> setter.set(value, (float) y.getAsDouble()));
        var second = new Amount(axes.substring(1), scale, y, value -> setter.set((float) x.getAsDouble(), value));
        list.add(new Property.Numbers(name, List.of(first, second)));
    }

    private interface PairSetter {
        void set(float x, float y);
    }
}
