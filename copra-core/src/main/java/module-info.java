/** The portable engine. What is exported to everyone is the public API; qualified exports serve Copra's own modules. */
@SuppressWarnings("module") // The modules named after "to" are built later.
module dev.copra.core {
    requires static transitive org.jspecify;

    exports dev.copra.actions;
    exports dev.copra.app;
    exports dev.copra.assets;
    exports dev.copra.audio;
    exports dev.copra.effects;
    exports dev.copra.gestures;
    exports dev.copra.graphics;
    exports dev.copra.input;
    exports dev.copra.math;
    exports dev.copra.nodes;
    exports dev.copra.particles;
    exports dev.copra.saves;
    exports dev.copra.scene;
    exports dev.copra.sheets;
    exports dev.copra.text;
    exports dev.copra.time;
    exports dev.copra.transitions;
    exports dev.copra.translations;
    exports dev.copra.app.internal to
            dev.copra.inspector,
            dev.copra.dev,
            dev.copra.web,
            dev.copra.desktop,
            dev.copra.testkit;
    exports dev.copra.assets.internal to
            dev.copra.dev;
    exports dev.copra.audio.internal to
            dev.copra.dev,
            dev.copra.testkit;
    exports dev.copra.graphics.internal to
            dev.copra.inspector,
            dev.copra.dev,
            dev.copra.gl,
            dev.copra.web,
            dev.copra.desktop,
            dev.copra.testkit;
    exports dev.copra.math.internal to
            dev.copra.dev,
            dev.copra.inspector,
            dev.copra.gl,
            dev.copra.testkit;
    exports dev.copra.platform.internal to
            dev.copra.inspector,
            dev.copra.dev,
            dev.copra.gl,
            dev.copra.web,
            dev.copra.desktop,
            dev.copra.testkit;
    exports dev.copra.replay.internal to
            dev.copra.web,
            dev.copra.desktop,
            dev.copra.dev,
            dev.copra.testkit;
    exports dev.copra.scene.internal to
            dev.copra.dev,
            dev.copra.inspector,
            dev.copra.web;
    exports dev.copra.time.internal to
            dev.copra.inspector,
            dev.copra.web,
            dev.copra.desktop;
}
