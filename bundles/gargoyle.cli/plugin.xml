<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <!-- Internal. Its one <workbench class="..."/> implements gargoyle.cli.Workbench. -->
  <extension-point id="workbench" name="Workbench"/>

  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application>
      <run class="gargoyle.cli.Application"/>
    </application>
  </extension>
</plugin>
