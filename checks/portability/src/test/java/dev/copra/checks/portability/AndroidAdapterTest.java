package dev.copra.checks.portability;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * The Android adapter stays within API 26, apart from classes such as Api30, which are called only by methods that have
 * compared the device's level with the one in their name.
 */
class AndroidAdapterTest {
    private static final String NEWER_CALLS = "dev/copra/android/Api";

    @Test
    void onlyTheClassesForNewerLevelsGoBeyondAndroid8(@TempDir Path scratch) throws Exception {
        List<String> classes = new ArrayList<>(adapter());
        classes.addAll(ClassFiles.beside(Class.forName("dev.copra.math.Vec2")));
        classes.addAll(ClassFiles.beside(Class.forName("dev.copra.gl.internal.Gl")));

        assertThat(ClassFiles.lackingOnAndroid(classes, scratch))
                .isNotEmpty()
                .allMatch(problem -> problem.matches(".*dev.copra.android.Api\\d\\d\\b.*"));
    }

    @Test
    void eachCallToThoseFollowsACheckOfTheLevel() throws Exception {
        List<String> calls = new ArrayList<>();
        for (String name : adapter()) {
            if (!name.replace('.', '/').startsWith(NEWER_CALLS)) {
                new ClassReader(ClassFiles.read(name)).accept(new CallFinder(name, calls), 0);
            }
        }
        assertThat(calls).isNotEmpty().allMatch(call -> call.endsWith(" guarded"));
    }

    private static List<String> adapter() throws Exception {
        // This class needs nothing of Android's to load.
        return ClassFiles.beside(Class.forName("dev.copra.android.Samples"));
    }

    private static final class CallFinder extends ClassVisitor {
        private final String className;
        private final List<String> calls;

        CallFinder(String className, List<String> calls) {
            super(Opcodes.ASM9);
            this.className = className;
            this.calls = calls;
        }

        @Override
        public MethodVisitor visitMethod(int access, String method, String type, String signature, String[] thrown) {
            Set<String> checked = new LinkedHashSet<>();
            return new MethodVisitor(Opcodes.ASM9) {
                private boolean readLevel;

                @Override
                public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
                    readLevel = name.equals("SDK_INT");
                }

                @Override
                public void visitIntInsn(int opcode, int operand) {
                    if (readLevel) {
                        checked.add(NEWER_CALLS + operand);
                    }
                    readLevel = false;
                }

                @Override
                public void visitMethodInsn(
                        int opcode, String owner, String name, String descriptor, boolean isInterface) {
                    if (owner.startsWith(NEWER_CALLS)) {
                        calls.add(className + "." + method + " calls " + owner
                                + (checked.contains(owner) ? " guarded" : " unchecked"));
                    }
                }
            };
        }
    }
}
