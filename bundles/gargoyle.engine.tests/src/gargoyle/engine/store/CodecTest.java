package gargoyle.engine.store;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.api.layer.MutableLayer;
import gargoyle.engine.Samples;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Texture;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CodecTest {

  private static float[] throughCodec(float[] values, boolean exact) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workers workers = new Workers(2)) {
      LayerCodec.write(
          new MutableLayer(Samples.AGE, values), exact, new DataOutputStream(bytes), workers);
    }
    return LayerCodec.read(input(bytes), values.length);
  }

  private static DataInput input(ByteArrayOutputStream bytes) {
    return new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
  }

  @Property(seed = "1996", tries = 100)
  void exactLayerReadsBackTheSame(@ForAll float[] values) throws IOException {
    assertThat(throughCodec(values, true)).isEqualTo(values);
  }

  @Property(seed = "1996", tries = 10)
  void roundedLayerKeepsFaintValuesBesideHeavyOnes(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    float[] values = new float[1 + random.nextInt(200_000)];
    for (int texel = 1; texel < values.length; texel++) {
      values[texel] = (float) Math.exp(5 * random.nextGaussian());
    }
    float[] read = throughCodec(values, false);
    assertThat(
            IntStream.range(0, values.length)
                .filter(t -> Math.abs(read[t] - values[t]) > values[t] / 256))
        .isEmpty();
  }

  @Property(seed = "1996", tries = 10)
  void pickedTexelsHaveTheirOwnValues(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    float[] values = new float[1 + random.nextInt(300_000)];
    IntStream.range(0, values.length).forEach(texel -> values[texel] = texel);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workers workers = new Workers(2)) {
      LayerCodec.write(
          new MutableLayer(Samples.AGE, values), true, new DataOutputStream(bytes), workers);
    }
    int[] wanted = {values.length - 1, random.nextInt(values.length), values.length - 1};
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
    assertThat(LayerCodec.pick(in, values.length, wanted))
        .containsExactly(wanted[0], wanted[1], wanted[2]);
  }

  @Test
  void meshKeepsSurveyCoordinatesColoursAndTextures() throws IOException {
    Optional<Texture> texture = Optional.of(new Texture(2, 1, new int[] {0xff102030, 0xff405060}));
    Vec3 far = new Vec3(5_400_000.001, 1, 2);
    MeshBuilder builder = new MeshBuilder();
    Stream.of(far, Vec3.UP, Vec3.ZERO).forEach(builder::vertex);
    builder.colour(1, new Vec3(0.5, 0.25, 0));
    builder.part("Tür").material(new SourceMaterial("a", Vec3.UP, texture)).triangle(0, 1, 2);
    builder.part("b").material(SourceMaterial.NONE).triangle(2, 1, 0);
    builder.uv(0, 2, 0.5f, -3);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    MeshCodec.write(builder.build(), new DataOutputStream(bytes));

    Mesh mesh = MeshCodec.read(input(bytes));
    assertThat(mesh.corner(1, 2)).isEqualTo(far);
    assertThat(mesh.colour(1)).isEqualTo(new Vec3(0.5, 0.25, 0));
    assertThat(mesh.v(0, 2)).isEqualTo(-3);
    assertThat(mesh.parts()).containsExactly("Tür", "b");
    assertThat(mesh.materials().get(0).texture().orElseThrow().pixel(1, 0)).isEqualTo(0xff405060);
    assertThat(mesh.materials().get(mesh.material(1))).isEqualTo(SourceMaterial.NONE);
  }
}
