<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="gargoyle.api.solvers">
    <solver
        id="lichen"
        name="Lichen"
        description="Colonies that spread as fast as the rain allows. The constants are invented."
        class="org.example.lichen.Growth"
        version="1"/>
  </extension>
  <extension point="gargoyle.api.renderers">
    <appearance
        id="lichen-colonies"
        name="Lichen colonies"
        description="Draws the colonies over any material."
        class="org.example.lichen.GrowthAppearance"
        version="1"
        order="30"/>
  </extension>
  <extension point="gargoyle.api.materials">
    <material
        id="lichen-gritstone"
        name="Gritstone"
        description="A coarse grey sandstone."
        class="org.example.lichen.Gritstone"
        version="1"/>
    <values properties="wetting" material="lichen-gritstone" source="Taken as sandstone.">
      <value name="absorption" value="2.7"/>
      <value name="absorptivity" value="2.3"/>
    </values>
  </extension>
</plugin>
