package gargoyle.io.internal.assimp;

import gargoyle.io.internal.assimp.Outcome.Material;
import gargoyle.io.internal.assimp.Outcome.Node;
import gargoyle.io.internal.assimp.Outcome.Scene;
import gargoyle.io.internal.assimp.Outcome.Shape;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** Copies an Assimp scene out of native memory. */
final class SceneCopier {

  private static final int BASE_COLOUR = Assimp.aiTextureType_DIFFUSE;

  private final AIScene scene;
  private final List<Node> nodes = new ArrayList<>();

  SceneCopier(AIScene scene) {
    this.scene = scene;
  }

  Scene copy() {
    addNode(scene.mRootNode(), -1);

    return new Scene(
        nodes,
        IntStream.range(0, scene.mNumMeshes()).mapToObj(this::shape).toList(),
        IntStream.range(0, scene.mNumMaterials()).mapToObj(this::material).toList());
  }

  private void addNode(AINode node, int parent) {
    int index = nodes.size();
    int[] shapes =
        IntStream.range(0, node.mNumMeshes()).map(at -> node.mMeshes().get(at)).toArray();
    float[] matrix = floats(node.mTransformation().address(), 16);
    nodes.add(new Node(node.mName().dataString(), parent, matrix, shapes));
    for (int child = 0; child < node.mNumChildren(); child++) {
      addNode(AINode.create(node.mChildren().get(child)), index);
    }
  }

  private Shape shape(int index) {
    AIMesh mesh = AIMesh.create(scene.mMeshes().get(index));
    IntStream.Builder polygons = IntStream.builder();
    for (int face = 0; face < mesh.mNumFaces(); face++) {
      AIFace polygon = mesh.mFaces().get(face);
      if (polygon.mNumIndices() >= 3) {
        IntBuffer corners = polygon.mIndices();
        polygons.add(corners.remaining());
        while (corners.hasRemaining()) {
          polygons.add(corners.get());
        }
      }
    }
    int vertices = mesh.mNumVertices();
    AIVector3D.Buffer uvs = mesh.mTextureCoords(uvChannel(mesh.mMaterialIndex()));
    AIColor4D.Buffer colours = mesh.mColors(0);
    return new Shape(
        mesh.mMaterialIndex(),
        vertices == 0 ? new float[0] : floats(mesh.mVertices().address(), 3 * vertices),
        uvs == null ? new float[0] : floats(uvs.address(), 3 * vertices),
        colours == null ? new float[0] : floats(colours.address(), 4 * vertices),
        polygons.build().toArray());
  }

  private int uvChannel(int material) {
    int[] channel = {0};
    if (material < scene.mNumMaterials()) {
      Assimp.aiGetMaterialIntegerArray(
          AIMaterial.create(scene.mMaterials().get(material)),
          Assimp._AI_MATKEY_UVWSRC_BASE,
          BASE_COLOUR,
          0,
          channel,
          new int[] {1});
    }
    return channel[0] > 0 && channel[0] < Assimp.AI_MAX_NUMBER_OF_TEXTURECOORDS ? channel[0] : 0;
  }

  /** Each query leaves its default in place when the material has no such property. */
  private Material material(int index) {
    AIMaterial material = AIMaterial.create(scene.mMaterials().get(index));
    AIString name = AIString.calloc();
    Assimp.aiGetMaterialString(material, Assimp.AI_MATKEY_NAME, 0, 0, name);
    AIColor4D colour = AIColor4D.calloc().set(1, 1, 1, 1);
    Assimp.aiGetMaterialColor(material, Assimp.AI_MATKEY_COLOR_DIFFUSE, 0, 0, colour);
    AIString texture = AIString.calloc();
    Assimp.aiGetMaterialString(material, Assimp._AI_MATKEY_TEXTURE_BASE, BASE_COLOUR, 0, texture);
    float[] placing = {0, 0, 1, 1};
    Assimp.aiGetMaterialFloatArray(
        material,
        Assimp._AI_MATKEY_UVTRANSFORM_BASE,
        BASE_COLOUR,
        0,
        placing,
        new int[] {placing.length});
    return new Material(
        name.dataString(),
        floats(colour.address(), 3),
        texture.dataString(),
        embedded(texture),
        placing);
  }

  /** Assimp marks an image that is still encoded with a height of zero. */
  private byte[] embedded(AIString name) {
    AITexture texture =
        name.length() == 0 ? null : Assimp.aiGetEmbeddedTexture(scene, name.dataString());
    if (texture == null || texture.mHeight() != 0) {
      return new byte[0];
    }
    byte[] image = new byte[texture.mWidth()];
    texture.pcDataCompressed().get(image);
    return image;
  }

  private static float[] floats(long address, int count) {
    float[] values = new float[count];
    MemoryUtil.memFloatBuffer(address, count).get(values);
    return values;
  }
}
