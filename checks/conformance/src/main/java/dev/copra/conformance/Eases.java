package dev.copra.conformance;

import static java.util.Map.entry;

import dev.copra.math.Ease;
import java.util.Map;

/** Reads a curve from its Cocos2d-x class name and parameters. */
final class Eases {
    private static final float DEFAULT_PERIOD = 0.3f;

    private static final Map<String, Ease> FIXED = Map.ofEntries(
            entry("EaseSineIn", Ease.SINE_IN),
            entry("EaseSineOut", Ease.SINE_OUT),
            entry("EaseSineInOut", Ease.SINE_IN_OUT),
            entry("EaseExponentialIn", Ease.EXPO_IN),
            entry("EaseExponentialOut", Ease.EXPO_OUT),
            entry("EaseExponentialInOut", Ease.EXPO_IN_OUT),
            entry("EaseBounceIn", Ease.BOUNCE_IN),
            entry("EaseBounceOut", Ease.BOUNCE_OUT),
            entry("EaseBounceInOut", Ease.BOUNCE_IN_OUT),
            entry("EaseBackIn", Ease.BACK_IN),
            entry("EaseBackOut", Ease.BACK_OUT),
            entry("EaseBackInOut", Ease.BACK_IN_OUT),
            entry("EaseQuadraticActionIn", Ease.QUAD_IN),
            entry("EaseQuadraticActionOut", Ease.QUAD_OUT),
            entry("EaseQuadraticActionInOut", Ease.QUAD_IN_OUT),
            entry("EaseCubicActionIn", Ease.CUBIC_IN),
            entry("EaseCubicActionOut", Ease.CUBIC_OUT),
            entry("EaseCubicActionInOut", Ease.CUBIC_IN_OUT),
            entry("EaseQuarticActionIn", Ease.QUART_IN),
            entry("EaseQuarticActionOut", Ease.QUART_OUT),
            entry("EaseQuarticActionInOut", Ease.QUART_IN_OUT),
            entry("EaseQuinticActionIn", Ease.QUINT_IN),
            entry("EaseQuinticActionOut", Ease.QUINT_OUT),
            entry("EaseQuinticActionInOut", Ease.QUINT_IN_OUT),
            entry("EaseCircleActionIn", Ease.CIRCLE_IN),
            entry("EaseCircleActionOut", Ease.CIRCLE_OUT),
            entry("EaseCircleActionInOut", Ease.CIRCLE_IN_OUT));

    private Eases() {}

    static Ease read(Json json) {
        String type = json.text("type");
        return switch (type) {
            case "EaseIn" -> Ease.in(json.number("rate"));
            case "EaseOut" -> Ease.out(json.number("rate"));
            case "EaseInOut" -> Ease.inOut(json.number("rate"));
            case "EaseElasticIn" -> Ease.elasticIn(period(json));
            case "EaseElasticOut" -> Ease.elasticOut(period(json));
            case "EaseElasticInOut" -> Ease.elasticInOut(period(json));
            case "EaseBezierAction" -> {
                Json params = json.get("params");
                yield Ease.bezier(
                        params.get(0).number(),
                        params.get(1).number(),
                        params.get(2).number(),
                        params.get(3).number());
            }
            default -> {
                Ease fixed = FIXED.get(type);
                if (fixed == null) {
                    throw VectorException.unknown("type", type);
                }
                yield fixed;
            }
        };
    }

    private static float period(Json json) {
        return json.has("period") ? json.number("period") : DEFAULT_PERIOD;
    }
}
