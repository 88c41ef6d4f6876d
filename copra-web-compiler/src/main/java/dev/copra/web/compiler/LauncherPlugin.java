package dev.copra.web.compiler;

import dev.copra.web.internal.GameStarter;
import dev.copra.web.internal.RecordingStarter;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Makes {@link Launcher} construct the game's Application class and the site's starter, and open the inspector in a build
 * that has it, since a browser has no reflection to find them by.
 */
public final class LauncherPlugin implements TeaVMPlugin {
    static final String APPLICATION = "copra.application";
    static final String RECORDABLE = "copra.recordable";

    private static final String INSPECTOR = "dev.copra.inspector.internal.Inspector";

    @Override
    public void install(TeaVMHost host) {
        String application = host.getProperties().getProperty(APPLICATION);
        boolean recordable = Boolean.parseBoolean(host.getProperties().getProperty(RECORDABLE));
        String starter = (recordable ? RecordingStarter.class : GameStarter.class).getName();
        boolean inspected = host.getClassLoader().getResource(INSPECTOR.replace('.', '/') + ".class") != null;
        host.add((type, context) -> {
            if (type.getName().equals(Launcher.class.getName())) {
                for (MethodHolder method : type.getMethods()) {
                    if (method.getModifiers().remove(ElementModifier.NATIVE)) {
                        ProgramEmitter.create(method, context.getHierarchy())
                                .construct(method.getName().equals("newStarter") ? starter : application)
                                .returnValue();
                    } else if (inspected && method.getName().equals("withTools")) {
                        openInspector(method, ProgramEmitter.create(method, context.getHierarchy()));
                    }
                }
            }
        });
    }

    private static void openInspector(MethodHolder method, ProgramEmitter body) {
        var arguments = new ValueEmitter[method.parameterCount()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = body.var(i + 1, method.parameterType(i));
        }
        body.invoke(INSPECTOR, "openOver", method.getResultType(), arguments).returnValue();
    }
}
