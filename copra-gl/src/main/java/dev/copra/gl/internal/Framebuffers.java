package dev.copra.gl.internal;

import dev.copra.graphics.internal.ManagedTexture;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Switches between the platform's framebuffer and the renderer's own. */
final class Framebuffers {
    private static final int AT_HOME = -1;

    private final Gl gl;
    private final Map<ManagedTexture, Target> targets = new HashMap<>();

    /** The platform's, while another is bound. Asking for it can stall the driver, so most frames never do. */
    private int home = AT_HOME;

    Framebuffers(Gl gl) {
        this.gl = gl;
    }

    /** Call this before anything that binds a framebuffer. */
    void leaveHome() {
        if (home == AT_HOME) {
            home = gl.getInteger(Gl.FRAMEBUFFER_BINDING);
        }
    }

    /** Binds a target, or for null the platform's framebuffer. */
    void bind(@Nullable Target target) {
        if (target != null) {
            leaveHome();
            gl.bindFramebuffer(target.framebuffer);
        } else if (home != AT_HOME) {
            gl.bindFramebuffer(home);
            home = AT_HOME;
        }
    }

    /** Returns the target of a texture that is on the GPU. */
    Target targetOf(ManagedTexture texture) {
        Target target = targets.get(texture);
        if (target == null) {
            leaveHome();
            target = new Target(gl, texture.deviceHandle(), texture.width(), texture.height());
            targets.put(texture, target);
        }
        return target;
    }

    void release(ManagedTexture texture) {
        Target target = targets.remove(texture);
        if (target != null) {
            target.delete();
        }
    }
}
