package gargoyle.mould.internal.wood;

/** Nearly white, with faint rings, no coloured heart and many small knots. */
public final class Spruce extends Sawn {

  public Spruce() {
    super(new Species(0.45, 0.12, 0.001, 0.007, false, 0.0014));
  }
}
