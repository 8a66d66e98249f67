package gargoyle.ui.editor;

import gargoyle.engine.sketch.Finding;
import gargoyle.model.Nodes;
import gargoyle.ui.edits.SurfaceEdits;
import gargoyle.ui.look.Icon;
import gargoyle.ui.session.Session;
import gargoyle.ui.session.Showing;
import gargoyle.ui.session.Tool;
import java.util.Optional;

/** The one line under the viewport: whatever the user most needs to know now. */
record Status(Icon icon, String text) {
  static Status of(Session session) {
    return hint(session.tool(), session)
        .or(() -> session.runs().task().map(task -> new Status(Icon.RUN, task.step() + "…")))
        .or(
            () ->
                Optional.of(session.message())
                    .filter(text -> !text.isEmpty())
                    .map(text -> new Status(Icon.INFO, text)))
        .or(() -> errors(session))
        .orElseGet(() -> results(session));
  }

  private static Optional<Status> hint(Tool tool, Session session) {
    if (tool instanceof Tool.Place place) {
      return Optional.of(
          new Status(
              Icon.PLACE,
              "Click a surface to place the " + Nodes.label(place.node()) + ". Esc cancels."));
    }
    if (tool instanceof Tool.AddProbe) {
      return Optional.of(
          new Status(Icon.PROBE, "Click a surface to put a probe there. Esc cancels."));
    }
    if (tool instanceof Tool.Pick) {
      String zone =
          SurfaceEdits.pickedZone(session)
              .map(each -> "“" + Nodes.name(each) + "”")
              .orElse("a new zone");
      return Optional.of(
          new Status(
              Icon.PICK, "Click faces for " + zone + ", or with Shift whole parts. Esc ends."));
    }
    return Optional.empty();
  }

  private static Optional<Status> errors(Session session) {
    return session.findings().stream()
        .filter(finding -> finding.severity() == Finding.Severity.ERROR)
        .findFirst()
        .map(first -> new Status(Icon.ERROR, first.text()));
  }

  private static String advice(Showing showing) {
    if (!showing.hasFilm()) {
      return "Drag to orbit, Shift+drag to pan, and scroll to zoom.";
    }
    if (showing.screened().isPresent()) {
      return "Space plays and pauses. Choose the look in the list above to move about again.";
    }
    return showing.showsFrame()
        ? "Space plays and pauses. Drag to orbit, Shift+drag to pan, and scroll to zoom."
        : "The frames belong to the look of the last year. Play returns to it.";
  }

  private static Status results(Session session) {
    if (session.runs().results().isEmpty()) {
      return new Status(
          Icon.INFO, "Press Draft (F6) for a quick answer, or Run (F5) for the full one.");
    }
    if (!session.isStale()) {
      return new Status(Icon.INFO, advice(session.showing()));
    }
    return new Status(
        Icon.WARNING,
        session.showing().isWeathered()
            ? "The scene has changed since these results. Run it again."
            : "The shape has changed since the last run, so it is shown as new. Run it again.");
  }
}
