package gargoyle.mould.internal.wood;

/** Red-brown and streaky, with narrow rings and small knots. */
public final class Cedar extends Sawn {

  public Cedar() {
    super(new Species(0.5, 0.45, 0.08, 0.009, false, 0.0008));
  }
}
