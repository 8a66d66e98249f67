package gargoyle.geometry.surface;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.RayCaster;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The steps from a mesh to a surface: weld, find the outside, chart, lay texels and link them. */
final class SurfaceBuilder {

  private static final int UNLINKED = Integer.MIN_VALUE;

  /** Charts may hold this many cells for each texel of the limit, since few are full. */
  private static final int CELLS_PER_TEXEL = 6;

  private static final int MOST_TRIES = 4;

  private final Mesh mesh;
  private final IntFunction<Detail> details;
  private final Workers workers;
  private final Soup soup;
  private final RayCaster caster;
  private final Adjacency adjacency;
  private final Sky sky;
  private final Outside outside;
  private final Normals normals;

  /** Of every texel, to keep within a cap. */
  private double enlargement = 1;

  SurfaceBuilder(Mesh mesh, IntFunction<Detail> details, Workers workers) {
    this.mesh = mesh;
    this.details = details;
    this.workers = workers;
    soup = Soup.weld(mesh, details, workers);
    workers.checkCancelled();
    AtomicReference<RayCaster> tree = new AtomicReference<>();
    AtomicReference<Connections> edges = new AtomicReference<>();
    workers.together(
        () -> tree.set(soup.caster(workers::checkCancelled)),
        () -> edges.set(Connections.of(soup, workers::checkCancelled)));
    caster = tree.get();
    adjacency = edges.get().adjacency();
    workers.checkCancelled();
    sky = new Sky(soup, caster);
    outside = new Outside(soup, edges.get(), sky, this::isWeathered, workers);
    workers.checkCancelled();
    normals = Normals.smooth(mesh, soup, adjacency, outside::reaches, workers);
    workers.checkCancelled();
  }

  Surface build(Resolution resolution) {
    double base = resolution.size() > 0 ? resolution.size() : sizeFor(resolution.budget());
    if (resolution.cap() > 0) {
      enlargement = Math.max(1, Math.sqrt(expectedTexels(base) / resolution.cap()));
    }
    if (resolution.size() > 0) {
      return build(base, resolution.limit());
    }
    // Hollow charts, as of a long fence, take more room than their area says. A budget gives way.
    for (int tries = 1; ; tries++) {
      try {
        return build(base, resolution.limit());
      } catch (TooManyTexelsException tooMany) {
        if (tries == MOST_TRIES) {
          throw tooMany;
        }
        base *= 2;
      }
    }
  }

  private double expectedTexels(double base) {
    return weatheredSides()
        .mapToDouble(side -> exposedArea(side) / Math.pow(size(side, base), 2))
        .sum();
  }

  private Surface build(double base, int limit) {
    double expected = expectedTexels(base);
    if (expected > limit) {
      throw new TooManyTexelsException((long) expected, base);
    }
    workers.checkCancelled();
    PlanarPatches planes = new PlanarPatches(mesh, soup, adjacency, sizes(base, true));
    double[] curved = sizes(base, false);
    List<Patch> patches = new ArrayList<>(Facets.sift(soup, adjacency, planes.patches(), curved));
    workers.checkCancelled();
    patches.addAll(new CurvedPatches(soup, adjacency, normals, curved).patches());
    workers.checkCancelled();
    List<Sheet> sheets = sheets(patches, limit, base);
    int[] ranks = new int[soup.sides()];
    int[] chartOf = new int[soup.sides()];
    Arrays.setAll(chartOf, side -> outside.reaches(side) ? Skin.BARE : Skin.HIDDEN);
    for (int chart = 0; chart < sheets.size(); chart++) {
      for (int side : sheets.get(chart).patch().sides()) {
        chartOf[side] = chart;
        ranks[side] = curved[side] == 0 && sheets.get(chart).overlaps() ? planes.ranks()[side] : 0;
      }
    }
    return lay(sheets, new Skin(soup, normals, chartOf, ranks), base, limit);
  }

  private boolean isWeathered(int triangle) {
    return details.apply(soup.sources()[triangle]).weathered();
  }

  private IntStream weatheredSides() {
    return IntStream.range(0, soup.sides()).filter(s -> outside.reaches(s) && isWeathered(s >> 1));
  }

  /** Large parts of planes lie buried in other parts, but little of a curved surface does. */
  private double exposedArea(int side) {
    return normals.isFlat(side) ? outside.exposedArea(side) : soup.area(side >> 1);
  }

  private double size(int side, double base) {
    return enlargement * details.apply(soup.sources()[side >> 1]).texelSize(base);
  }

  /** The base size, to two figures, that spends what the fixed sizes leave of a budget. */
  private double sizeFor(int budget) {
    double fixed = 0;
    double scaled = 0;
    for (int side : weatheredSides().toArray()) {
      double texels = exposedArea(side) / Math.pow(size(side, 1), 2);
      boolean absolute = details.apply(soup.sources()[side >> 1]).size() > 0;
      fixed += absolute ? texels : 0;
      scaled += absolute ? 0 : texels;
    }
    double size = scaled > 0 ? Math.sqrt(scaled / Math.max(budget / 4.0, budget - fixed)) : 1;
    return BigDecimal.valueOf(size).round(new MathContext(2)).doubleValue();
  }

  private double[] sizes(double base, boolean planar) {
    double[] sizes = new double[soup.sides()];
    weatheredSides().filter(s -> isPlanar(s) == planar).forEach(s -> sizes[s] = size(s, base));
    return sizes;
  }

