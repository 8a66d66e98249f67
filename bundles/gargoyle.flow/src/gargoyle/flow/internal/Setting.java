package gargoyle.flow.internal;

import gargoyle.api.solver.Run;

/** All that steers water and stays fixed for a run. */
record Setting(
    Flow.Parameters parameters,
    Run run,
    Fittings fittings,
    Wind wind,
    Relief relief,
    Lips lips,
    Landings landings,
    Drainage drainage) {

  static Setting of(Flow.Parameters parameters, Run run, Fittings fittings, Wind wind) {
    Relief relief = new Relief(parameters, run);
    Lips lips = new Lips(parameters, run, relief);
    Landings landings = new Landings(run, lips, fittings);
    Drainage drainage = new Drainage(parameters, run, fittings, new Flood(run, fittings, landings));
    return new Setting(parameters, run, fittings, wind, relief, lips, landings, drainage);
  }
}
