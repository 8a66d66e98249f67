<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="gargoyle.api.solvers">
    <solver
        id="flow"
        name="Flow and staining"
        description="Rain runs off, soaks in and moves dirt (Dorsey, Pedersen and Hanrahan 1996)."
        class="gargoyle.flow.internal.Flow"
        version="2"
        default="true"/>
  </extension>
  <extension point="gargoyle.api.renderers">
    <appearance
        id="damp"
        name="Damp"
        description="Darkens porous materials by their saturation."
        class="gargoyle.flow.internal.DampAppearance"
        version="1"
        order="10"/>
    <appearance
        id="dirt"
        name="Dirt"
        description="Covers a material with the dirt and other deposits that lie on it."
        class="gargoyle.flow.internal.DirtAppearance"
        version="1"
        order="20"/>
    <appearance
        id="drops"
        name="Moving drops"
        description="Shows the drops of one moment with their tails, if flow has shown-drops."
        class="gargoyle.flow.internal.DropsAppearance"
        version="1"
        order="90"/>
  </extension>
  <extension point="gargoyle.api.materials">
    <properties
        id="wetting"
        name="Wetting"
        description="How a material takes water and holds dirt."
        class="gargoyle.flow.internal.Wetting"
        version="1"/>
    <values properties="wetting" material="brick"
        source="Modern brick in the RIBuild DELPHIN records: 270 kg/m³, Aw 0.199. Roughness and release are estimates.">
      <value name="absorption" value="5.4"/>
      <value name="absorptivity" value="11.9"/>
      <value name="roughness" value="1"/>
      <value name="release" value="1"/>
    </values>
    <values properties="wetting" material="limestone"
        source="Krensheim shell limestone: porosity 0.13, Aw 0.025. Roughness and release are estimates.">
      <value name="absorption" value="2.6"/>
      <value name="absorptivity" value="1.5"/>
      <value name="roughness" value="0.6"/>
      <value name="release" value="1"/>
    </values>
    <values properties="wetting" material="marble"
        source="Carrara marble in the RIBuild DELPHIN records: 8 kg/m³, Aw 0.0015. Roughness and release are estimates.">
      <value name="absorption" value="0.16"/>
      <value name="absorptivity" value="0.09"/>
      <value name="roughness" value="0.5"/>
      <value name="release" value="1"/>
    </values>
    <values properties="wetting" material="concrete"
        source="Concrete in the Modelica BuildingSystems library: 150 kg/m³, Aw 0.003. Roughness and release are estimates.">
      <value name="absorption" value="3"/>
      <value name="absorptivity" value="0.18"/>
      <value name="roughness" value="0.6"/>
      <value name="release" value="1"/>
    </values>
    <values properties="wetting" material="render"
        source="Exterior render in the RIBuild DELPHIN records: 300 kg/m³, Aw 0.0093. Roughness and release are estimates.">
      <value name="absorption" value="6"/>
      <value name="absorptivity" value="0.56"/>
      <value name="roughness" value="0.8"/>
      <value name="release" value="1"/>
    </values>
    <values properties="wetting" material="paving"
        source="Taken as concrete. Roughness and release are estimates.">
      <value name="absorption" value="3"/>
      <value name="absorptivity" value="0.18"/>
      <value name="roughness" value="0.6"/>
      <value name="release" value="2"/>
    </values>
    <values properties="wetting" material="glass"
        source="Not porous. Roughness and release are estimates.">
      <value name="absorption" value="0"/>
      <value name="absorptivity" value="0"/>
      <value name="roughness" value="0.3"/>
      <value name="release" value="25"/>
    </values>
    <values properties="wetting" material="slate"
        source="Taken as not porous. Roughness and release are estimates.">
      <value name="absorption" value="0"/>
      <value name="absorptivity" value="0"/>
      <value name="roughness" value="0.4"/>
      <value name="release" value="5"/>
    </values>
    <values properties="wetting" material="paint"
        source="Taken as not porous. Roughness and release are estimates.">
      <value name="absorption" value="0"/>
      <value name="absorptivity" value="0"/>
      <value name="roughness" value="0.3"/>
      <value name="release" value="6"/>
    </values>
    <values properties="wetting" material="ground"
        source="Estimated. Roughness and release are estimates.">
      <value name="absorption" value="8"/>
      <value name="absorptivity" value="20"/>
      <value name="roughness" value="1"/>
      <value name="release" value="1"/>
    </values>
    <appearance
        id="drops"
        name="Moving drops"
        description="Shows the drops of one moment with their tails, if flow has shown-drops."
        class="gargoyle.flow.internal.DropsAppearance"
        version="1"
        order="90"/>
  </extension>
  <extension point="gargoyle.api.materials">
    <properties
        id="shedding"
        name="Shedding"
        description="What a material gives up to the water that runs over it."
        class="gargoyle.flow.internal.Shedding"
        version="1"/>
    <values properties="shedding" material="brick" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="limestone"
        source="Lipfert (1989): clean rain dissolves 18.8 µm for each metre, here at 2.7 g/cm³.">
      <value name="sheds" value="lime"/>
      <value name="leaching" value="50"/>
    </values>
    <values properties="shedding" material="marble"
        source="Taken as limestone.">
      <value name="sheds" value="lime"/>
      <value name="leaching" value="50"/>
    </values>
    <values properties="shedding" material="concrete"
        source="Estimated: taken as limestone, though new concrete sheds more.">
      <value name="sheds" value="lime"/>
      <value name="leaching" value="50"/>
    </values>
    <values properties="shedding" material="render" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="paving" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="glass" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="slate" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="paint" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="ground" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="source" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="iron"
        source="Estimated. The patina is a tenth of the rust from the 25 µm that steel loses in its first year at the top of ISO 9223 class C2.">
      <value name="sheds" value="rust"/>
      <value name="leaching" value="40"/>
      <value name="patina" value="30"/>
    </values>
    <values properties="shedding" material="copper"
        source="Roofs shed 1 to 2 g/m² of copper a year: here 1.5 in 750 mm of rain, as brochantite (56 % copper). The patina is the 0.6 µm at the top of ISO 9223 class C2, as cuprite.">
      <value name="sheds" value="verdigris"/>
      <value name="leaching" value="3.6"/>
      <value name="patina" value="6"/>
    </values>
    <values properties="shedding" material="bronze"
        source="Estimated: two thirds of the leaching of copper, and a third of its patina.">
      <value name="sheds" value="verdigris"/>
      <value name="leaching" value="2.4"/>
      <value name="patina" value="2"/>
    </values>
    <values properties="wetting" material="iron"
        source="Not porous. Roughness and release are estimates.">
      <value name="absorption" value="0"/>
      <value name="absorptivity" value="0"/>
      <value name="roughness" value="0.6"/>
      <value name="release" value="4"/>
    </values>
    <values properties="wetting" material="copper"
        source="Not porous. Roughness and release are estimates.">
      <value name="absorption" value="0"/>
      <value name="absorptivity" value="0"/>
      <value name="roughness" value="0.3"/>
      <value name="release" value="6"/>
    </values>
    <values properties="wetting" material="bronze"
        source="Not porous. Roughness and release are estimates.">
      <value name="absorption" value="0"/>
      <value name="absorptivity" value="0"/>
      <value name="roughness" value="0.4"/>
      <value name="release" value="6"/>
    </values>
  </extension>
</plugin>
