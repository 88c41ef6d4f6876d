package dev.copra.checks.portability.library;

/** Stands for a library that was written with only the desktop in mind. */
public class Gadget {
    public static Object describe() {
        return deeper();
    }

    public Object identify() {
        return ProcessHandle.current();
    }

    public Object neverCalled() {
        return ModuleLayer.boot();
    }

    private static Object deeper() {
        return StackWalker.getInstance();
    }
}
