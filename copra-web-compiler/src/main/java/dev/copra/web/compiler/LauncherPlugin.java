package dev.copra.web.compiler;

import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Makes {@link Launcher} construct the game's Application class, since a browser has no reflection to find it by. */
public final class LauncherPlugin implements TeaVMPlugin {
    static final String APPLICATION = "copra.application";

    @Override
    public void install(TeaVMHost host) {
        String application = host.getProperties().getProperty(APPLICATION);
        host.add((type, context) -> {
            if (type.getName().equals(Launcher.class.getName())) {
                for (MethodHolder method : type.getMethods()) {
                    if (method.getModifiers().remove(ElementModifier.NATIVE)) {
                        ProgramEmitter.create(method, context.getHierarchy())
                                .construct(application)
                                .returnValue();
                    }
                }
            }
        });
    }
}
