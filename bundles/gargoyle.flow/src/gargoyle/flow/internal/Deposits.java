package gargoyle.flow.internal;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.material.MaterialProperties;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Step;
import gargoyle.api.solver.Wiring;
import gargoyle.geometry.PackedArrays;
import gargoyle.geometry.Workers;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** All that water carries in one run. No substance affects another, so they move side by side. */
final class Deposits {

  /** One substance, and its grams since the start. */
  private static final class Account {
    private final Substance substance;
    private final Supply supply;
    private Transport transport;
    private float[] restored = new float[0];
    private double laid;
    private double removed;
    private double lying;

    Account(Substance substance, Supply supply) {
      this.substance = substance;
      this.supply = supply;
    }

    float[] ingrained() {
      return transport == null ? restored : transport.ingrainedByTexel();
    }

    /** What cleaning took is what lay there after the last step, less what still does. */
    void clean(double[] ages) {
      double left = transport.clean(material -> ages[material] == 0);
      removed += lying - left;
      lying = left;
    }

    void sweep(double[] ages) {
      Transport.Ledger ledger = transport.sweep(ages);
      laid += ledger.laid();
      removed += ledger.removed();
      lying = ledger.lying();
    }

    void save(DataOutput out, Workers workers) throws IOException {
      out.writeDouble(laid);
      out.writeDouble(removed);
      PackedArrays.write(out, ingrained(), workers);
    }

    void restore(DataInput in) throws IOException {
      laid = in.readDouble();
      removed = in.readDouble();
      lying = laid - removed;
      restored = PackedArrays.readFloats(in);
    }
  }

  private final Flow.Parameters parameters;
  private final Run run;
  private final int materials;

  /** Dirt is the first. */
  private final List<Account> accounts;

  Deposits(Flow.Parameters parameters, Run run) {
    this.parameters = parameters;
    this.run = run;
    List<Shedding> shedding = run.properties(Shedding.class);
    materials = shedding.size();
    accounts =
        Substance.all(parameters, shedding).stream()
            .map(substance -> new Account(substance, new Supply(parameters, run, substance)))
            .toList();
    run.assume(
        "The rates at which dirt settles, lifts and sticks are estimates. Trust where the stains"
            + " are and which are worst, and not how dark they are in a given year.");
  }

  /**
   * Adds the layers of a scene's substances. Their sources are read a step late, so that a solver
   * that feeds one may itself read the runoff.
   */
  static Wiring wire(Wiring water, Flow.Parameters parameters, MaterialProperties materials) {
    Wiring wiring = water;
    for (Substance substance : Substance.all(parameters, materials.of(Shedding.class))) {
      wiring = wiring.writes(substance.layer()).readsPrevious(substance.source());
    }
    return wiring;
  }

  /** Takes up new paths and water, before the step in which they first apply. */
  void follow(Catchment catchment, Washing washing, Step step) {
    for (Account account : accounts) {
      Substance substance = account.substance;
      MutableLayer layer = step.write(substance.layer());
      if (step.elapsed() == 0 && account.supply.hasCoat()) {
        account.laid = account.supply.coat(layer);
      }
      account.transport =
          new Transport(
              run,
              catchment,
              new Rates(
                  run,
                  catchment,
                  washing,
                  substance,
                  account.supply,
                  step.find(substance.source()).isPresent()),
              parameters.grip(),
              layer,
              substance.isDirt() || step.find(substance.source()).isPresent(),
              account.ingrained());
      account.restored = new float[0];
    }
  }

  void advance(Step step) {
    double[] ages = new double[materials];
    Arrays.setAll(ages, material -> step.age(CommonLayers.DIRT, material));
    if (step.elapsed() > 0 && Arrays.stream(ages).anyMatch(age -> age == 0)) {
      run.workers().ranges(accounts.size(), 1, (index, end) -> accounts.get(index).clean(ages));
    }
    List<Account> moving = accounts.stream().filter(each -> !each.transport.isIdle()).toList();
    for (Account account : moving) {
      account.transport.load(step.find(account.substance.source()), step.years());
    }
    run.workers().ranges(moving.size(), 1, (index, end) -> moving.get(index).sweep(ages));
    double worst = 0;
    for (Account account : moving) {
      account.transport.store(step.write(account.substance.layer()));
      if (account.laid > 0) {
        worst = Math.max(worst, Math.abs(1 - (account.removed + account.lying) / account.laid));
      }
      step.metric("flow.laid." + account.substance.name(), account.laid);
      step.metric("flow.removed." + account.substance.name(), account.removed);
    }
    step.metric("flow.deposit-error", worst);
  }

  /** A checkpoint may end after the dirt, or after all of these. */
  void save(DataOutput out) throws IOException {
    accounts.get(0).save(out, run.workers());
    out.writeInt(accounts.size() - 1);
    for (Account account : accounts.subList(1, accounts.size())) {
      out.writeUTF(account.substance.name());
      account.save(out, run.workers());
    }
  }

  /** A substance that the checkpoint lacks starts from nothing. */
  void restore(DataInput in) throws IOException {
    accounts.get(0).restore(in);
    for (int left = others(in); left > 0; left--) {
      account(in.readUTF()).restore(in);
    }
  }

  /** What lies on the surface comes last in a checkpoint, which may end before it. */
  void saveLying(DataOutput out) throws IOException {
    for (Account account : accounts) {
      out.writeUTF(account.substance.name());
      out.writeDouble(account.lying);
    }
    out.writeUTF("");
  }

  void restoreLying(DataInput in) throws IOException {
    for (String name = nextName(in); !name.isEmpty(); name = nextName(in)) {
      account(name).lying = in.readDouble();
    }
  }

  private static String nextName(DataInput in) throws IOException {
    try {
      return in.readUTF();
    } catch (EOFException older) {
      return "";
    }
  }

  private Account account(String name) throws IOException {
    return accounts.stream()
        .filter(account -> account.substance.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new IOException("The checkpoint has another deposit, " + name));
  }

  private static int others(DataInput in) throws IOException {
    try {
      return in.readInt();
    } catch (EOFException onlyDirt) {
      return 0;
    }
  }
}
