package dev.copra.physics;

import java.util.ArrayList;
import java.util.List;
import org.dyn4j.collision.manifold.ManifoldPoint;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** Keeps track of which shapes touch, and tells the game of the changes between steps, when it may do anything. */
final class ContactBook {
    final Listeners<Contact> beginListeners = new Listeners<>();
    final Listeners<Contact> endListeners = new Listeners<>();

    private final Simulation simulation;
    private final List<Meeting> meetings = new ArrayList<>();
    private final List<Meeting> spare = new ArrayList<>();
    private final Contact contact = new Contact();
    private long search;

    ContactBook(Simulation simulation) {
        this.simulation = simulation;
    }

    static @Nullable Meeting find(PhysicsShape a, PhysicsShape b) {
        List<Meeting> shorter = a.meetings.size() <= b.meetings.size() ? a.meetings : b.meetings;
        for (int i = 0; i < shorter.size(); i++) {
            Meeting meeting = shorter.get(i);
            if ((meeting.shapeA == a && meeting.shapeB == b) || (meeting.shapeA == b && meeting.shapeB == a)) {
                return meeting;
            }
        }
        return null;
    }

    void beginSearch() {
        search++;
    }

    /** Records two parts that overlap, and tells whether they are to push each other apart. */
    boolean record(PartPair pair) {
        PhysicsShape a = ((Part) pair.getFixture1()).owner;
        PhysicsShape b = ((Part) pair.getFixture2()).owner;
        List<ManifoldPoint> points = pair.getManifold().getPoints();
        Vector2 first = points.get(0).getPoint();
        Vector2 last = points.get(points.size() - 1).getPoint();
        double x = (first.x + last.x) / 2;
        double y = (first.y + last.y) / 2;
        Vector2 normal = pair.getManifold().getNormal();
        boolean solid = a.stops(b);
        double closingSpeed = Meeting.closingSpeed(pair.getBody1(), pair.getBody2(), x, y, normal.x, normal.y);
        if (solid && pair.letsThrough(simulation, search, closingSpeed)) {
            return false;
        }
        Meeting meeting = meet(a, b);
        meeting.locate(a, x, y, normal.x, normal.y);
        if (!solid || meeting.ignored) {
            return false;
        }
        a.body().footing.offer(simulation, b, meeting, normal.x, normal.y);
        b.body().footing.offer(simulation, a, meeting, -normal.x, -normal.y);
        return true;
    }

    /** Notes that two shapes touch in this search. */
    Meeting meet(PhysicsShape a, PhysicsShape b) {
        Meeting meeting = find(a, b);
        if (meeting == null) {
            meeting = spare.isEmpty() ? new Meeting() : spare.remove(spare.size() - 1);
            meeting.open(a, b);
            meetings.add(meeting);
            if (a.stops(b)) {
                wake(meeting);
            }
        }
        meeting.search = search;
        return meeting;
    }

    void endSearch() {
        for (int i = 0; i < meetings.size(); i++) {
            Meeting meeting = meetings.get(i);
            if (meeting.search != search && !meeting.ended) {
                meeting.end();
            }
        }
    }

    /** Ends the meetings of a shape that is leaving the world. */
    void forget(PhysicsShape shape) {
        while (!shape.meetings.isEmpty()) {
            Meeting meeting = shape.meetings.get(shape.meetings.size() - 1);
            Footing footing = meeting.otherThan(shape.body()).footing;
            if (footing.ground == shape) {
                footing.ground = null;
            }
            wake(meeting);
            meeting.broken = true;
            meeting.end();
        }
        simulation.stale = true;
    }

    void wakeAround(PhysicsBody body) {
        for (int i = 0; i < body.shapes.size(); i++) {
            List<Meeting> around = body.shapes.get(i).meetings;
            for (int j = 0; j < around.size(); j++) {
                wake(around.get(j));
            }
        }
    }

    /** Tells whether {@link #deliver} will run any of the game's code. */
    boolean hasNews() {
        boolean worldListens = !beginListeners.isEmpty() || !endListeners.isEmpty();
        for (int i = 0; i < meetings.size(); i++) {
            Meeting meeting = meetings.get(i);
            if ((!meeting.announced || meeting.ended)
                    && ((worldListens && meeting.reported) || meeting.bodyA.listens() || meeting.bodyB.listens())) {
                return true;
            }
        }
        return false;
    }

    /** Tells the listeners. Nothing that they can do adds to the list of meetings, or takes from it. */
    void deliver() {
        for (int i = 0; i < meetings.size(); i++) {
            Meeting meeting = meetings.get(i);
            if (!meeting.announced && !meeting.broken && isPresent(meeting.shapeA) && isPresent(meeting.shapeB)) {
                meeting.announced = true;
                tell(meeting, meeting.bodyA.beginListeners, meeting.bodyB.beginListeners, beginListeners);
                simulation.stale |= meeting.ignored;
            }
        }
        int kept = 0;
        for (int i = 0; i < meetings.size(); i++) {
            Meeting meeting = meetings.get(i);
            if (!meeting.ended) {
                meetings.set(kept++, meeting);
                continue;
            }
            if (meeting.announced) {
                tell(meeting, meeting.bodyA.endListeners, meeting.bodyB.endListeners, endListeners);
            }
            meeting.clear();
            spare.add(meeting);
        }
        while (meetings.size() > kept) {
            meetings.remove(meetings.size() - 1);
        }
    }

    /** Both bodies hear, even if the first removes itself: the enemy must learn of the bullet that hit it. */
    private void tell(Meeting meeting, Listeners<Contact> ofA, Listeners<Contact> ofB, Listeners<Contact> ofWorld) {
        ofA.call(contact.show(meeting, false));
        ofB.call(contact.show(meeting, true));
        if (meeting.reported) {
            ofWorld.call(contact.show(meeting, false));
        }
        contact.show(null, false);
    }

    private static boolean isPresent(PhysicsShape shape) {
        return shape.body != null && shape.body.binding != null && shape.body.isEnabled();
    }

    private static void wake(Meeting meeting) {
        meeting.bodyA.rigid.wake();
        meeting.bodyB.rigid.wake();
    }
}
