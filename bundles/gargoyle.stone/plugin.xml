<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="gargoyle.api.solvers">
    <solver
        id="stone"
        name="Stone and masonry"
        description="Limestone and marble recede (Lipfert 1989), porous materials go through cycles of frost and salt, and pale ones soil."
        class="gargoyle.stone.internal.Stone"
        version="1"
        default="true"/>
  </extension>
  <extension point="gargoyle.api.renderers">
    <appearance
        id="erosion"
        name="Erosion"
        description="Takes the polish from limestone and marble, and raises their grain."
        class="gargoyle.stone.internal.ErosionAppearance"
        version="1"
        order="7"/>
    <appearance
        id="soiling"
        name="Soiling"
        description="Darkens a surface by its loss of reflectance, in a scene that has no dirt."
        class="gargoyle.stone.internal.SoilingAppearance"
        version="1"
        order="19"/>
  </extension>
  <extension point="gargoyle.api.materials">
    <properties
        id="masonry"
        name="Masonry"
        description="Whether rain, frost and salt can harm a material."
        class="gargoyle.stone.internal.Masonry"
        version="1"
        selective="true"/>
    <properties
        id="soilable"
        name="Soiling"
        description="How fast airborne particles darken a material."
        class="gargoyle.stone.internal.Soilable"
        version="1"
        selective="true"/>
    <values properties="masonry" material="limestone"
        source="A carbonate stone in Lipfert (1989). The critical saturation is an estimate.">
      <value name="carbonate" value="true"/>
      <value name="porous" value="true"/>
    </values>
    <values properties="masonry" material="marble"
        source="A carbonate stone in Lipfert (1989). The critical saturation is an estimate.">
      <value name="carbonate" value="true"/>
      <value name="porous" value="true"/>
    </values>
    <values properties="masonry" material="brick"
        source="A porous mineral. The critical saturation is an estimate.">
      <value name="porous" value="true"/>
    </values>
    <values properties="masonry" material="concrete"
        source="A porous mineral. The critical saturation is an estimate.">
      <value name="porous" value="true"/>
    </values>
    <values properties="masonry" material="render"
        source="A porous mineral. The critical saturation is an estimate.">
      <value name="porous" value="true"/>
    </values>
    <values properties="masonry" material="paving"
        source="A porous mineral. The critical saturation is an estimate.">
      <value name="porous" value="true"/>
    </values>
    <values properties="soilable" material="limestone"
        source="The constant that is quoted for limestone, unconfirmed.">
      <value name="rate" value="0.0000065"/>
    </values>
    <values properties="soilable" material="marble"
        source="Taken as limestone.">
      <value name="rate" value="0.0000065"/>
    </values>
    <values properties="soilable" material="concrete"
        source="Taken as limestone.">
      <value name="rate" value="0.0000065"/>
    </values>
    <values properties="soilable" material="render"
        source="Taken as limestone.">
      <value name="rate" value="0.0000065"/>
    </values>
    <values properties="soilable" material="paint"
        source="The constant of white painted steel.">
      <value name="rate" value="0.00000396"/>
    </values>
    <values properties="masonry" material="clinker"
        source="A porous mineral. The critical saturation is an estimate.">
      <value name="porous" value="true"/>
    </values>
    <values properties="masonry" material="old-brick"
        source="A porous mineral. The critical saturation is an estimate.">
      <value name="porous" value="true"/>
    </values>
    <values properties="masonry" material="calcium-silicate"
        source="A porous mineral. The critical saturation is an estimate.">
      <value name="porous" value="true"/>
    </values>
    <values properties="masonry" material="aerated-concrete"
        source="A porous mineral. The critical saturation is an estimate.">
      <value name="porous" value="true"/>
    </values>
    <values properties="masonry" material="sandstone"
        source="A porous mineral. The critical saturation is an estimate.">
      <value name="porous" value="true"/>
    </values>
    <values properties="masonry" material="granite"
        source="A porous mineral. The critical saturation is an estimate.">
      <value name="porous" value="true"/>
    </values>
    <values properties="masonry" material="lime-render"
        source="A porous mineral. The critical saturation is an estimate.">
      <value name="porous" value="true"/>
    </values>
    <values properties="masonry" material="cement-render"
        source="A porous mineral. The critical saturation is an estimate.">
      <value name="porous" value="true"/>
    </values>
    <values properties="masonry" material="fibre-cement"
        source="A porous mineral. The critical saturation is an estimate.">
      <value name="porous" value="true"/>
    </values>
    <values properties="masonry" material="clay-tile"
        source="A porous mineral. The critical saturation is an estimate.">
      <value name="porous" value="true"/>
    </values>
    <values properties="soilable" material="calcium-silicate"
        source="Taken as limestone.">
      <value name="rate" value="0.0000065"/>
    </values>
    <values properties="soilable" material="aerated-concrete"
        source="Taken as limestone.">
      <value name="rate" value="0.0000065"/>
    </values>
    <values properties="soilable" material="sandstone"
        source="Taken as limestone.">
      <value name="rate" value="0.0000065"/>
    </values>
    <values properties="soilable" material="lime-render"
        source="Taken as limestone.">
      <value name="rate" value="0.0000065"/>
    </values>
    <values properties="soilable" material="cement-render"
        source="Taken as limestone.">
      <value name="rate" value="0.0000065"/>
    </values>
    <values properties="soilable" material="fibre-cement"
        source="Taken as limestone.">
      <value name="rate" value="0.0000065"/>
    </values>
    <values properties="soilable" material="brick"
        source="Taken as limestone, though soot shows less on a darker surface.">
      <value name="rate" value="0.0000065"/>
    </values>
    <values properties="soilable" material="old-brick"
        source="Taken as limestone, though soot shows less on a darker surface.">
      <value name="rate" value="0.0000065"/>
    </values>
    <values properties="soilable" material="clay-tile"
        source="Taken as limestone, though soot shows less on a darker surface.">
      <value name="rate" value="0.0000065"/>
    </values>
    <values properties="soilable" material="masonry-paint"
        source="Taken as white painted steel.">
      <value name="rate" value="0.00000396"/>
      <value name="indicative" value="true"/>
    </values>
    <values properties="soilable" material="wood-paint"
        source="Taken as white painted steel.">
      <value name="rate" value="0.00000396"/>
      <value name="indicative" value="true"/>
    </values>
    <values properties="masonry" material="masonry-paint"
        source="Lipfert's function is for bare stone, so painted stone is not assessed.">
      <value name="carbonate" value="false"/>
    </values>
  </extension>
</plugin>
