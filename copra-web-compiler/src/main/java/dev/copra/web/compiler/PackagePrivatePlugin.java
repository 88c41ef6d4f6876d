package dev.copra.web.compiler;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.InvokeDynamicInstruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHandle;
import org.teavm.model.MethodHandleType;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.RuntimeConstant;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Renames the package-private methods in the API's packages. Unlike a JVM, TeaVM lets a class in any package override
 * one, so a game's own {@code onResized()} would take the place of the method that {@code Node} hides under that name.
 * This relies on no such method being overridden by a more visible one, which the architecture checks hold.
 */
public final class PackagePrivatePlugin implements TeaVMPlugin {
    private static final Pattern IN_API_PACKAGE = Pattern.compile("dev\\.copra\\.\\w+\\.[^.]+");

    @Override
    public void install(TeaVMHost host) {
        host.add((type, context) -> {
            if (isInApiPackage(type.getName())) {
                for (MethodHolder method : List.copyOf(type.getMethods())) {
                    if (method.hasProgram()) {
                        redirectCalls(method.getProgram(), context.getHierarchy());
                    }
                    if (isHidden(method)) {
                        rename(method, type);
                    }
                }
            }
        });
    }

    private static void rename(MethodHolder method, ClassHolder owner) {
        var renamed = new MethodHolder(disguised(method.getReference()).getDescriptor());
        renamed.setLevel(method.getLevel());
        renamed.getModifiers().addAll(method.getModifiers());
        Program program = method.getProgram();
        method.setProgram(null);
        renamed.setProgram(program);
        owner.removeMethod(method);
        owner.addMethod(renamed);
    }

    private static void redirectCalls(Program program, ClassHierarchy original) {
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call && leadsToHidden(call.getMethod(), original)) {
                    call.setMethod(disguised(call.getMethod()));
                } else if (instruction instanceof InvokeDynamicInstruction lambda) {
                    lambda.getBootstrapArguments().replaceAll(argument -> redirected(argument, original));
                }
            }
        }
    }

    /** A method reference, such as {@code this::settle}, names its method in a constant. */
    private static RuntimeConstant redirected(RuntimeConstant constant, ClassHierarchy original) {
        MethodHandle handle = constant.getKind() == RuntimeConstant.METHOD_HANDLE ? constant.getMethodHandle() : null;
        if (handle == null || handle.getKind() != MethodHandleType.INVOKE_VIRTUAL) {
            return constant;
        }
        var target = new MethodReference(handle.getClassName(), handle.getName(), handle.signature());
        return leadsToHidden(target, original)
                ? new RuntimeConstant(MethodHandle.virtualCaller(disguised(target)))
                : constant;
    }

    private static boolean leadsToHidden(MethodReference call, ClassHierarchy original) {
        return isInApiPackage(call.getClassName()) && isHidden(original.resolve(call));
    }

    private static boolean isHidden(@Nullable MethodReader method) {
        return method != null
                && method.getLevel() == AccessLevel.PACKAGE_PRIVATE
                && !method.hasModifier(ElementModifier.STATIC)
                && !method.getName().equals("<init>")
                && isInApiPackage(method.getOwnerName());
    }

    /** The package is in the name, so that an add-on's hidden methods stay apart from core's too. */
    private static MethodReference disguised(MethodReference method) {
        String subject = method.getClassName().split("\\.", -1)[2];
        return new MethodReference(
                method.getClassName(), new MethodDescriptor(method.getName() + "$" + subject, method.getSignature()));
    }

    private static boolean isInApiPackage(String className) {
        return IN_API_PACKAGE.matcher(className).matches();
    }
}
