package gargoyle.mould.internal.wood;

/** Pine with the olive cast of a copper preservative. */
public final class TreatedPine extends Sawn {

  public TreatedPine() {
    super(new Species(0.7, 0.2, 0.05, 0.012, false, 0.0009));
  }
}
