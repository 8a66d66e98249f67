import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.eclipse.emf.codegen.ecore.generator.Generator;
import org.eclipse.emf.codegen.ecore.genmodel.GenModel;
import org.eclipse.emf.codegen.ecore.genmodel.GenModelPackage;
import org.eclipse.emf.codegen.ecore.genmodel.generator.GenBaseGeneratorAdapter;
import org.eclipse.emf.codegen.ecore.genmodel.generator.GenModelGeneratorAdapterFactory;
import org.eclipse.emf.common.util.BasicMonitor;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.plugin.EcorePlugin;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceFactoryImpl;

/**
 * Runs EMF's generator without an IDE. The arguments are a bundle's folder and the generator model
 * within it. The code goes to the bundle's {@code src-gen}.
 */
public final class Generate {

  private Generate() {}

  public static void main(String[] arguments) throws IOException {
    Path bundle = Path.of(arguments[0]).toAbsolutePath();
    // EMF would merge with what is there, and keep classes that the model no longer has.
    delete(bundle.resolve("src-gen"));
    EcorePlugin.getPlatformResourceMap()
        .put(bundle.getFileName().toString(), URI.createFileURI(bundle + "/"));

    Generator generator = new Generator();
    generator
        .getAdapterFactoryDescriptorRegistry()
        .addDescriptor(GenModelPackage.eNS_URI, GenModelGeneratorAdapterFactory.DESCRIPTOR);
    GenModel model = load(bundle.resolve(arguments[1]));
    generator.setInput(model);
    Diagnostic outcome =
        generator.generate(model, GenBaseGeneratorAdapter.MODEL_PROJECT_TYPE, new BasicMonitor());
    if (outcome.getSeverity() >= Diagnostic.ERROR) {
      throw new IllegalStateException("EMF could not generate the model: " + outcome);
    }
  }

  private static GenModel load(Path file) {
    ResourceSet resources = new ResourceSetImpl();
    resources.getPackageRegistry().put(GenModelPackage.eNS_URI, GenModelPackage.eINSTANCE);
    resources
        .getResourceFactoryRegistry()
        .getExtensionToFactoryMap()
        .put("*", new XMIResourceFactoryImpl());
    URI address = URI.createFileURI(file.toString());
    GenModel model = (GenModel) resources.getResource(address, true).getContents().get(0);
    // The generator model lists no classes; this fills them in from the Ecore file.
    model.reconcile();
    model.setCanGenerate(true);
    return model;
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }
}
