package gargoyle.ui.importing;

import gargoyle.model.scene.Scene;
import java.nio.file.Path;

/**
 * A scene that has yet to be saved.
 *
 * @param file where it belongs, and where its paths lead from. If that exists, the user has agreed
 *     to replace it.
 */
public record NewScene(Scene scene, Path file) {}
