package gargoyle.ui.bundles;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.labs.BundleFolder;
import gargoyle.ui.rig.RunningWorkbench;
import gargoyle.ui.rig.Ui;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(RunningWorkbench.class)
class BundlesDialogTest {

  @Test
  void bundleIsRefusedWithItsReasonOrInstalledAndRemoved(@TempDir Path work) throws IOException {
    BundleFolder folder = new BundleFolder(work.resolve("bundles"));
    Path needy = jar(work.resolve("needy.jar"), "Require-Bundle: org.absent");
    Path sound = jar(work.resolve("sound.jar"), "Bundle-Version: 1.2.0");
    BundlesDialog dialog = Ui.call(() -> new BundlesDialog(null, folder));
    Ui.start(dialog::ask);
    Shell shell = Ui.shell("Bundles");

    Ui.run(() -> dialog.install(List.of(needy)));
    assertThat(Ui.texts(shell)).anyMatch(text -> text.contains("needs the bundle org.absent"));
    Ui.run(() -> dialog.install(List.of(sound)));
    Table table = Ui.find(shell, Table.class);
    assertThat(Ui.call(() -> table.getItem(0).getText(1))).isEqualTo("1.2.0");
    assertThat(folder.list()).hasSize(1);

    Button remove = Ui.withText(shell, Button.class, "Remove");
    Ui.start(() -> remove.notifyListeners(SWT.Selection, new Event()));
    Ui.press(Ui.shell("Remove the bundle"), "Remove");
    Ui.await("an empty list", () -> table.getItemCount() == 0);
    assertThat(folder.list()).isEmpty();
  }

  private static Path jar(Path file, String header) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry("META-INF/MANIFEST.MF"));
      zip.write(
          ("Bundle-ManifestVersion: 2\nBundle-SymbolicName: org.lab.moss\nExport-Package: a\n"
                  + header
                  + "\n")
              .getBytes(StandardCharsets.UTF_8));
    }
    return file;
  }
}
