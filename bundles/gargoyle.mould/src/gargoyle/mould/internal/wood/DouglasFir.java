package gargoyle.mould.internal.wood;

/** Salmon pink, with wide rings and few, large knots. */
public final class DouglasFir extends Sawn {

  public DouglasFir() {
    super(new Species(0.8, 0.25, 0.1, 0.014, false, 0.001));
  }
}
