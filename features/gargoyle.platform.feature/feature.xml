<?xml version="1.0" encoding="UTF-8"?>
<feature id="gargoyle.platform.feature" label="Gargoyle platform" version="0.1.0.qualifier">
  <description>All that runs without a display, the phenomena aside.</description>

  <plugin id="org.eclipse.core.runtime" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>

  <plugin id="gargoyle.api" version="0.0.0"/>
  <plugin id="gargoyle.cli" version="0.0.0"/>
  <plugin id="gargoyle.climate" version="0.0.0"/>
  <plugin id="gargoyle.engine" version="0.0.0"/>
  <plugin id="gargoyle.geometry" version="0.0.0"/>
  <plugin id="gargoyle.io" version="0.0.0"/>
  <plugin id="gargoyle.labs" version="0.0.0"/>
  <plugin id="gargoyle.lwjgl" version="0.0.0"/>
  <plugin id="gargoyle.materials" version="0.0.0"/>
  <plugin id="gargoyle.model" version="0.0.0"/>
  <plugin id="gargoyle.render" version="0.0.0"/>
  <plugin id="gargoyle.report" version="0.0.0"/>
  <plugin id="gargoyle.study" version="0.0.0"/>
  <plugin id="gargoyle.testkit" version="0.0.0"/>
</feature>
