<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="gargoyle.api.solvers">
    <solver
        id="flow"
        name="Flow and staining"
        description="Rain runs off, soaks in and moves dirt (Dorsey, Pedersen and Hanrahan 1996)."
        class="gargoyle.flow.internal.Flow"
        version="3"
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
    <values properties="shedding" material="clinker" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="old-brick" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="calcium-silicate" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="aerated-concrete" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="sandstone" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="granite" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="lime-render"
        source="Estimated: taken as limestone.">
      <value name="sheds" value="lime"/>
      <value name="leaching" value="50"/>
    </values>
    <values properties="shedding" material="cement-render"
        source="Estimated: taken as limestone.">
      <value name="sheds" value="lime"/>
      <value name="leaching" value="50"/>
    </values>
    <values properties="shedding" material="fibre-cement" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="clay-tile" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="bitumen" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="aluminium" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="stainless-steel" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="shedding" material="masonry-paint"
        source="An intact film keeps water from what lies below.">
      <value name="sheds" value="nothing"/>
      <value name="leaching" value="0"/>
      <value name="patina" value="0"/>
    </values>
    <values properties="shedding" material="wood-paint"
        source="An intact film keeps water from what lies below.">
      <value name="sheds" value="nothing"/>
      <value name="leaching" value="0"/>
      <value name="patina" value="0"/>
    </values>
    <values properties="shedding" material="metal-paint"
        source="An intact film keeps water from what lies below.">
      <value name="sheds" value="nothing"/>
      <value name="leaching" value="0"/>
      <value name="patina" value="0"/>
    </values>
    <values properties="shedding" material="iron"
        source="Estimated. The patina is a tenth of the rust from the 25 µm that steel loses in its first year at the top of ISO 9223 class C2.">
      <value name="sheds" value="rust"/>
      <value name="leaching" value="40"/>
      <value name="patina" value="30"/>
      <value name="stand-in" value="true"/>
    </values>
    <values properties="shedding" material="copper"
        source="Roofs shed 1 to 2 g/m² of copper a year: here 1.5 in 750 mm of rain, as brochantite (56 % copper). The patina is the 0.6 µm at the top of ISO 9223 class C2, as cuprite.">
      <value name="sheds" value="verdigris"/>
      <value name="leaching" value="3.6"/>
      <value name="patina" value="6"/>
      <value name="stand-in" value="true"/>
    </values>
    <values properties="shedding" material="bronze"
        source="Estimated: two thirds of the leaching of copper, and a third of its patina.">
      <value name="sheds" value="verdigris"/>
      <value name="leaching" value="2.4"/>
      <value name="patina" value="2"/>
    </values>
  </extension>
</plugin>
