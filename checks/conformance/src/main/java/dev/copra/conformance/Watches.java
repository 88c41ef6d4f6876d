package dev.copra.conformance;

import dev.copra.math.Affine;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.View;
import java.util.List;

/** Answers a watch, {@code [subject, query, argument]}, with a value shaped as the vectors write it. */
final class Watches {
    private final Director director;
    private final Nodes nodes;

    Watches(Director director, Nodes nodes) {
        this.director = director;
        this.nodes = nodes;
    }

    Object read(Json watch) {
        String subject = watch.get(0).text();
        String query = watch.get(1).text();
        return plain(
                switch (subject) {
                    case "director" -> ofDirector(query);
                    case "view" -> ofView(director.view(), query);
                    default -> ofNode(nodes.get(subject), query, watch);
                });
    }

    private Object ofDirector(String query) {
        return switch (query) {
            case "stackDepth" -> director.getStackDepth();
            case "runningScene" -> {
                Scene scene = director.getRunningScene();
                if (director.isInTransition()) {
                    yield "transition";
                }
                yield scene == null ? "none" : String.valueOf(scene.getName());
            }
            default -> throw VectorException.unknown("query", query);
        };
    }

    private static Object ofView(View view, String query) {
        Rect visible = view.getVisibleRect();
        return switch (query) {
            case "viewport" -> view.getViewport();
            case "scale" -> List.of(view.getScaleX(), view.getScaleY());
            case "designSize" -> view.getDesignSize();
            case "visibleOrigin" -> List.of(visible.x(), visible.y());
            case "visibleSize" -> List.of(visible.width(), visible.height());
            default -> throw VectorException.unknown("query", query);
        };
    }

    private static Object ofNode(Node node, String query, Json watch) {
        return switch (query) {
            case "position" -> node.getPosition();
            case "anchor" -> node.getAnchorPoint();
            case "size" -> node.getContentSize();
            case "skew" -> List.of(node.getSkewX(), node.getSkewY());
            case "scale" -> List.of(node.getScaleX(), node.getScaleY());
            case "rotation" -> node.getRotation();
            case "rotationSkew" -> List.of(node.getRotationSkewX(), node.getRotationSkewY());
            case "z" -> node.getZOrder();
            case "globalZ" -> node.getGlobalZOrder();
            case "opacity" -> node.getOpacity();
            case "color" -> node.getColor();
            case "visible" -> node.isVisible();
            case "ignoreAnchor" -> node.isIgnoreAnchorPointForPosition();
            case "cascadeOpacity" -> node.isCascadeOpacity();
            case "cascadeColor" -> node.isCascadeColor();
            case "displayedOpacity" -> node.getDisplayedOpacity();
            case "displayedColor" -> node.getDisplayedColor();
            case "anchorInPoints" -> node.getAnchorPointInPoints();
            case "toParent" -> node.getNodeToParentTransform();
            case "toWorld" -> node.getNodeToWorldTransform();
            case "boundingBox" -> node.getBoundingBox();
            case "convertToNodeSpace" -> convert(node::convertToNodeSpace, watch);
            case "convertToWorldSpace" -> convert(node::convertToWorldSpace, watch);
            case "convertToNodeSpaceAR" -> convert(node::convertToNodeSpaceAR, watch);
            case "convertToWorldSpaceAR" -> convert(node::convertToWorldSpaceAR, watch);
            case "running" -> node.isRunning();
            case "actionCount" -> node.getActionCount();
            case "isScheduled" -> node.isScheduled(watch.get(2).text());
            default -> throw VectorException.unknown("query", query);
        };
    }

    private static Vec2 convert(Conversion conversion, Json watch) {
        Vec2 point = watch.get(2).pair();
        return conversion.apply(point.x(), point.y());
    }

    private static Object plain(Object value) {
        if (value instanceof Vec2 point) {
            return List.of(point.x(), point.y());
        }
        if (value instanceof Size size) {
            return List.of(size.width(), size.height());
        }
        if (value instanceof Rect rect) {
            return List.of(rect.x(), rect.y(), rect.width(), rect.height());
        }
        if (value instanceof Affine matrix) {
            return List.of(matrix.a(), matrix.b(), matrix.c(), matrix.d(), matrix.tx(), matrix.ty());
        }
        if (value instanceof Color color) {
            return List.of(color.red(), color.green(), color.blue());
        }
        return value;
    }

    private interface Conversion {
        Vec2 apply(float x, float y);
    }
}
