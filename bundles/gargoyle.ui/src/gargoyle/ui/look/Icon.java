package gargoyle.ui.look;

import java.net.URL;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;

/**
 * The workbench's drawings, 16 pixels square but for the two badges of 8. Images are shared: ask
 * for them on the UI thread, and never dispose of one.
 */
public enum Icon {
  SCENE,
  SITE,
  FOLDER,
  MATERIAL,
  PROPERTIES,
  GROUP,
  REPEAT,
  MESH,
  BOX,
  PLANE,
  CYLINDER,
  SPHERE,
  EXTRUSION,
  LATHE,
  PATCH,
  SILL,
  ZONE,
  PICK,
  SOLVER,
  APPEARANCE,
  VIEW,
  WAYPOINT,
  RENDERER,
  PROBE,
  OPTION,
  CHANGE,
  SWEEP,
  SEEDS,
  MEASURE,
  STUDY,
  CHILD,
  MISSING,
  ERROR,
  WARNING,
  INFO,
  ERROR_BADGE,
  WARNING_BADGE,
  NEW,
  NEW_FROM_MODEL,
  OPEN,
  SAVE,
  UNDO,
  REDO,
  ADD,
  RUN,
  DRAFT,
  STOP,
  PLAY,
  PAUSE,
  PREVIOUS,
  NEXT,
  LOOP,
  FRAME,
  WIPE,
  KEEP_VIEW,
  PLACE,
  RESET,
  BROWSE,
  EXPORT,
  RESULTS,
  VERDICTS,
  PROBLEMS,

  HOME;

  private static final int SIZE = 16;

  public ImageDescriptor descriptor() {
    return ImageDescriptor.createFromURL(
        drawing(name().toLowerCase(Locale.ROOT).replace('_', '-')));
  }

  public Image image() {
    return shared(name(), this::descriptor);
  }

  /** The icon in grey, for what is switched off. */
  public Image disabled() {
    return shared(
        name() + ".disabled",
        () ->
            ImageDescriptor.createFromImageDataProvider(
                zoom -> faded(descriptor().getImageData(zoom))));
  }

  /** The product's icon in the sizes that a desktop asks of a shell. */
  public static Image[] product() {
    return IntStream.of(16, 32, 48, 64, 128).mapToObj(Icon::product).toArray(Image[]::new);
  }

  /** The product's icon, so many pixels square at a zoom of 100 %. */
  public static Image product(int size) {
    ImageDescriptor drawing = ImageDescriptor.createFromURL(drawing("gargoyle"));
    return shared(
        "product." + size,
        () ->
            ImageDescriptor.createFromImageDataProvider(
                zoom -> drawing.getImageData(zoom * size / SIZE)));
  }

  /** SWT's own disabled images are pale, and so stand out on a dark background. */
  private static ImageData faded(ImageData drawing) {
    ImageData faded =
        new ImageData(drawing.width, drawing.height, 24, new PaletteData(0xFF0000, 0xFF00, 0xFF));
    for (int y = 0; y < drawing.height; y++) {
      for (int x = 0; x < drawing.width; x++) {
        RGB colour = drawing.palette.getRGB(drawing.getPixel(x, y));
        faded.setPixel(x, y, (colour.red + colour.green + colour.blue) / 3 * 0x010101);
        faded.setAlpha(x, y, drawing.getAlpha(x, y) / 2);
      }
    }
    return faded;
  }

  private static URL drawing(String name) {
    return Icon.class.getResource("/icons/" + name + ".svg");
  }

  private static Image shared(String name, Supplier<ImageDescriptor> descriptor) {
    ImageRegistry registry = JFaceResources.getImageRegistry();
    String key = Icon.class.getName() + "." + name;
    if (registry.getDescriptor(key) == null) {
      registry.put(key, descriptor.get());
    }
    return registry.get(key);
  }
}
