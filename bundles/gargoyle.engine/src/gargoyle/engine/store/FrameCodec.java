package gargoyle.engine.store;

import gargoyle.api.InputException;
import gargoyle.api.shape.Shape;
import gargoyle.api.solver.Animator;
import gargoyle.api.solver.Solver;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Kind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** The stored form of one frame: each shape's own bytes, under its solver's id and version. */
public final class FrameCodec {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final DataOutputStream out = new DataOutputStream(new DeflaterOutputStream(bytes));

  /** Adds a shape to the frame. The stream is in memory, so any failure is the solver's. */
  public synchronized void add(Contribution solver, Shape shape) {
    try {
      ByteArrayOutputStream own = new ByteArrayOutputStream();
      shape.write(new DataOutputStream(own));
      out.writeUTF(solver.id());
      out.writeInt(solver.version());
      out.writeInt(own.size());
      own.writeTo(out);
    } catch (IOException failed) {
      throw solver.failure(failed);
    }
  }

  /** Ends the frame. */
  public synchronized byte[] finish() {
    try (out) {
      out.writeUTF("");
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return bytes.toByteArray();
  }

  /** The shapes of a frame. The whole is unpacked first, so no solver reads damaged bytes. */
  public static List<Shape> read(InputStream packed, Catalogue catalogue) throws IOException {
    DataInputStream in;
    try (InputStream unpacked = new InflaterInputStream(packed)) {
      in = new DataInputStream(new ByteArrayInputStream(unpacked.readAllBytes()));
    }
    List<Shape> shapes = new ArrayList<>();
    for (String id = in.readUTF(); !id.isEmpty(); id = in.readUTF()) {
      int version = in.readInt();
      byte[] own = in.readNBytes(in.readInt());
      catalogue.find(Kind.SOLVER, id).ifPresent(solver -> shapes.add(shape(solver, version, own)));
    }
    return List.copyOf(shapes);
  }

  /** The shapes of a frame that has never left memory. */
  public static List<Shape> read(byte[] frame, Catalogue catalogue) {
    try {
      return read(new ByteArrayInputStream(frame), catalogue);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /** The solver that made a shape which has been read. */
  public static Contribution maker(Shape shape) {
    return ((GuardedShape) shape).owner();
  }

  private static Shape shape(Contribution solver, int version, byte[] own) {
    if (version > solver.version()) {
      throw new InputException(
          "These results hold shapes from version %s of the solver \"%s\", and version %s is installed."
              .formatted(version, solver.id(), solver.version()),
          "Install a newer " + solver.bundle() + ", or run the scene again.");
    }
    if (!(solver.<Solver<Record>>create() instanceof Animator<Record> animator)) {
      throw solver.failure("no longer reads the shapes that it once made");
    }
    DataInput in = new DataInputStream(new ByteArrayInputStream(own));
    return solver.guard(
        () -> {
          try {
            return new GuardedShape(animator.read(in, version), solver);
          } catch (IOException failed) {
            throw solver.failure(failed);
          }
        });
  }
}
