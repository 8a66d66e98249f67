package gargoyle.io.internal.assimp;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.lwjgl.assimp.AILogStream;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/**
 * The program that calls Assimp. It sees only this package, LWJGL and the JDK. It frees nothing,
 * since it ends after one file.
 */
public final class Child {

  private Child() {}

  /**
   * Reads the model's path and the outcome's from standard input. The outcome's file is created
   * once Assimp has loaded, which lets the parent tell a bad model from a bad installation.
   */
  public static void main(String[] arguments) throws IOException {
    DataInputStream pipe = new DataInputStream(System.in);
    String model = pipe.readUTF();
    Path result = Path.of(pipe.readUTF());
    endWithParent();
    AIPropertyStore settings = Assimp.aiCreatePropertyStore();
    // Assimp would otherwise invent geometry for a file that has none.
    Assimp.aiSetImportPropertyInteger(settings, Assimp.AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    try (ObjectOutputStream out =
        new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(result)))) {
      out.writeObject(read(model, settings));
    }
  }

  private static void endWithParent() {
    ProcessHandle.current()
        .parent()
        .ifPresent(parent -> parent.onExit().thenRun(() -> Runtime.getRuntime().halt(1)));
  }

  private static Outcome read(String model, AIPropertyStore settings) {
    // Assimp drops glTF faces with a bad index, and says so only in its log.
    AtomicBoolean dropped = new AtomicBoolean();
    Assimp.aiAttachLogStream(
        AILogStream.calloc()
            .callback(
                (message, user) -> {
                  if (MemoryUtil.memASCII(message).contains("out-of-range indices")) {
                    dropped.set(true);
                  }
                }));
    AIScene scene = Assimp.aiImportFileExWithProperties(model, 0, null, settings);
    if (scene == null) {
      return new Outcome.Failure(String.valueOf(Assimp.aiGetErrorString()));
    }
    return dropped.get()
        ? new Outcome.Failure("a face names a vertex that the file does not have")
        : new SceneCopier(scene).copy();
  }
}
