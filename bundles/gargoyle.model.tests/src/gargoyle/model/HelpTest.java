package gargoyle.model;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.model.scene.ScenePackage;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;

class HelpTest {

  @Test
  void everyElementAndValueIsExplainedInSentences() {
    List<ENamedElement> shown = new ArrayList<>();
    for (EClassifier classifier : ScenePackage.eINSTANCE.getEClassifiers()) {
      if (classifier instanceof EClass type && !type.isAbstract()) {
        shown.add(type);
        shown.addAll(type.getEAllStructuralFeatures());
      }
    }
    assertThat(shown)
        .isNotEmpty()
        .allSatisfy(
            each ->
                assertThat(EcoreUtil.getDocumentation(each))
                    .as(each.getName())
                    .matches("[A-Z].{10,250}\\."));
  }
}
