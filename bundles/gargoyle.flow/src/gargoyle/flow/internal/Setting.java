package gargoyle.flow.internal;

import gargoyle.api.microclimate.Absorption;
import gargoyle.api.solver.Run;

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
    Crevices crevices = new Crevices(run, smoothness, heights);
    Relief relief = new Relief(parameters, run, crevices);
    Lips lips = new Lips(parameters, run, relief);
    Landings landings = new Landings(run, lips, fittings);
    Drainage drainage = new Drainage(parameters, run, fittings, new Flood(run, fittings, landings));
    return new Setting(
        parameters,
        run,
        fittings,
        wind,
        smoothness,
        crevices,
        relief,
        lips,
        landings,
        drainage,
        absorption);
  }
}
