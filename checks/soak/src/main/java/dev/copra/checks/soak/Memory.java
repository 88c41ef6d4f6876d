package dev.copra.checks.soak;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.libffi.LibFFI.*;
import static org.lwjgl.system.linux.DynamicLinkLoader.*;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;
import org.lwjgl.system.Pointer;
import org.lwjgl.system.libffi.FFICIF;
import org.lwjgl.system.libffi.FFIType;

/** How many bytes this process holds. */
final class Memory {
    private static final long MALLINFO2 =
            Platform.get() == Platform.LINUX ? dlsym(dlopen((CharSequence) null, RTLD_LAZY), "mallinfo2") : NULL;

    // The fields of struct mallinfo2, each a size_t.
    private static final int FIELDS = 10;
    private static final int MAPPED_BYTES = 4;
    private static final int ARENA_BYTES_IN_USE = 7;

    private Memory() {}

    /** Collects the garbage, and returns what is left. */
    static long liveHeap() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .map(MemoryPoolMXBean::getCollectionUsage)
                .mapToLong(usage -> usage.getUsed())
                .sum();
    }

    /** Tells whether {@link #allocated} and {@link #resident} work, which takes Linux with glibc 2.33 or later. */
    static boolean canMeasureNative() {
        return MALLINFO2 != NULL;
    }

    /** Returns what malloc has given out and not had back, whether to LWJGL, a native library, the driver or the JVM. */
    static long allocated() {
        // The function returns a struct by value, which LWJGL can do only through libffi.
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer fields = stack.callocPointer(FIELDS + 1);
            for (int i = 0; i < FIELDS; i++) {
                fields.put(i, ffi_type_ulong);
            }
            FFIType struct = FFIType.calloc(stack).type(FFI_TYPE_STRUCT).elements(fields);
            FFICIF signature = FFICIF.calloc(stack);
            if (ffi_prep_cif(signature, FFI_DEFAULT_ABI, struct, null) != FFI_OK) {
                throw new IllegalStateException("libffi cannot call mallinfo2.");
            }
            ByteBuffer result = stack.calloc(Pointer.POINTER_SIZE, FIELDS * Pointer.POINTER_SIZE);
            ffi_call(signature, MALLINFO2, result, null);
            PointerBuffer figures = PointerBuffer.create(result);
            return figures.get(MAPPED_BYTES) + figures.get(ARENA_BYTES_IN_USE);
        }
    }

    /** Returns the private memory in RAM, which includes what bypasses malloc, such as stacks and compiled shaders. */
    static long resident() {
        try {
            String line = Files.readAllLines(Path.of("/proc/self/status")).stream()
                    .filter(each -> each.startsWith("RssAnon:"))
                    .findFirst()
                    .orElseThrow();
            return 1024 * Long.parseLong(line.replaceAll("\\D", ""));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
