package dev.copra.samples.taskboard.model;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** A board as bytes: a version, and then the records' fields in order. Dates are days since 1970. */
public final class BoardFormat {
    private static final int VERSION = 1;

    private BoardFormat() {}

    public static byte[] encode(Board board) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(bytes)) {
            out.writeInt(VERSION);
            out.writeInt(board.tasks().size());
            for (Task task : board.tasks()) {
                write(task, out);
            }
        } catch (IOException e) {
            throw new IllegalStateException("Writing to memory failed.", e);
        }
        return bytes.toByteArray();
    }

    /** @throws IOException if the bytes are not a whole board in this version of the format */
    public static Board decode(byte[] bytes) throws IOException {
        try (var in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            int version = in.readInt();
            if (version != VERSION) {
                throw new IOException("The board is in format " + version + ". Update Taskboard to read it.");
            }
            List<Task> tasks = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                tasks.add(readTask(in));
            }
            if (in.available() > 0) {
                throw new IOException("The board has " + in.available() + " bytes after its last task.");
            }
            return new Board(tasks);
        } catch (IllegalArgumentException e) {
            throw new IOException("The board holds a task that is not valid.", e);
        }
    }

    private static void write(Task task, DataOutputStream out) throws IOException {
        out.writeInt(task.id());
        writeText(task.title(), out);
        writeText(task.owner(), out);
        writeText(task.notes(), out);
        out.writeInt(task.checkpoints().size());
        for (Checkpoint checkpoint : task.checkpoints()) {
            write(checkpoint, out);
        }
        LocalDate completed = task.completed();
        out.writeBoolean(completed != null);
        if (completed != null) {
            writeDate(completed, out);
        }
    }

    private static Task readTask(DataInputStream in) throws IOException {
        int id = in.readInt();
        String title = readText(in);
        String owner = readText(in);
        String notes = readText(in);
        List<Checkpoint> checkpoints = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            checkpoints.add(readCheckpoint(in));
        }
        return new Task(id, title, owner, notes, checkpoints, in.readBoolean() ? readDate(in) : null);
    }

    private static void write(Checkpoint checkpoint, DataOutputStream out) throws IOException {
        writeText(checkpoint.name(), out);
        writeDate(checkpoint.due(), out);
        Feedback feedback = checkpoint.feedback();
        out.writeBoolean(feedback != null);
        if (feedback != null) {
            writeDate(feedback.posted(), out);
            writeText(feedback.outlook().name(), out);
            writeText(feedback.note(), out);
        }
    }

    private static Checkpoint readCheckpoint(DataInputStream in) throws IOException {
        String name = readText(in);
        LocalDate due = readDate(in);
        Feedback feedback = in.readBoolean()
                ? new Feedback(readDate(in), Feedback.Outlook.valueOf(readText(in)), readText(in))
                : null;
        return new Checkpoint(name, due, feedback);
    }

    /** Not {@code writeUTF}, which stops at 64 KB: one character, as a text field counts them, can have any length. */
    private static void writeText(String text, DataOutputStream out) throws IOException {
        byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
        out.writeInt(utf8.length);
        out.write(utf8);
    }

    private static String readText(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > in.available()) {
            throw new IOException("The board ends in the middle of a text.");
        }
        byte[] utf8 = new byte[length];
        in.readFully(utf8);
        return new String(utf8, StandardCharsets.UTF_8);
    }

    private static void writeDate(LocalDate date, DataOutputStream out) throws IOException {
        out.writeInt((int) date.toEpochDay());
    }

    private static LocalDate readDate(DataInputStream in) throws IOException {
        return LocalDate.ofEpochDay(in.readInt());
    }
}
