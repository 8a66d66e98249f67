<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="gargoyle.cli.workbench">
    <workbench class="gargoyle.ui.window.Startup"/>
  </extension>

  <extension id="product" point="org.eclipse.core.runtime.products">
    <product application="gargoyle.cli.application" name="Gargoyle">
      <property name="appName" value="Gargoyle"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
    </product>
  </extension>

  <extension point="org.eclipse.ui.perspectives">
    <perspective id="gargoyle.ui.perspective" name="Gargoyle" class="gargoyle.ui.window.Layout"/>
  </extension>
</plugin>
