package gargoyle.flow.internal;

import gargoyle.api.microclimate.Absorption;
import gargoyle.api.solver.Run;
import java.util.concurrent.atomic.AtomicReference;

/** All that steers water and stays fixed while it is poured. */
record Setting(
    Flow.Parameters parameters,
    Run run,
    Fittings fittings,
    Wind wind,
    Smoothness smoothness,
    Crevices crevices,
    Relief relief,
    Lips lips,
    Landings landings,
    Drainage drainage,
    Absorption absorption) {

  static Setting of(
      Flow.Parameters parameters,
      Run run,
      Fittings fittings,
      Wind wind,
      float[] heights,
      Absorption absorption) {
    Smoothness smoothness = new Smoothness(run);
    Lips lips = new Lips(parameters, run);
    Landings landings = new Landings(run, lips, fittings);
    AtomicReference<Crevices> crevices = new AtomicReference<>();
    AtomicReference<Relief> relief = new AtomicReference<>();
    AtomicReference<Drainage> drainage = new AtomicReference<>();
    // A flood keeps only one thread busy.
    run.workers()
        .together(
            () ->
                drainage.set(
                    new Drainage(parameters, run, fittings, new Flood(run, fittings, landings))),
            () -> {
              crevices.set(new Crevices(run, smoothness, heights));
              relief.set(new Relief(parameters, run, crevices.get()));
            });
    return new Setting(
        parameters,
        run,
        fittings,
        wind,
        smoothness,
        crevices.get(),
        relief.get(),
        lips,
        landings,
        drainage.get(),
        absorption);
  }
}
