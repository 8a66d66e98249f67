<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="gargoyle.api.solvers">
    <solver
        id="erosion"
        name="Erosion"
        description="Rain weakens stone until it falls in flakes. The constants are invented."
        class="org.example.erosion.Flaking"
        version="1"/>
  </extension>
  <extension point="gargoyle.api.materials">
    <properties
        id="erosion-weakness"
        name="Weakness"
        description="How fast rain weakens a stone."
        class="org.example.erosion.Weakness"
        version="1"
        selective="true"/>
    <values properties="erosion-weakness" material="sandstone" source="Invented.">
      <value name="weakening" value="0.2"/>
    </values>
    <values properties="erosion-weakness" material="limestone" source="Invented.">
      <value name="weakening" value="0.1"/>
    </values>
  </extension>
</plugin>
