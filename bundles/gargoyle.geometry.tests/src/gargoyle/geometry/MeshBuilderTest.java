package gargoyle.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MeshBuilderTest {

  private final MeshBuilder builder = new MeshBuilder();

  @Test
  void partIsListedOnceAndOnlyWhenItHasTriangles() {
    addTriangle("wall");
    builder.part("unused");
    addTriangle("sill");
    int last = addTriangle("wall");
    Mesh mesh = builder.build();

    assertThat(mesh.parts()).containsExactly("wall", "sill");
    assertThat(mesh.part(last)).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 16, 17, 1000})
  void verticesAddedAfterColouredOneAreWhite(int triangles) {
    Vec3 red = new Vec3(1, 0, 0);
    builder.colour(builder.vertex(Vec3.ZERO), red);
    for (int i = 0; i < triangles; i++) {
      addTriangle("wall");
    }
    Mesh mesh = builder.build();

    assertThat(mesh.colour(0)).isEqualTo(red);
    assertThat(mesh.colour(3 * triangles)).isEqualTo(new Vec3(1, 1, 1));
  }

  @Test
  void textureCoordinatesFollowTheirCornerThroughMirror() {
    builder.uv(addTriangle("wall"), 1, 0.25f, 0.5f);
    Mesh mirrored = builder.build().transformed(Transform.scaling(new Vec3(-1, 1, 1)));

    assertThat(mirrored.corner(0, 2).x()).isEqualTo(-1);
    assertThat(mirrored.u(0, 2)).isEqualTo(0.25f);
    assertThat(mirrored.v(0, 2)).isEqualTo(0.5f);
  }

  @Test
  void triangleOverMissingVertexIsRefused() {
    builder.triangle(builder.vertex(Vec3.ZERO), builder.vertex(Vec3.UP), 2);

    assertThatIllegalStateException().isThrownBy(builder::build);
  }

  private int addTriangle(String part) {
    builder.part(part);
    return builder.triangle(
        builder.vertex(Vec3.ZERO), builder.vertex(new Vec3(1, 0, 0)), builder.vertex(Vec3.UP));
  }
}
