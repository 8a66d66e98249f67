package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.api.InputException;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.progress.Listener;
import gargoyle.geometry.Workers;
import gargoyle.io.mesh.MeshFiles;
import gargoyle.model.Disk;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackingTest {

  @TempDir Path folder;
  private Path office;
  private Path out;

  @BeforeEach
  void name() throws IOException {
    office = folder.toRealPath().resolve("my office");
    out = folder.resolve("pack");
  }

  private Path scene(String body) throws IOException {
    return Trees.write(office.resolve("job/café.scene"), Samples.text(body));
  }

  private static Packing.Pack pack(Path scene, Path into) throws IOException {
    try (Workers workers = new Workers(1)) {
      return new Packing(Samples.catalogue(), workers, Listener.SILENT)
          .pack(Draft.load(scene, Samples.catalogue()), into);
    }
  }

  /** An image that is known by its width. */
  private Path image(String name, int width) throws IOException {
    Path file = Trees.write(office.resolve(name), "");
    ImageIO.write(new BufferedImage(width, 1, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
    return file;
  }

  /** The widths of a model's textures, each of which must lie within a folder. */
  private static List<Integer> textures(Path model, Path within) throws IOException {
    List<String> warnings = new ArrayList<>();
    List<Integer> widths = new ArrayList<>();
    for (Path file : MeshFiles.read(model, warnings::add).files()) {
      assertThat(file.toRealPath()).startsWith(within.toRealPath());
      if (file.toString().endsWith(".png")) {
        widths.add(ImageIO.read(file.toFile()).getWidth());
      }
    }
    assertThat(warnings).isEmpty();
    return widths;
  }

  @Test
  void packedModelFindsEachOfItsNamesakeTexturesWithinThePack() throws IOException {
    List<String> references =
        List.of(
            "wood.png",
            "..\\..\\maps\\wood.png",
            image("library/oak/wood.png", 3).toString(),
            image("library/elm/wood.png", 4).toString(),
            image("cad/house/own/wood.png", 5).toString(),
            "C:\\Users\\Ana\\Far\\WOOD.png");
    image("cad/house/looks/wood.png", 1);
    image("cad/maps/wood.png", 2);
    image("cad/house/looks/far/wood.png", 6);
    StringBuilder obj =
        new StringBuilder("mtllib looks/m.mtl\nv 0 0 0\nv 2 0 0\nv 0 0 2\nvt 0 0\n");
    StringBuilder mtl = new StringBuilder();
    for (int index = 0; index < references.size(); index++) {
      obj.append("usemtl m" + index + "\nf 1/1 2/1 3/1\n");
      mtl.append("newmtl m" + index + "\nmap_Kd " + references.get(index) + "\n");
    }
    Trees.write(
        office.resolve("cad/house/looks/m.mtl"), mtl + "map_Bump -bm 0.5 my bumps/wood.png\n");
    Path bumps = image("cad/house/looks/my bumps/wood.png", 7);
    Trees.write(office.resolve("cad/house/m.obj"), obj.toString());
    Path scene = scene("<mesh file='..\\cad\\house\\m.obj' material='limestone'/>");
    String model = "linked/cad/house/m.obj";

    pack(scene, out);
    Packing.Pack again = pack(scene, out);

    assertThat(again.warnings()).isEmpty();
    assertThat(again.files()).hasSize(1 + 2 + references.size() + 1);
    assertThat(out.resolve("linked/cad/house/looks/my bumps/wood.png"))
        .hasSameBinaryContentAs(bumps);
    assertThat(out.resolve("café.scene")).content().contains("file=\"" + model + "\"");
    assertThat(textures(out.resolve(model), out)).containsExactly(1, 2, 3, 4, 5, 6);

    Disk.deleteTree(office);
    Path passedOn = folder.resolve("passed on");
    assertThat(pack(out.resolve("café.scene"), passedOn).warnings()).isEmpty();
    assertThat(Trees.of(passedOn, "")).isEqualTo(Trees.of(out, ""));
  }

  @Test
  void filesOfParametersOptionsAndSweepsArePackedApart() throws IOException {
    Trees.write(office.resolve("job/site.epw"), "here");
    Trees.write(office.resolve("a/data/site.epw"), "north");
    Path south = Trees.write(office.resolve("b/Data/site.epw"), "south");
    Trees.write(office.resolve("job/art/tile.png"), "tile");
    Trees.write(office.resolve("spare.png"), "spare");
    Path scene =
        scene(
            """
            <site weather='site.epw'/>
            <material name='stone' type='limestone' image='art/tile.png'/>
            <option name='o'><change parameter='stone.image' value='../spare.png'/></option>
            <sweep parameter='site.weather' values='../a/data/site.epw; %s'/>
            """
                .formatted(south));

    assertThat(pack(scene, out).warnings()).isEmpty();

    assertThat(out.resolve("café.scene"))
        .content()
        .contains(
            "weather=\"site.epw\"", "image=\"art/tile.png\"", "\"linked/my office/spare.png\"")
        .contains("\"linked/data/site.epw; linked/Data-2/site.epw\"");
    assertThat(out.resolve("site.epw")).hasContent("here");
    assertThat(out.resolve("art/tile.png")).hasContent("tile");
    assertThat(out.resolve("linked/my office/spare.png")).hasContent("spare");
    assertThat(out.resolve("linked/data/site.epw")).hasContent("north");
    assertThat(out.resolve("linked/Data-2/site.epw")).hasContent("south");
  }

  @Test
  void missingFileAndMissingBundleAreNamedAndTheRestIsPacked() throws IOException {
    Trees.write(office.resolve("lab/spores.csv"), "spores");
    Path scene =
        scene(
            """
            <mesh file='gone.obj' material='limestone'/>
            <solver type='lichen' bundle='org.lab' rate='0.5'><seed map='../lab/spores.csv'/></solver>
            """);

    List<String> warnings = pack(scene, out).warnings();

    assertThat(warnings).hasSize(2);
    assertThat(warnings.get(0)).contains("gone.obj is missing");
    assertThat(warnings.get(1)).contains("lichen", "org.lab is not installed");
    assertThat(out.resolve("linked/lab/spores.csv")).hasContent("spores");
    assertThat(out.resolve("café.scene"))
        .content()
        .contains("file=\"gone.obj\"", "rate=\"0.5\"", "map=\"linked/lab/spores.csv\"");
  }

  @Test
  void packReplacesOnlyWhatAnEarlierPackWroteAndNobodyEdited() throws IOException {
    Trees.write(office.resolve("job/site.epw"), "weather");
    Path scene = scene("<site weather='site.epw'/>");
    Path theirs = Trees.write(out.resolve("site.epw"), "theirs");
    Map<String, Integer> before = Trees.of(folder, "");
    assertThatThrownBy(() -> pack(scene, out))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(theirs.toString());
    assertThatThrownBy(() -> pack(scene, scene.getParent())).isInstanceOf(InputException.class);
    assertThat(Trees.of(folder, "")).isEqualTo(before);

    Files.move(theirs, out.resolve("notes.txt"));
    Path packed = pack(scene, out).files().get(0);
    assertThatThrownBy(() -> pack(packed, out)).isInstanceOf(InputException.class);
    Files.writeString(packed, "edited");
    pack(scene("<box/>"), out);

    assertThat(out.toFile().list())
        .containsExactlyInAnyOrder(".pack", "café.scene", "kept-1-café.scene", "notes.txt");
  }

  @Test
  void daeIsPackedWithTheImagesThatItShowsAndThoseThatItOnlyNames() throws IOException {
    Path brick = image("cad/old maps/brick.png", 3);
    image("cad/house/bumps.png", 4);
    Trees.write(
        office.resolve("cad/house.dae"),
        """
        <COLLADA><image id='i'><init_from>%s</init_from></image>
        <image id='j'><init_from>./house/bumps.png</init_from></image>
        <effect id='e'><diffuse><texture texture='i'/></diffuse></effect>
        <material id='m'><instance_effect url='#e'/></material>
        <geometry id='g'><mesh><source id='p'><float_array>0 0 0 1 0 0 0 1 0</float_array></source>
        <vertices><input semantic='POSITION' source='#p'/></vertices>
        <triangles material='m'><p>0 1 2</p></triangles></mesh></geometry>
        <library_visual_scenes><visual_scene><node><instance_geometry url='#g'/></node>
        </visual_scene></library_visual_scenes></COLLADA>
        """
            .formatted(brick.toUri()));

    assertThat(pack(scene("<mesh file='../cad/house.dae'/>"), out).warnings()).isEmpty();

    assertThat(textures(out.resolve("linked/cad/house.dae"), out)).containsExactly(3);
    assertThat(out.resolve("linked/cad/house/bumps.png")).isNotEmptyFile();
  }
}
