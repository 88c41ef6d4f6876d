package dev.copra.android.check;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.codehaus.mojo.animal_sniffer.Clazz;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/**
 * The classes of a program and of Android together, named with slashes. A member is written as Animal Sniffer's signature
 * files have it: {@code indexOf(I)I} or {@code count#I}.
 */
final class Hierarchy {
    private final Map<String, ClassNode> program = new TreeMap<>();
    private final Map<String, Clazz> android;
    private final Map<String, Clazz> outlines = new HashMap<>();
    private final Map<String, List<String>> lineages = new HashMap<>();

    Hierarchy(Path programJar, int apiLevel) throws IOException {
        try (InputStream signature = Hierarchy.class.getResourceAsStream("/android-" + apiLevel + ".signature")) {
            android = SignatureChecker.loadClasses(Objects.requireNonNull(signature));
        }
        outlines.putAll(android);
        try (ZipFile jar = new ZipFile(programJar.toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().endsWith(".class")) {
                    try (InputStream in = jar.getInputStream(entry)) {
                        add(new ClassReader(in));
                    }
                }
            }
        }
    }

    Collection<ClassNode> programClasses() {
        return program.values();
    }

    /** Returns a class of the program, and null for one of Android's or one that is nowhere. */
    @Nullable
    ClassNode inProgram(String type) {
        return program.get(type);
    }

    boolean has(String type) {
        return outlines.containsKey(type);
    }

    /** Returns a type, its superclasses and then all their interfaces, which is the order in which members are found. */
    List<String> lineageOf(String type) {
        return lineages.computeIfAbsent(type, this::trace);
    }

    /** Returns the type that declares a member which another has or inherits, or null if there is no such member. */
    @Nullable
    String declarerOf(String type, String member) {
        return lineageOf(type).stream()
                .filter(candidate -> declares(candidate, member))
                .findFirst()
                .orElse(null);
    }

    boolean declares(String type, String member) {
        Clazz outline = outlines.get(type);
        return outline != null && outline.getSignatures().contains(member);
    }

    private void add(ClassReader file) {
        ClassNode type = new ClassNode();
        file.accept(type, ClassReader.SKIP_FRAMES);
        // A device loads its own class in preference to a library's copy, as of org.json.
        if (android.containsKey(type.name)) {
            return;
        }
        Set<String> members = new LinkedHashSet<>();
        type.methods.forEach(method -> members.add(method.name + method.desc));
        type.fields.forEach(field -> members.add(field.name + "#" + field.desc));
        program.put(type.name, type);
        outlines.put(type.name, new Clazz(type.name, members, type.superName, file.getInterfaces()));
    }

    private List<String> trace(String type) {
        List<String> lineage = new ArrayList<>();
        for (String next = type; next != null && !lineage.contains(next); ) {
            lineage.add(next);
            Clazz outline = outlines.get(next);
            next = outline == null ? null : outline.getSuperClass();
        }
        for (int i = 0; i < lineage.size(); i++) {
            Clazz outline = outlines.get(lineage.get(i));
            if (outline != null && outline.getSuperInterfaces() != null) {
                for (String inherited : outline.getSuperInterfaces()) {
                    if (!lineage.contains(inherited)) {
                        lineage.add(inherited);
                    }
                }
            }
        }
        return lineage;
    }
}
