package gargoyle.droplets.internal.field;

import gargoyle.geometry.Vec3;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A metaball in its place. Its stored form has the place in full, and the rest to seven digits. */
public record Bead(Blob blob, Seat seat) {

  /** The same bead, larger or smaller about its foot. */
  public Bead scaled(double factor) {
    return new Bead(blob.scaled(factor), seat);
  }

  /** The same bead with nothing beneath the surface. */
  Bead trimmed() {
    return new Bead(blob, new Seat(seat.foot(), seat.normal(), seat.uphill(), 0));
  }

  void write(DataOutput out) throws IOException {
    Form form = blob.form();
    Thinning thinning = form.thinning();
    seat.foot().write(out);
    Stored.write(seat.normal(), out);
    Stored.write(seat.uphill(), out);
    Stored.write(out, seat.sink(), form.sunk());
    Stored.write(out, thinning.first(), thinning.second(), thinning.third(), thinning.floor());
    Stored.write(out, form.friction(), form.warp().taper(), form.warp().bow(), form.warp().arch());
    form.outline().write(out);
    Stored.write(blob.units(), out);
    Stored.write(out, blob.weight());
  }

  static Bead read(DataInput in) throws IOException {
    Seat seat = new Seat(Vec3.read(in), Stored.read(in), Stored.read(in), in.readFloat());
    Form form =
        new Form(
            in.readFloat(),
            new Thinning(in.readFloat(), in.readFloat(), in.readFloat(), in.readFloat()),
            in.readFloat(),
            new Warp(in.readFloat(), in.readFloat(), in.readFloat()),
            Outline.read(in));
    Vec3 units = Stored.read(in);
    return new Bead(new Blob(form, units, in.readFloat()), seat);
  }
}
