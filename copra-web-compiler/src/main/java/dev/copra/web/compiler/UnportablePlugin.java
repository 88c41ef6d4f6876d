package dev.copra.web.compiler;

import dev.copra.app.Unportable;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Replaces the code of each {@link Unportable} method with a throw, before TeaVM can find that it does not compile. */
public final class UnportablePlugin implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        host.add((type, context) -> {
            for (MethodHolder method : type.getMethods()) {
                if (method.hasProgram() && method.getAnnotations().get(Unportable.class.getName()) != null) {
                    ProgramEmitter code = ProgramEmitter.create(method, context.getHierarchy());
                    String message =
                            type.getName() + "." + method.getName() + " is marked @Unportable, so browsers lack it.";
                    code.construct(LinkageError.class, code.constant(message)).raise();
                }
            }
        });
    }
}
