package gargoyle.cartoon.internal.cel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.api.layer.Layers;
import gargoyle.api.render.Daylight;
import gargoyle.api.render.Perspective;
import gargoyle.api.render.Picture;
import gargoyle.api.render.Shot;
import gargoyle.api.render.Subject;
import gargoyle.api.shape.Crossing;
import gargoyle.api.shape.Shape;
import gargoyle.cartoon.internal.Cartoon;
import gargoyle.cartoon.internal.Streams;
import gargoyle.cartoon.internal.Water;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.shape.Primitives;
import gargoyle.geometry.surface.Surface;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class CelTest {

  private static final int WIDTH = 480;
  private static final int HEIGHT = 200;
  private static final Cartoon.Parameters STRAIGHT =
      Streams.straight(24, 1.5, 0.2, Cartoon.Caps.SCALLOPED);
  private static final Perspective SLANT =
      new Perspective(new Vec3(3, -6, 4), new Vec3(6, 1, 0), 25, 2.4, false);

  /** A red floor under the water, and a red post that stands in it and leans over it. */
  private static final Subject YARD = yard();

  private static Subject yard() {
    Mesh mesh =
        new MeshBuilder()
            .add(Primitives.plane(2000, 2000), Transform.translation(new Vec3(0, 0, -0.05)))
            .add(Primitives.box(0.8, 0.8, 1.5), Transform.translation(new Vec3(6, 0.5, -0.5)))
            .add(Primitives.sphere(0.6, 24), Transform.translation(new Vec3(4, 1, 0.2)))
            .build();
    try (Workers workers = new Workers(1)) {
      return new Subject(
          Surface.bare(mesh, triangle -> triangle > 1, workers),
          List.of(new Subject.Finish("red", (point, shade) -> shade.colour(0.5, 0, 0))),
          new int[mesh.triangles()],
          Layers.NONE,
          List.of());
    }
  }

  private static Picture draw(Shape water, Cel.Show show, double outline, int threads) {
    try (Workers workers = new Workers(threads)) {
      Shot shot =
          new Shot(
              YARD.with(List.of(water)),
              SLANT,
              new Daylight(Vec3.towards(200, 40), 0),
              WIDTH,
              HEIGHT,
              workers,
              share -> {});
      return new Cel().render(new Cel.Parameters(show, outline, 3, List.of()), shot);
    }
  }

  /** Red things have no blue, and all of the water's colours have much. */
  @Test
  void waterIsHiddenWhereARayMeetsSomethingElseFirst() {
    Water water = Streams.frame(STRAIGHT, 1, 0);
    Picture picture = draw(water, Cel.Show.SCENE, 0, 2);
    Shape.Tracer tracer = water.tracer();
    Ray ray = new Ray();
    int hidden = 0;
    int wrong = 0;
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
      int row = at / WIDTH;
      SLANT.aim((at % WIDTH + 0.5) / WIDTH, (row + 0.5) / HEIGHT, ray);
      assertThat(YARD.surface().caster().hit(ray, 1e9)).isTrue();
      boolean wet = tracer.cross(ray, ray.distance(), new Crossing());
      hidden += !wet && tracer.cross(ray, 1e9, new Crossing()) ? 1 : 0;
      int blue = picture.pixel(at % WIDTH, row) & 0xff;
      wrong += (wet ? blue == 0 : blue > 200) ? 1 : 0;
    }

    assertThat(hidden).isGreaterThan(3000);
    assertThat(wrong).isZero();
  }

  @Test
  void outlinesFollowSilhouettesAndCreasesAndLeaveSmoothFacesClean() {
    Water water = Streams.frame(STRAIGHT, 1, 0);
    Picture plain = draw(water, Cel.Show.SCENE, 0, 1);
    Picture inked = draw(water, Cel.Show.SCENE, 3, 1);
    Predicate<Vec3> isInked =
        place -> {
          Vec3 seen = SLANT.project(place);
          int x = (int) (seen.x() * WIDTH);
          int y = (int) (seen.y() * HEIGHT);
          return plain.pixel(x, y) != inked.pixel(x, y);
        };

    assertThat(List.of(new Vec3(5.6, 0.1, 0.5), new Vec3(6, 0.9, 1), new Vec3(7.5, 0, 0)))
        .allMatch(isInked);
    assertThat(
            List.of(
                new Vec3(6, 0.1, 0.5),
                new Vec3(4, 1, 0.3),
                new Vec3(7.5, 1, 0),
                new Vec3(6, -1, -0.05)))
        .noneMatch(isInked);
  }

  @Test
  void drawingIsOpaqueBetweenItsBanksAndClearOutsideWithSoftEdges() {
    Picture picture = draw(Streams.frame(STRAIGHT, 1, 0), Cel.Show.PLAN, 0, 1);
    int[] alphas = Arrays.stream(picture.toArray()).map(argb -> argb >>> 24).toArray();
    double length = 0.94 * WIDTH;

    assertThat(Arrays.stream(alphas).sum() / 255.0)
        .isCloseTo(length * length / 6, withinPercentage(0.5));
    assertThat(alphas[0]).isZero();
    assertThat(alphas[WIDTH * HEIGHT / 2 + WIDTH / 2]).isEqualTo(255);
    assertThat(Arrays.stream(alphas).filter(alpha -> alpha % 255 != 0).count()).isGreaterThan(800);
  }

  @Test
  void noTwoFramesAreAlike() {
    Set<List<Integer>> seen = new HashSet<>();
    for (int frame = 0; frame < 170; frame += 4) {
      int[] pixels = draw(Streams.frame(STRAIGHT, 1, frame), Cel.Show.PLAN, 0, 1).toArray();
      assertThat(seen.add(Arrays.stream(pixels, 100 * WIDTH, 101 * WIDTH).boxed().toList()))
          .isTrue();
    }
  }

  @Test
  void storedFrameGivesTheSamePictureAtAnyThreadCount() throws IOException {
    Water water = Streams.frame(Streams.winding(Cartoon.Colouring.GRADIENT), 5, 33);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    water.write(new DataOutputStream(bytes));
    Shape stored =
        new Cartoon().read(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())), 1);

    assertThat(draw(stored, Cel.Show.SCENE, 2, 3).toArray())
        .isEqualTo(draw(water, Cel.Show.SCENE, 2, 1).toArray());
  }

  /** Java2D fills the SVG's paths, and shares no code with the renderer. */
  @ParameterizedTest
  @EnumSource(Cartoon.Colouring.class)
  void svgShowsWhatThePictureDoes(Cartoon.Colouring colouring) throws Exception {
    Picture picture = draw(Streams.frame(Streams.winding(colouring), 5, 7), Cel.Show.PLAN, 2, 1);
    BufferedImage image = svg(picture);
    int[] errors =
        IntStream.range(0, WIDTH * HEIGHT)
            .filter(at -> picture.pixel(at % WIDTH, at / WIDTH) >>> 24 == 255)
            .map(
                at ->
                    Math.abs(
                        (picture.pixel(at % WIDTH, at / WIDTH) >> 16 & 0xff)
                            - (image.getRGB(at % WIDTH, at / WIDTH) >> 16 & 0xff)))
            .sorted()
            .toArray();

    assertThat(Arrays.stream(errors).average().orElseThrow()).isLessThan(4);
    assertThat(errors[errors.length * 995 / 1000]).isLessThan(64);
  }

  @ParameterizedTest
  @CsvSource({"3, 3, SIDE", "0, -0.5, PLAN", "3, 3, FRONT"})
  void svgOfAJetCoversWhatThePictureDoesEvenEndOn(double east, double up, Cel.Show show)
      throws Exception {
    Picture picture = draw(Streams.frame(Streams.jet(new Vec3(east, 0, up)), 5, 7), show, 2, 1);
    int[] drawn = svg(picture).getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH);
    int[] filled = picture.toArray();

    long wet = Arrays.stream(filled).filter(argb -> argb < 0).count();
    assertThat(wet).isGreaterThan(1000);
    assertThat(
            IntStream.range(0, drawn.length).filter(at -> drawn[at] < 0 != filled[at] < 0).count())
        .isLessThan(wet / 15);
  }

  private static BufferedImage svg(Picture picture) throws Exception {
    BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_ARGB);
    Graphics2D canvas = image.createGraphics();
    canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    byte[] svg = picture.svg().orElseThrow().getBytes(StandardCharsets.UTF_8);
    NodeList paths =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg))
            .getElementsByTagName("path");
    for (int at = 0; at < paths.getLength(); at++) {
      paint((Element) paths.item(at), canvas);
    }
    return image;
  }

  private static void paint(Element element, Graphics2D canvas) {
    double[] numbers =
        Arrays.stream(element.getAttribute("d").replaceAll("[MZ]", "").strip().split("[ ,]"))
            .mapToDouble(Double::parseDouble)
            .toArray();
    Path2D path = new Path2D.Double();
    path.moveTo(numbers[0], numbers[1]);
    for (int at = 2; at < numbers.length; at += 2) {
      path.lineTo(numbers[at], numbers[at + 1]);
    }
    path.closePath();
    if (element.hasAttribute("stroke")) {
      canvas.setColor(Color.decode(element.getAttribute("stroke")));
      canvas.setStroke(new BasicStroke(Float.parseFloat(element.getAttribute("stroke-width"))));
      canvas.draw(path);
    } else {
      canvas.setColor(Color.decode(element.getAttribute("fill")));
      canvas.fill(path);
    }
  }
}
