package gargoyle.mould.internal.wood;

/** Light brown, with bands of open pores, broad rays and few knots. */
public final class Oak extends Sawn {

  public Oak() {
    super(new Species(0.45, 0.22, 0, 0.012, true, 0.0006));
  }
}
