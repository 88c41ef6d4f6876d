package dev.copra.android.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Follows a desugared program from where it starts, and notes each use of something that is in neither the program nor
 * Android. A virtual call is taken to reach every fitting class of which the code that was reached makes an object.
 */
final class Walk {
    private static final String UNPORTABLE = "Ldev/copra/app/Unportable;";
    private static final String INITIALISER = "<clinit>()V";

    private record Body(ClassNode type, MethodNode method) {}

    private record VirtualCall(String member, Use site) {}

    private final Hierarchy hierarchy;
    private final Set<Use> lacking = new LinkedHashSet<>();
    private final Set<Use> links = new LinkedHashSet<>();
    private final Set<String> reached = new HashSet<>();
    private final Queue<Body> unscanned = new ArrayDeque<>();
    private final Set<String> loaded = new HashSet<>();
    private final Set<String> created = new HashSet<>();

    // Both by the program's type that a call names.
    private final Map<String, List<ClassNode>> receivers = new HashMap<>();
    private final Map<String, List<VirtualCall>> virtualCalls = new HashMap<>();

    Walk(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    /** Starts where Android makes an object of a class, with the constructor that takes nothing. */
    void startWith(String type) {
        Use android = new Use("", "", "", 0);
        create(type, android);
        call(type, "<init>()V", false, android);
        scan();
    }

    void startEverywhere() {
        for (ClassNode type : hierarchy.programClasses()) {
            load(type.name, new Use("", "", "", 0));
            type.methods.forEach(method -> reach(type, method));
        }
        scan();
    }

    /** Returns the uses of what is nowhere. */
    Set<Use> lacking() {
        return lacking;
    }

    /** Returns the uses by which each method was reached. */
    Set<Use> links() {
        return links;
    }

    /** Returns whether the type exists. */
    boolean mention(String type, Use site) {
        if (!hierarchy.has(type)) {
            lacking.add(site.of(type.replace('/', '.')));
        }
        return hierarchy.has(type);
    }

    void create(String name, Use site) {
        ClassNode type = hierarchy.inProgram(name);
        if (!mention(name, site) || type == null) {
            return;
        }
        load(name, site);
        links.add(site.of(making(type).method()));
        if (!created.add(name)) {
            return;
        }
        for (String supertype : hierarchy.lineageOf(name)) {
            if (hierarchy.inProgram(supertype) != null) {
                receivers.computeIfAbsent(supertype, key -> new ArrayList<>()).add(type);
                virtualCalls.getOrDefault(supertype, List.of()).forEach(call -> dispatch(type, call));
            }
        }
        overridesOfAndroid(type).forEach(member -> dispatch(type, new VirtualCall(member, making(type))));
    }

    void access(String owner, String field, boolean isStatic, Use site) {
        if (require(owner, field, site) && isStatic) {
            load(String.valueOf(hierarchy.declarerOf(owner, field)), site);
        }
    }

    void call(String owner, String member, boolean isStatic, Use site) {
        if (require(owner, member, site)) {
            for (Body body : bodiesOf(owner, member)) {
                if (isStatic) {
                    load(body.type().name, site);
                }
                reach(body, site);
            }
        }
    }

    /** A call through one of Android's types leads nowhere new, since what overrides their methods is reached anyway. */
    void callVirtually(String owner, String member, Use site) {
        if (require(owner, member, site) && hierarchy.inProgram(owner) != null) {
            VirtualCall call = new VirtualCall(member, site);
            virtualCalls.computeIfAbsent(owner, key -> new ArrayList<>()).add(call);
            receivers.getOrDefault(owner, List.of()).forEach(type -> dispatch(type, call));
        }
    }

    static String nameOf(String type, String member) {
        int nameEnd = member.indexOf('#');
        return type.replace('/', '.') + "." + (nameEnd < 0 ? member : member.substring(0, nameEnd));
    }

    /** True of the classes that D8 makes of lambdas, of method references and of what it backports. */
    static boolean isGenerated(ClassNode type) {
        return (type.access & Opcodes.ACC_SYNTHETIC) != 0;
    }

    private void scan() {
        for (Body body = unscanned.poll(); body != null; body = unscanned.poll()) {
            body.method().accept(new MethodScan(this, body.type(), body.method()));
        }
    }

    /** Returns whether a member exists. One that does not is named after the class that was to hand it down. */
    private boolean require(String owner, String member, Use site) {
        if (!mention(owner, site)) {
            return false;
        }
        boolean exists = member.startsWith("<init>")
                ? hierarchy.declares(owner, member)
                : hierarchy.declarerOf(owner, member) != null;
        if (!exists) {
            String lacker = hierarchy.lineageOf(owner).stream()
                    .filter(type -> hierarchy.inProgram(type) == null && !type.equals("java/lang/Object"))
                    .findFirst()
                    .orElse(owner);
            lacking.add(site.of(nameOf(lacker, member)));
        }
        return exists;
    }

    private void load(String name, Use site) {
        ClassNode type = hierarchy.inProgram(name);
        if (type == null) {
            return;
        }
        Use loading = new Use("", nameOf(name, INITIALISER), "", 0);
        links.add(site.of(loading.method()));
        if (loaded.add(name)) {
            Stream.concat(Stream.of(type.superName), type.interfaces.stream())
                    .filter(supertype -> mention(supertype, loading))
                    .forEach(supertype -> load(supertype, loading));
            declaredIn(type, INITIALISER).forEach(body -> reach(type, body.method()));
        }
    }

    /** Whoever makes an object answers for its methods too, and alone for a lambda's, whose caller may be anyone. */
    private void dispatch(ClassNode receiver, VirtualCall call) {
        for (Body body : bodiesOf(receiver.name, call.member())) {
            reach(body, making(receiver));
            if (!isGenerated(receiver)) {
                reach(body, call.site());
            }
        }
    }

    private static Use making(ClassNode type) {
        return new Use("", nameOf(type.name, "<new>()V"), "", 0);
    }

    private List<String> overridesOfAndroid(ClassNode type) {
        List<String> members = new ArrayList<>();
        List<String> ofAndroid = new ArrayList<>();
        for (String name : hierarchy.lineageOf(type.name)) {
            ClassNode own = hierarchy.inProgram(name);
            if (own == null) {
                ofAndroid.add(name);
            } else {
                own.methods.stream()
                        .filter(method -> !method.name.startsWith("<") && (method.access & Opcodes.ACC_STATIC) == 0)
                        .forEach(method -> members.add(method.name + method.desc));
            }
        }
        members.removeIf(member -> ofAndroid.stream().noneMatch(name -> hierarchy.declares(name, member)));
        return members;
    }

    /** Returns the program's code that a type has for a method: the nearest class's, or else its interfaces'. */
    private List<Body> bodiesOf(String type, String member) {
        List<Body> bodies = new ArrayList<>();
        for (String name : hierarchy.lineageOf(type)) {
            ClassNode own = hierarchy.inProgram(name);
            if (own != null && hierarchy.declares(name, member)) {
                bodies.addAll(declaredIn(own, member));
                if ((own.access & Opcodes.ACC_INTERFACE) == 0 || name.equals(type)) {
                    break;
                }
            }
        }
        return bodies;
    }

    private static List<Body> declaredIn(ClassNode type, String member) {
        return type.methods.stream()
                .filter(method -> member.startsWith(method.name) && member.equals(method.name + method.desc))
                .map(method -> new Body(type, method))
                .toList();
    }

    private void reach(Body body, Use site) {
        links.add(site.of(nameOf(body.type().name, body.method().name + body.method().desc)));
        reach(body.type(), body.method());
    }

    private void reach(ClassNode type, MethodNode method) {
        boolean isExcused = method.visibleAnnotations != null
                && method.visibleAnnotations.stream().anyMatch(annotation -> annotation.desc.equals(UNPORTABLE));
        if (!isExcused && reached.add(type.name + "." + method.name + method.desc)) {
            unscanned.add(new Body(type, method));
        }
    }
}
