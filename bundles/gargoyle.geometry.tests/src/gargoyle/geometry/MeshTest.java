package gargoyle.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MeshTest {

  @Test
  void rightTriangleHasHalfTheAreaOfItsRectangle() {
    assertThat(rightTriangle().build().area()).isEqualTo(6);
  }

  @Test
  void boundsLeaveOutUnusedVertices() {
    MeshBuilder builder = rightTriangle();
    builder.vertex(new Vec3(50, 50, 50));

    assertThat(builder.build().bounds()).isEqualTo(new Bounds(Vec3.ZERO, new Vec3(3, 4, 0)));
  }

  @Test
  void meshWithoutTrianglesHasEmptyBounds() {
    assertThat(new MeshBuilder().build().bounds().isEmpty()).isTrue();
  }

  @Test
  void floorMirroredInWallStillFacesUp() {
    Mesh mirrored = rightTriangle().build().transformed(Transform.scaling(new Vec3(-1, 1, 1)));

    assertThat(mirrored.areaVector(0).z()).isEqualTo(6);
  }

  private static MeshBuilder rightTriangle() {
    MeshBuilder builder = new MeshBuilder();
    builder.triangle(
        builder.vertex(Vec3.ZERO),
        builder.vertex(new Vec3(3, 0, 0)),
        builder.vertex(new Vec3(0, 4, 0)));
    return builder;
  }
}
