package dev.copra.android.check;

import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Tells a {@link Walk} of everything that one method's code names, and on which line. */
final class MethodScan extends MethodVisitor {
    private final Walk walk;
    private final MethodNode method;
    private Use here;

    MethodScan(Walk walk, ClassNode type, MethodNode method) {
        super(Opcodes.ASM9);
        this.walk = walk;
        this.method = method;
        boolean isWritten = type.sourceFile != null && !Walk.isGenerated(type);
        String file = isWritten ? type.name.substring(0, type.name.lastIndexOf('/') + 1) + type.sourceFile : "";
        here = new Use("", Walk.nameOf(type.name, method.name + method.desc), file, 0);
    }

    @Override
    public void visitLineNumber(int line, Label start) {
        here = new Use("", here.method(), here.file(), line);
        method.tryCatchBlocks.stream()
                .filter(block -> block.type != null && block.handler.getLabel().equals(start))
                .forEach(block -> walk.mention(block.type, here));
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        if (opcode == Opcodes.NEW) {
            walk.create(type, here);
        } else {
            mention(Type.getObjectType(type));
        }
    }

    @Override
    public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
        mention(Type.getType(descriptor));
    }

    @Override
    public void visitLdcInsn(Object value) {
        if (value instanceof Type type) {
            mention(type);
        }
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        walk.access(owner, name + "#" + descriptor, opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC, here);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        // Neither is declared anywhere as it is called: an array's clone, and a handle's invoke, which takes anything.
        if (owner.startsWith("[")
                || (owner.equals("java/lang/invoke/MethodHandle")
                        && List.of("invoke", "invokeExact").contains(name))) {
            return;
        }
        if (opcode == Opcodes.INVOKESTATIC || opcode == Opcodes.INVOKESPECIAL) {
            walk.call(owner, name + descriptor, opcode == Opcodes.INVOKESTATIC, here);
        } else {
            walk.callVirtually(owner, name + descriptor, here);
        }
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        walk.call(bootstrap.getOwner(), bootstrap.getName() + bootstrap.getDesc(), true, here);
    }

    private void mention(Type type) {
        Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
        if (element.getSort() == Type.OBJECT) {
            walk.mention(element.getInternalName(), here);
        }
    }
}
