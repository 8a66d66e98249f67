<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="gargoyle.api.solvers">
    <solver
        id="crust"
        name="Crust"
        description="Grows in wet, lit hours, and raises the absorption. The constants are invented."
        class="org.example.crust.Growth"
        version="1"/>
  </extension>
  <extension point="gargoyle.api.renderers">
    <appearance
        id="crust-film"
        name="Crust film"
        description="Draws the cover over any material."
        class="org.example.crust.GrowthAppearance"
        version="1"
        order="30"/>
  </extension>
</plugin>