  private boolean isPlanar(int side) {
    return normals.isPlanar(soup, adjacency, side);
  }

  /** The sheets, largest first so that threads finish together. */
  private List<Sheet> sheets(List<Patch> patches, int limit, double base) {
    Chart[] charts = new Chart[patches.size()];
    workers.ranges(charts.length, 1, (i, end) -> charts[i] = Chart.around(soup, patches.get(i)));
    checkCells(Arrays.stream(charts).mapToDouble(Chart::cells).sum(), limit, base);
    List<List<Sheet>> made = new ArrayList<>(Collections.nCopies(patches.size(), List.of()));
    workers.ranges(patches.size(), 1, (i, end) -> made.set(i, sheets(patches.get(i), charts[i])));
    return made.stream()
        .flatMap(List::stream)
        .sorted(Comparator.comparingInt(sheet -> -sheet.cells()))
        .toList();
  }

  private static void checkCells(double cells, int limit, double base) {
    if (cells > Math.min(Integer.MAX_VALUE / 4.0, 1.0 * CELLS_PER_TEXEL * limit)) {
      throw new TooManyTexelsException((long) cells, base);
    }
  }

  private List<Sheet> sheets(Patch patch, Chart chart) {
    Sheet sheet = new Sheet(soup, patch, chart, workers);
    if (!sheet.hidesItself()) {
      return List.of(sheet);
    }
    return CurvedPatches.halves(soup, patch).stream()
        .flatMap(h -> sheets(h, Chart.around(soup, h)).stream())
        .toList();
  }

  private Surface lay(List<Sheet> sheets, Skin skin, double base, int limit) {
    Burial burial = new Burial(soup, caster, sky, skin.chartOf(), workers);
    BitSet[] open = new BitSet[sheets.size()];
    workers.ranges(open.length, 1, (chart, end) -> open[chart] = burial.dig(sheets.get(chart)));
    Atlas atlas =
        Atlas.pack(
            sheets.stream().map(Sheet::chart).toList(), pixels -> checkCells(pixels, limit, base));
    int[] firsts = new int[open.length + 1];
    int count = 0;
    for (int chart = 0; chart < open.length; chart++) {
      Sheet sheet = sheets.get(chart);
      for (int cell = 0; cell < sheet.cells(); cell++) {
        if (sheet.side(cell) >= 0) {
          atlas.pixels()[pixel(atlas, chart, cell)] = count++;
        }
      }
      firsts[chart + 1] = count;
    }
    if (count > limit) {
      throw new TooManyTexelsException(count, base);
    }
    Texels texels = Texels.allocate(count);
    Arrays.fill(texels.links(), UNLINKED);
    workers.ranges(
        open.length,
        1,
        (chart, end) -> {
          describe(sheets.get(chart), atlas, chart, texels);
          linkWithin(open[chart], atlas, chart, texels.links());
          workers.checkCancelled();
          Margins.spread(atlas, chart);
        });
    Surface surface = new Surface(mesh, skin, caster, atlas, texels, enlargement * base);
    linkAcross(surface, texels.links());
    workers.ranges(
        open.length,
        1,
        (chart, end) ->
            IntStream.range(firsts[chart], firsts[end])
                .forEach(texel -> Margins.continueAcross(surface, texel)));
    return surface;
  }

  private static int pixel(Atlas atlas, int chart, int cell) {
    int rows = atlas.chart(chart).rows();
    return atlas.pixel(chart, cell / rows, cell % rows);
  }

  private void describe(Sheet sheet, Atlas atlas, int chart, Texels texels) {
    for (int cell = 0; cell < sheet.cells(); cell++) {
      workers.checkCancelled();
      int side = sheet.side(cell);
      if (side >= 0) {
        int pixel = pixel(atlas, chart, cell);
        int texel = atlas.pixels()[pixel];
        Vec3 position = sheet.position(cell);
        Vec3 normal =
            sheet.chart().planar() ? sheet.patch().normal() : normals.at(soup, side, position);
        texels.x()[texel] = (float) position.x();
        texels.y()[texel] = (float) position.y();
        texels.z()[texel] = (float) position.z();
        texels.nx()[texel] = (float) normal.x();
        texels.ny()[texel] = (float) normal.y();
        texels.nz()[texel] = (float) normal.z();
        texels.areas()[texel] = sheet.area(cell);
        texels.sides()[texel] = side;
        texels.pixels()[texel] = pixel;
      }
    }
  }

  private static void linkWithin(BitSet open, Atlas atlas, int chart, int[] links) {
    for (int way = open.nextSetBit(0); way >= 0; way = open.nextSetBit(way + 1)) {
      int direction = way % 2;
      int pixel = pixel(atlas, chart, way / 2);
      int from = atlas.pixels()[pixel];
      int to = atlas.pixels()[pixel + (direction == 0 ? atlas.height() : 1)];
      if (from >= 0) {
        links[Surface.DIRECTIONS * from + direction] = to;
        links[Surface.DIRECTIONS * to + direction + 2] = from;
      }
    }
  }

  private void linkAcross(Surface surface, int[] links) {
    workers.ranges(
        links.length,
        1 << 15,
        (start, end) -> {
          Linker linker = new Linker(surface);
          for (int link = start; link < end; link++) {
            if (links[link] == UNLINKED) {
              links[link] = linker.beyond(link / Surface.DIRECTIONS, link % Surface.DIRECTIONS);
            }
          }
        });
  }
}
