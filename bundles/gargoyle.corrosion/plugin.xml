<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="gargoyle.api.solvers">
    <solver
        id="corrosion"
        name="Corrosion"
        description="Steel, zinc and copper corrode, change colour and stain what is below (following ISO 9223 and ISO 9224)."
        class="gargoyle.corrosion.internal.Corrosion"
        version="1"
        default="true"/>
  </extension>
  <extension point="gargoyle.api.renderers">
    <appearance
        id="dull-zinc"
        name="Dull zinc"
        description="Turns zinc matt grey."
        class="gargoyle.corrosion.internal.DullingAppearance"
        version="1"
        order="4"/>
    <appearance
        id="rust"
        name="Rust"
        description="Covers steel in rust, which darkens with age."
        class="gargoyle.corrosion.internal.RustAppearance"
        version="1"
        order="5"/>
    <appearance
        id="patina"
        name="Patina"
        description="Turns copper brown, and then green."
        class="gargoyle.corrosion.internal.PatinaAppearance"
        version="1"
        order="6"/>
  </extension>
  <extension point="gargoyle.api.materials">
    <material
        id="steel"
        name="Steel"
        description="Bare carbon steel, with mill scale."
        class="gargoyle.corrosion.internal.Steel"
        version="1"
        keywords="stahl acier staal acero"/>
    <material
        id="galvanised-steel"
        name="Galvanised steel"
        description="Steel with a hot-dip coating of zinc."
        class="gargoyle.corrosion.internal.GalvanisedSteel"
        version="1"
        keywords="galvanised galvanized galvanized-steel verzinkt feuerverzinkt galvanisé gegalvaniseerd
            galvanizado"/>
    <material
        id="zinc"
        name="Zinc"
        description="New zinc sheet, as on roofs and gutters."
        class="gargoyle.corrosion.internal.Zinc"
        version="1"
        keywords="zink titanzink cinc">
      <default name="colour" value="#b9bfc4"/>
      <default name="roughness" value="0.38"/>
    </material>
    <properties
        id="corrodible"
        name="Corrosion"
        description="Which metal a material is, and what protects it."
        class="gargoyle.corrosion.internal.Corrodible"
        version="1"
        selective="true"/>
    <values properties="corrodible" material="steel"
        source="Carbon steel in ISO 9223.">
      <value name="metal" value="steel"/>
    </values>
    <values properties="corrodible" material="galvanised-steel"
        source="Zinc on carbon steel in ISO 9223. The thickness is an estimate for hot-dipped sections: sheet has far less.">
      <value name="metal" value="steel"/>
      <value name="zinc" value="70"/>
    </values>
    <values properties="corrodible" material="zinc"
        source="Zinc in ISO 9223.">
      <value name="metal" value="zinc"/>
    </values>
    <values properties="corrodible" material="copper"
        source="Copper in ISO 9223.">
      <value name="metal" value="copper"/>
    </values>
    <values properties="corrodible" material="iron"
        source="Taken as carbon steel.">
      <value name="metal" value="steel"/>
      <value name="indicative" value="true"/>
    </values>
    <values properties="wetting" material="steel"
        source="Not porous. Roughness and release are estimates.">
      <value name="absorption" value="0"/>
      <value name="absorptivity" value="0"/>
      <value name="roughness" value="0.5"/>
      <value name="release" value="4"/>
    </values>
    <values properties="hygrothermal" material="steel"
        source="Density, specific heat and conductivity of steel in EN 12524. The rest are estimates.">
      <value name="absorptance" value="0.8"/>
      <value name="emissivity" value="0.8"/>
      <value name="thickness" value="0.006"/>
      <value name="density" value="7800"/>
      <value name="specific-heat" value="450"/>
      <value name="conductivity" value="50"/>
      <value name="vapour-resistance" value="1000000"/>
      <value name="sorption" value="0"/>
      <value name="sorption-limit" value="0"/>
    </values>
    <values properties="host" material="steel"
        source="Taken to bear no growth.">
      <value name="food" value="0"/>
      <value name="foothold" value="0"/>
    </values>
    <values properties="wetting" material="galvanised-steel"
        source="Not porous. Roughness and release are estimates.">
      <value name="absorption" value="0"/>
      <value name="absorptivity" value="0"/>
      <value name="roughness" value="0.3"/>
      <value name="release" value="6"/>
    </values>
    <values properties="hygrothermal" material="galvanised-steel"
        source="Density, specific heat and conductivity of steel in EN 12524. The rest are estimates.">
      <value name="absorptance" value="0.65"/>
      <value name="emissivity" value="0.3"/>
      <value name="thickness" value="0.006"/>
      <value name="density" value="7800"/>
      <value name="specific-heat" value="450"/>
      <value name="conductivity" value="50"/>
      <value name="vapour-resistance" value="1000000"/>
      <value name="sorption" value="0"/>
      <value name="sorption-limit" value="0"/>
    </values>
    <values properties="host" material="galvanised-steel"
        source="Taken to bear no growth.">
      <value name="food" value="0"/>
      <value name="foothold" value="0"/>
    </values>
    <values properties="wetting" material="zinc"
        source="Not porous. Roughness and release are estimates.">
      <value name="absorption" value="0"/>
      <value name="absorptivity" value="0"/>
      <value name="roughness" value="0.3"/>
      <value name="release" value="6"/>
    </values>
    <values properties="hygrothermal" material="zinc"
        source="Density, specific heat and conductivity of zinc in EN 12524. The rest are estimates.">
      <value name="absorptance" value="0.65"/>
      <value name="emissivity" value="0.3"/>
      <value name="thickness" value="0.0007"/>
      <value name="density" value="7200"/>
      <value name="specific-heat" value="380"/>
      <value name="conductivity" value="110"/>
      <value name="vapour-resistance" value="1000000"/>
      <value name="sorption" value="0"/>
      <value name="sorption-limit" value="0"/>
    </values>
    <values properties="host" material="zinc"
        source="Taken to bear no growth.">
      <value name="food" value="0"/>
      <value name="foothold" value="0"/>
    </values>
    <values properties="shedding" material="steel"
        source="Estimated, as iron.">
      <value name="sheds" value="rust"/>
      <value name="leaching" value="40"/>
      <value name="patina" value="30"/>
      <value name="stand-in" value="true"/>
    </values>
    <values properties="shedding" material="galvanised-steel"
        source="It sheds rust only once the solver corrosion has taken its zinc.">
      <value name="sheds" value="rust"/>
    </values>
    <values properties="shedding" material="zinc"
        source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="corrodible" material="metal-paint"
        source="Taken as the life of the coating.">
      <value name="holds-off" value="15"/>
    </values>
  </extension>
</plugin>
