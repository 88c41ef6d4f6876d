/** Rigid-body physics for nodes. */
module dev.copra.physics {
    requires transitive dev.copra.core;
    requires org.dyn4j;

    exports dev.copra.physics;
}
