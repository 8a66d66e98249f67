package gargoyle.mould.internal.wood;

/** Pale and knotty, with strong bands of amber late wood. */
public final class Pine extends Sawn {

  public Pine() {
    super(new Species(0.7, 0.2, 0.05, 0.012, false, 0.0012));
  }
}
