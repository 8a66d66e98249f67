package gargoyle.engine.relief;

import gargoyle.api.Parameter;
import gargoyle.api.material.DisplacementMap;
import gargoyle.io.image.GreyImage;
import java.util.ArrayList;
import java.util.List;

/** The child elements that every material takes, beside its own. Their heights add up. */
public record DisplacementMaps(
    @Parameter(displaces = true, help = "Relief from a grey image, in which black is deepest.")
        List<ImageParameters> displacementImage,
    @Parameter(displaces = true, help = "Joints cut in level courses, as in ashlar or boarding.")
        List<CourseParameters> displacementCourses,
    @Parameter(displaces = true, help = "A network of cracks, as in old render.")
        List<CrackParameters> displacementCracks) {

  public static final DisplacementMaps NONE = new DisplacementMaps(List.of(), List.of(), List.of());

  /**
   * Makes the maps, which reads their images.
   *
   * @throws gargoyle.api.InputException if an image cannot be used
   */
  public List<DisplacementMap> load() {
    List<DisplacementMap> maps = new ArrayList<>();
    for (ImageParameters image : displacementImage) {
      image.file().ifPresent(file -> maps.add(new ImageRelief(GreyImage.read(file), image)));
    }
    displacementCourses.forEach(courses -> maps.add(courses.joints()));
    displacementCracks.forEach(cracks -> maps.add(new Cracks(cracks)));
    return maps;
  }
}
