package dev.copra.checks.android;

import android.opengl.GLSurfaceView;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowSurfaceView;

/** Takes the place of Robolectric's shadow, which keeps pause and resume from reaching the render thread. */
@Implements(GLSurfaceView.class)
public final class RealGlSurfaceView extends ShadowSurfaceView {}
