<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="gargoyle.cli.workbench">
    <workbench class="gargoyle.ui.window.Startup"/>
  </extension>

  <extension id="product" point="org.eclipse.core.runtime.products">
    <product application="gargoyle.cli.application" name="Gargoyle">
      <property name="appName" value="Gargoyle"/>
      <property name="cssTheme" value="gargoyle.ui.light"/>
    </product>
  </extension>

  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <theme id="gargoyle.ui.light" label="Light" basestylesheeturi="css/light.css"/>
    <theme id="gargoyle.ui.dark" label="Dark" basestylesheeturi="css/dark.css"/>
  </extension>

  <extension point="org.eclipse.ui.perspectives">
    <perspective id="gargoyle.ui.perspective" name="Gargoyle" class="gargoyle.ui.window.Layout"/>
  </extension>
</plugin>
