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
    <perspective id="gargoyle.ui.perspective" name="Scene" class="gargoyle.ui.window.Layout"/>
    <perspective id="gargoyle.ui.perspective.welcome" name="Welcome" class="gargoyle.ui.window.Layout"/>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor id="gargoyle.ui.editor" name="Scene" icon="icons/scene.svg"
        class="gargoyle.ui.editor.SceneEditor"/>
    <editor id="gargoyle.ui.welcome" name="Welcome" icon="icons/home.svg"
        class="gargoyle.ui.window.WelcomeEditor"/>
  </extension>

  <extension point="org.eclipse.ui.views">
    <view id="gargoyle.ui.properties" name="Properties" icon="icons/properties.svg"
        class="gargoyle.ui.properties.PropertiesView"/>
    <view id="gargoyle.ui.materials" name="Materials" icon="icons/material.svg"
        class="gargoyle.ui.materials.MaterialsView"/>
    <view id="gargoyle.ui.climate" name="Climate" icon="icons/site.svg"
        class="gargoyle.ui.climate.ClimateView"/>
    <view id="gargoyle.ui.results" name="Results" icon="icons/results.svg"
        class="gargoyle.ui.results.ResultsView"/>
    <view id="gargoyle.ui.verdicts" name="Verdicts" icon="icons/verdicts.svg"
        class="gargoyle.ui.results.VerdictsView"/>
    <view id="gargoyle.ui.study" name="Study" icon="icons/study.svg"
        class="gargoyle.ui.results.StudyView"/>
    <view id="gargoyle.ui.problems" name="Problems" icon="icons/problems.svg"
        class="gargoyle.ui.problems.ProblemsView"/>
  </extension>

  <!-- gargoyle.ui.window.Verbs carries these out, and Eclipse's own commands such as Save. -->
  <extension point="org.eclipse.ui.commands">
    <command id="gargoyle.ui.newFromModel" name="New Scene from Model"/>
    <command id="gargoyle.ui.newScene" name="New Scene"/>
    <command id="gargoyle.ui.open" name="Open"/>
    <command id="gargoyle.ui.weather" name="Choose a Weather File"/>
    <command id="gargoyle.ui.saveAs" name="Save As"/>
    <command id="gargoyle.ui.exportPicture" name="Export Picture"/>
    <command id="gargoyle.ui.exportFilm" name="Export Film"/>
    <command id="gargoyle.ui.exportMaps" name="Export Maps"/>
    <command id="gargoyle.ui.exportModel" name="Export glTF"/>
    <command id="gargoyle.ui.duplicate" name="Duplicate"/>
    <command id="gargoyle.ui.switch" name="Switch On or Off"/>
    <command id="gargoyle.ui.group" name="Group"/>
    <command id="gargoyle.ui.moveUp" name="Move Up"/>
    <command id="gargoyle.ui.moveDown" name="Move Down"/>
    <command id="gargoyle.ui.filter" name="Filter"/>
    <command id="gargoyle.ui.wipe" name="Before and After"/>
    <command id="gargoyle.ui.frame" name="Frame"/>
    <command id="gargoyle.ui.keepView" name="Keep This View"/>
    <command id="gargoyle.ui.pick" name="Pick a Zone"/>
    <command id="gargoyle.ui.probe" name="Place a Probe"/>
    <command id="gargoyle.ui.draft" name="Draft"/>
    <command id="gargoyle.ui.run" name="Run"/>
    <command id="gargoyle.ui.draftStudy" name="Draft Study"/>
    <command id="gargoyle.ui.study" name="Run Study"/>
    <command id="gargoyle.ui.stop" name="Stop"/>
  </extension>

  <!-- Keys in this context win over those that Eclipse binds for its IDE. -->
  <extension point="org.eclipse.ui.contexts">
    <context id="gargoyle.ui.keys" name="In Gargoyle" parentId="org.eclipse.ui.contexts.window"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key commandId="gargoyle.ui.newFromModel" sequence="M1+M2+N"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.newScene" sequence="M1+N"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.open" sequence="M1+O"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.saveAs" sequence="M1+M2+S"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.exportPicture" sequence="M1+E"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.duplicate" sequence="M1+D"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.switch" sequence="M1+T"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.group" sequence="M1+G"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.moveUp" sequence="M3+ARROW_UP"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.moveDown" sequence="M3+ARROW_DOWN"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.filter" sequence="M1+F"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.wipe" sequence="M1+B"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.frame" sequence="M1+0"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.keepView" sequence="M1+K"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.pick" sequence="M1+I"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.probe" sequence="M1+P"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.draft" sequence="F6"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.run" sequence="F5"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.draftStudy" sequence="M2+F7"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.study" sequence="F7"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="gargoyle.ui.stop" sequence="M2+F5"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.eclipse.ui.edit.redo" sequence="M1+Y"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.eclipse.ui.file.exit" sequence="M1+Q"
        contextId="gargoyle.ui.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
</plugin>
