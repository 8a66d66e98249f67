package gargoyle.product;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.fixtures.Repository;
import gargoyle.product.Product.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a lab does with nothing but the installed product, a JDK and Maven. */
class LabTest {

  private static final Path TEMPLATE =
      Repository.root().resolve("bundles/gargoyle.labs/templates/lichen");

  @TempDir Path folder;

  @Test
  void newBundleBuildsInstallsRunsAndIsMissedOnceRemoved() throws Exception {
    Product product = new Product(folder);
    Path project = folder.resolve("my lab");
    done(product.run("bundle", "new", "org.lab.velvet", "my lab"));
    merge(product, "crust", project);
    merge(product, "erosion", project);

    ProcessBuilder build = new ProcessBuilder(project.resolve("build").toString());
    assertThat(done(product.finish(build)).err()).contains("Tests run: 8, Failures: 0, Errors: 0");
    assertThat(done(product.run("bundle", "install", "my lab/dist/org.lab.velvet.jar")).out())
        .contains("solver \"velvet\"");

    String coarse = "--draft,--texel,0.06,--years,3,--no-render,--out,out";
    done(product.run(("run,my lab/example.scene," + coarse).split(",")));
    assertThat(folder.resolve("out/summary.json")).content().contains("\"velvet.cover\"");
    done(product.run("report", "out", "--view", "age", "--set", "age.width=60"));
    assertThat(folder.resolve("out/report.html")).content().contains("Velvet", "velvet.cover");

    done(product.run("bundle", "remove", "org.lab.velvet"));
    Ending refused = product.run("run", "out/run.scene", "--out", "again");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("the bundle org.lab.velvet");

    String without =
        "run out/run.scene --out again --draft --no-render --years 0 --set post.material=brick"
            + " --set velvet.enabled=false --set velvet-colonies.enabled=false"
            + " --set velvet-gritstone.enabled=false --set age.enabled=false";
    done(product.run(without.split(" ")));
    assertThat(folder.resolve("again/run.scene"))
        .content()
        .contains("bundle=\"org.lab.velvet\"", "half-rain=\"600\"", "grain=\"3\"");
  }

  @Test
  void productWhoseFlowJarWasDeletedStillRunsTheRest() throws Exception {
    Path whole = Product.launcher().getParent();
    Path copy = Files.createDirectories(folder.resolve("copy"));
    String script =
        "cp -R \"$0\"/{gargoyle,configuration,launch,plugins} ."
            + " && rm -r plugins/gargoyle.flow* launch/rehearsal.scene";
    Product product = new Product(copy.resolve("gargoyle"), folder);
    done(
        product.finish(
            new ProcessBuilder("bash", "-c", script, whole.toString()).directory(copy.toFile())));
    Files.writeString(
        folder.resolve("box.scene"),
        """
        <scene format="1" years="1" texel-size="0.5">
          <box material="limestone"/>
          <solver type="exposure"/><solver type="moisture" groups="20"/><solver type="stone"/>
        </scene>
        """);

    Ending ending = done(product.run("run", "box.scene", "--draft", "--no-render"));

    assertThat(ending.err()).doesNotContain("gargoyle.flow");
    assertThat(folder.resolve("out/box/summary.json")).content().contains("stone.recession");
  }

  @Test
  void tutorialQuotesTheTemplateWhoseSolverIsUnderSixtyLines() throws IOException {
    String tutorial = Files.readString(Repository.root().resolve("docs/extending.md"));
    List<String[]> quotes =
        Pattern.compile("(?s)`([\\w/.]+)`:\n\n```\\w+\n(.*?)```")
            .matcher(tutorial)
            .results()
            .map(found -> new String[] {found.group(1), found.group(2)})
            .toList();

    assertThat(quotes).hasSize(tutorial.split("```(java|xml)").length - 1).isNotEmpty();
    for (String[] quote : quotes) {
      assertThat(Files.readString(TEMPLATE.resolve(quote[0]))).contains(quote[1]);
    }
    assertThat(Files.readAllLines(TEMPLATE.resolve("src/org/example/lichen/Growth.java")))
        .hasSizeLessThan(60);
  }

  private static Ending done(Ending ending) {
    assertThat(ending.status()).as(ending.err()).isZero();
    return ending;
  }

  /** Another example joins the project, so that one start of Tycho builds and tests them all. */
  private void merge(Product product, String example, Path project) throws Exception {
    String id = "org.lab.my" + example;
    done(product.run("bundle", "new", id, example, "--from", example));
    Path other = folder.resolve(example);
    try (Stream<Path> files = Files.walk(other)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".java")).toList()) {
        Path copy = project.resolve(other.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.writeString(
            copy, Files.readString(file).replace('"' + id + '"', "\"org.lab.velvet\""));
      }
    }
    Path markup = project.resolve("plugin.xml");
    String more = Files.readString(other.resolve("plugin.xml")).split("<plugin>")[1];
    Files.writeString(markup, Files.readString(markup).replace("</plugin>\n", more));
  }
}
