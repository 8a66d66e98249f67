package gargoyle.mould.internal.wood;

/** Honey to red-brown, with sharp dark bands of late wood. */
public final class Larch extends Sawn {

  public Larch() {
    super(new Species(0.85, 0.3, 0.09, 0.01, false, 0.001));
  }
}
