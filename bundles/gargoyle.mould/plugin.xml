<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="gargoyle.api.solvers">
    <solver
        id="mould"
        name="Mould and moss"
        description="Colonies of mould, black stain, moss or algae start from spores and spread (after Joshua 2005)."
        class="gargoyle.mould.internal.Mould"
        version="1"
        default="true"/>
    <solver
        id="mould-index"
        name="Mould index"
        description="The Finnish mould index of each place, from its surface climate. It overstates the risk outdoors."
        class="gargoyle.mould.internal.MouldIndex"
        version="1"
        default="true"/>
  </extension>
  <extension point="gargoyle.api.renderers">
    <appearance
        id="algal-film"
        name="Algal film"
        description="Shows algae as a green film."
        class="gargoyle.mould.internal.look.AlgaeAppearance"
        version="1"
        order="30"/>
    <appearance
        id="black-stain"
        name="Black stain"
        description="Shows black stain as specks that darken with age."
        class="gargoyle.mould.internal.look.BlackStainAppearance"
        version="1"
        order="31">
      <default name="young-colour" value="#5e594e"/>
      <default name="old-colour" value="#22201d"/>
      <default name="spacing" value="0.014"/>
    </appearance>
    <appearance
        id="colonies"
        name="Colonies of mould"
        description="Shows mould, matt and coloured by its age (Joshua 2005)."
        class="gargoyle.mould.internal.look.MouldAppearance"
        version="1"
        order="32"/>
    <appearance
        id="cushions"
        name="Cushions of moss"
        description="Shows moss, coloured by its age."
        class="gargoyle.mould.internal.look.MossAppearance"
        version="1"
        order="33">
      <default name="young-colour" value="#68742f"/>
      <default name="old-colour" value="#2c3a1a"/>
      <default name="oldest" value="10"/>
      <default name="spacing" value="0.1"/>
    </appearance>
  </extension>
  <extension point="gargoyle.api.materials">
    <material
        id="pine"
        name="Pine"
        description="Planed pine, pale and knotty. The grain runs along each piece."
        class="gargoyle.mould.internal.wood.Pine"
        version="1"
        keywords="softwood kiefer föhre nadelholz pin grenen pino ~wood ~wooden ~timber ~plank
            ~holz ~bois ~hout ~madera ~spruce ~fir ~douglas ~larch ~fichte ~tanne ~lärche
            ~sapin ~vuren"/>
    <material
        id="oak"
        name="Oak"
        description="Planed oak, with open pores and rays. The grain runs along each piece."
        class="gargoyle.mould.internal.wood.Oak"
        version="1"
        keywords="eiche chêne eiken roble ~hardwood ~laubholz ~hartholz ~hardhout">
      <default name="colour" value="#9c7f5c"/>
      <default name="ring" value="0.0035"/>
      <default name="knots" value="1"/>
      <default name="roughness" value="0.42"/>
    </material>
    <material
        id="cedar"
        name="Cedar"
        description="Planed red cedar. The grain runs along each piece."
        class="gargoyle.mould.internal.wood.Cedar"
        version="1"
        keywords="redwood zeder cèdre ceder cedro ~shingle ~schindel">
      <default name="colour" value="#946b4f"/>
      <default name="ring" value="0.0025"/>
      <default name="knots" value="3"/>
      <default name="roughness" value="0.5"/>
    </material>
    <material
        id="spruce"
        name="Spruce"
        description="Planed spruce, nearly white, with small knots. The grain runs along each piece."
        class="gargoyle.mould.internal.wood.Spruce"
        version="1"
        keywords="fichte tanne fir sapin épicéa vuren abeto whitewood">
      <default name="colour" value="#d3bd98"/>
      <default name="ring" value="0.003"/>
      <default name="knots" value="8"/>
    </material>
    <material
        id="larch"
        name="Larch"
        description="Planed larch heartwood, as in cladding. The grain runs along each piece."
        class="gargoyle.mould.internal.wood.Larch"
        version="1"
        keywords="lärche laerche mélèze lariks alerce">
      <default name="colour" value="#bd9062"/>
      <default name="ring" value="0.003"/>
      <default name="knots" value="5"/>
    </material>
    <material
        id="douglas-fir"
        name="Douglas fir"
        description="Planed Douglas fir heartwood. The grain runs along each piece."
        class="gargoyle.mould.internal.wood.DouglasFir"
        version="1"
        keywords="douglas douglasie oregon-pine">
      <default name="colour" value="#c29470"/>
      <default name="ring" value="0.005"/>
      <default name="knots" value="3"/>
    </material>
    <material
        id="treated-pine"
        name="Treated pine"
        description="Pine, pressure-treated with a copper preservative. The grain runs along each piece."
        class="gargoyle.mould.internal.wood.TreatedPine"
        version="1"
        keywords="pressure-treated tanalised kesseldruckimprägniert druckimprägniert kdi">
      <default name="colour" value="#a39d72"/>
    </material>
    <values properties="wetting" material="pine"
        source="Softwood in the Modelica BuildingSystems library (MASEA): 575 kg/m³, Aw 0.0017. Roughness and release are estimates.">
      <value name="absorption" value="11.5"/>
      <value name="absorptivity" value="0.1"/>
      <value name="roughness" value="0.6"/>
      <value name="release" value="2"/>
    </values>
    <values properties="shedding" material="pine" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="wetting" material="oak"
        source="Old oak in the Modelica BuildingSystems library (MASEA): 349 kg/m³, Aw 0.0017. Roughness and release are estimates.">
      <value name="absorption" value="7"/>
      <value name="absorptivity" value="0.1"/>
      <value name="roughness" value="0.6"/>
      <value name="release" value="2"/>
    </values>
    <values properties="shedding" material="oak" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="wetting" material="cedar"
        source="Taken as pine. Roughness and release are estimates.">
      <value name="absorption" value="11.5"/>
      <value name="absorptivity" value="0.1"/>
      <value name="roughness" value="0.6"/>
      <value name="release" value="2"/>
    </values>
    <values properties="shedding" material="cedar" source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <properties
        id="host"
        name="Host to growth"
        description="How well mould, moss and algae grow on a material."
        class="gargoyle.mould.internal.Host"
        version="1"/>
    <values properties="hygrothermal" material="pine"
        source="Softwood in the Modelica BuildingSystems library (MASEA). Absorptance, emissivity and thickness are estimates.">
      <value name="absorptance" value="0.6"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.022"/>
      <value name="density" value="400"/>
      <value name="specific-heat" value="1500"/>
      <value name="conductivity" value="0.09"/>
      <value name="vapour-resistance" value="20"/>
      <value name="sorption" value="60"/>
      <value name="sorption-limit" value="130"/>
    </values>
    <values properties="hygrothermal" material="oak"
        source="Old oak in the Modelica BuildingSystems library (MASEA). Absorptance, emissivity and thickness are estimates.">
      <value name="absorptance" value="0.65"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.022"/>
      <value name="density" value="740"/>
      <value name="specific-heat" value="1600"/>
      <value name="conductivity" value="0.152"/>
      <value name="vapour-resistance" value="223"/>
      <value name="sorption" value="104"/>
      <value name="sorption-limit" value="190"/>
    </values>
    <values properties="hygrothermal" material="cedar"
        source="Taken as pine.">
      <value name="absorptance" value="0.65"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.022"/>
      <value name="density" value="400"/>
      <value name="specific-heat" value="1500"/>
      <value name="conductivity" value="0.09"/>
      <value name="vapour-resistance" value="20"/>
      <value name="sorption" value="60"/>
      <value name="sorption-limit" value="130"/>
    </values>
    <values properties="host" material="pine" source="The wood that the scale is set by.">
      <value name="food" value="1"/>
      <value name="foothold" value="0.8"/>
    </values>
    <values properties="host" material="oak" source="Estimated: tannins slow mould.">
      <value name="food" value="0.7"/>
      <value name="foothold" value="0.8"/>
    </values>
    <values properties="host" material="cedar" source="Estimated: its extractives slow mould.">
      <value name="food" value="0.5"/>
      <value name="foothold" value="0.7"/>
    </values>
    <values properties="host" material="source" source="Taken as bare pine.">
      <value name="food" value="1"/>
      <value name="foothold" value="0.8"/>
    </values>
    <values properties="host" material="brick" source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="1"/>
    </values>
    <values properties="host" material="limestone" source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="1"/>
    </values>
    <values properties="host" material="concrete" source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="0.8"/>
    </values>
    <values properties="host" material="render" source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="0.8"/>
    </values>
    <values properties="host" material="paving" source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="0.8"/>
    </values>
    <values properties="host" material="ground" source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="1"/>
    </values>
    <values properties="host" material="slate" source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="0.5"/>
    </values>
    <values properties="host" material="marble" source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="0.3"/>
    </values>
    <values properties="host" material="paint" source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="0.2"/>
    </values>
    <values properties="host" material="glass" source="Taken to bear no growth.">
      <value name="food" value="0"/>
      <value name="foothold" value="0"/>
    </values>
    <values properties="host" material="iron" source="Taken to bear no growth.">
      <value name="food" value="0"/>
      <value name="foothold" value="0"/>
    </values>
    <values properties="host" material="copper" source="Taken to bear no growth.">
      <value name="food" value="0"/>
      <value name="foothold" value="0"/>
    </values>
    <values properties="host" material="bronze" source="Taken to bear no growth.">
      <value name="food" value="0"/>
      <value name="foothold" value="0"/>
    </values>
    <values properties="wetting" material="spruce"
        source="Taken as softwood in the Modelica BuildingSystems library (MASEA): 575 kg/m³, Aw 0.0017. Roughness and release are estimates.">
      <value name="absorption" value="11.5"/>
      <value name="absorptivity" value="0.1"/>
      <value name="roughness" value="0.6"/>
      <value name="release" value="2"/>
    </values>
    <values properties="hygrothermal" material="spruce"
        source="Taken as softwood in the Modelica BuildingSystems library (MASEA). Absorptance, emissivity and thickness are estimates.">
      <value name="absorptance" value="0.55"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.022"/>
      <value name="density" value="400"/>
      <value name="specific-heat" value="1500"/>
      <value name="conductivity" value="0.09"/>
      <value name="vapour-resistance" value="20"/>
      <value name="sorption" value="60"/>
      <value name="sorption-limit" value="130"/>
    </values>
    <values properties="shedding" material="spruce"
        source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="host" material="spruce"
        source="Estimated, beside pine.">
      <value name="food" value="0.9"/>
      <value name="foothold" value="0.8"/>
    </values>
    <values properties="wetting" material="larch"
        source="Taken as softwood in the Modelica BuildingSystems library (MASEA): 575 kg/m³, Aw 0.0017. Roughness and release are estimates.">
      <value name="absorption" value="11.5"/>
      <value name="absorptivity" value="0.1"/>
      <value name="roughness" value="0.6"/>
      <value name="release" value="2"/>
    </values>
    <values properties="hygrothermal" material="larch"
        source="Taken as softwood in the Modelica BuildingSystems library (MASEA), scaled to an estimated density. Absorptance, emissivity and thickness are estimates.">
      <value name="absorptance" value="0.6"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.022"/>
      <value name="density" value="550"/>
      <value name="specific-heat" value="1500"/>
      <value name="conductivity" value="0.12"/>
      <value name="vapour-resistance" value="20"/>
      <value name="sorption" value="82"/>
      <value name="sorption-limit" value="179"/>
    </values>
    <values properties="shedding" material="larch"
        source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="host" material="larch"
        source="Estimated, beside pine.">
      <value name="food" value="0.7"/>
      <value name="foothold" value="0.8"/>
    </values>
    <values properties="wetting" material="douglas-fir"
        source="Taken as softwood in the Modelica BuildingSystems library (MASEA): 575 kg/m³, Aw 0.0017. Roughness and release are estimates.">
      <value name="absorption" value="11.5"/>
      <value name="absorptivity" value="0.1"/>
      <value name="roughness" value="0.6"/>
      <value name="release" value="2"/>
    </values>
    <values properties="hygrothermal" material="douglas-fir"
        source="Taken as softwood in the Modelica BuildingSystems library (MASEA), scaled to an estimated density. Absorptance, emissivity and thickness are estimates.">
      <value name="absorptance" value="0.6"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.022"/>
      <value name="density" value="500"/>
      <value name="specific-heat" value="1500"/>
      <value name="conductivity" value="0.11"/>
      <value name="vapour-resistance" value="20"/>
      <value name="sorption" value="75"/>
      <value name="sorption-limit" value="162"/>
    </values>
    <values properties="shedding" material="douglas-fir"
        source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="host" material="douglas-fir"
        source="Estimated, beside pine.">
      <value name="food" value="0.7"/>
      <value name="foothold" value="0.8"/>
    </values>
    <values properties="wetting" material="treated-pine"
        source="Taken as softwood in the Modelica BuildingSystems library (MASEA): 575 kg/m³, Aw 0.0017. Roughness and release are estimates.">
      <value name="absorption" value="11.5"/>
      <value name="absorptivity" value="0.1"/>
      <value name="roughness" value="0.6"/>
      <value name="release" value="2"/>
    </values>
    <values properties="hygrothermal" material="treated-pine"
        source="Taken as softwood in the Modelica BuildingSystems library (MASEA). Absorptance, emissivity and thickness are estimates.">
      <value name="absorptance" value="0.65"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.022"/>
      <value name="density" value="400"/>
      <value name="specific-heat" value="1500"/>
      <value name="conductivity" value="0.09"/>
      <value name="vapour-resistance" value="20"/>
      <value name="sorption" value="60"/>
      <value name="sorption-limit" value="130"/>
    </values>
    <values properties="shedding" material="treated-pine"
        source="Taken to shed nothing that shows.">
      <value name="sheds" value="nothing"/>
    </values>
    <values properties="host" material="treated-pine"
        source="Estimated, beside pine.">
      <value name="food" value="0.3"/>
      <value name="foothold" value="0.8"/>
    </values>
    <properties
        id="susceptibility"
        name="Susceptibility to mould"
        description="A material's class in the Finnish mould model."
        class="gargoyle.mould.internal.Susceptibility"
        version="1"
        selective="true"/>
    <values properties="susceptibility" material="pine"
        source="Pine sapwood is the model's example of this class, and sets its scale of decline.">
      <value name="sensitivity" value="very-sensitive"/>
      <value name="decline" value="1"/>
      <value name="indicative" value="false"/>
    </values>
    <values properties="susceptibility" material="spruce"
        source="The model's example of this class. The decline is an estimate.">
      <value name="sensitivity" value="sensitive"/>
      <value name="indicative" value="false"/>
    </values>
    <values properties="susceptibility" material="concrete"
        source="The model's example of this class. The decline is an estimate.">
      <value name="sensitivity" value="medium-resistant"/>
      <value name="indicative" value="false"/>
    </values>
    <values properties="susceptibility" material="larch"
        source="Taken as spruce.">
      <value name="sensitivity" value="sensitive"/>
    </values>
    <values properties="susceptibility" material="douglas-fir"
        source="Taken as spruce.">
      <value name="sensitivity" value="sensitive"/>
    </values>
    <values properties="susceptibility" material="oak"
        source="Taken as spruce.">
      <value name="sensitivity" value="sensitive"/>
    </values>
    <values properties="susceptibility" material="cedar"
        source="Taken as spruce.">
      <value name="sensitivity" value="sensitive"/>
    </values>
    <values properties="susceptibility" material="treated-pine"
        source="Estimated: two classes better than bare pine.">
      <value name="sensitivity" value="medium-resistant"/>
    </values>
    <values properties="susceptibility" material="render"
        source="Taken as concrete.">
      <value name="sensitivity" value="medium-resistant"/>
    </values>
    <values properties="susceptibility" material="paving"
        source="Taken as concrete.">
      <value name="sensitivity" value="medium-resistant"/>
    </values>
    <values properties="susceptibility" material="aerated-concrete"
        source="Taken as concrete.">
      <value name="sensitivity" value="medium-resistant"/>
    </values>
    <values properties="susceptibility" material="calcium-silicate"
        source="Taken as concrete.">
      <value name="sensitivity" value="medium-resistant"/>
    </values>
    <values properties="susceptibility" material="lime-render"
        source="Taken as concrete.">
      <value name="sensitivity" value="medium-resistant"/>
    </values>
    <values properties="susceptibility" material="cement-render"
        source="Taken as concrete.">
      <value name="sensitivity" value="medium-resistant"/>
    </values>
    <values properties="susceptibility" material="fibre-cement"
        source="Taken as concrete.">
      <value name="sensitivity" value="medium-resistant"/>
    </values>
    <values properties="susceptibility" material="paint"
        source="Taken as concrete.">
      <value name="sensitivity" value="medium-resistant"/>
    </values>
    <values properties="susceptibility" material="masonry-paint"
        source="Estimated: a sound film of paint is taken as concrete.">
      <value name="sensitivity" value="medium-resistant"/>
      <value name="decline" value="0.25"/>
      <value name="indicative" value="true"/>
    </values>
    <values properties="susceptibility" material="wood-paint"
        source="Estimated: a sound film of paint is taken as concrete.">
      <value name="sensitivity" value="medium-resistant"/>
      <value name="decline" value="0.25"/>
      <value name="indicative" value="true"/>
    </values>
    <values properties="susceptibility" material="wood-stain"
        source="Estimated: a stained wood is taken as spruce.">
      <value name="sensitivity" value="sensitive"/>
      <value name="decline" value="0.25"/>
      <value name="indicative" value="true"/>
    </values>
    <values properties="host" material="clinker"
        source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="0.5"/>
    </values>
    <values properties="host" material="old-brick"
        source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="1"/>
    </values>
    <values properties="host" material="calcium-silicate"
        source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="0.9"/>
    </values>
    <values properties="host" material="aerated-concrete"
        source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="1"/>
    </values>
    <values properties="host" material="sandstone"
        source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="1"/>
    </values>
    <values properties="host" material="granite"
        source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="0.4"/>
    </values>
    <values properties="host" material="lime-render"
        source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="0.8"/>
    </values>
    <values properties="host" material="cement-render"
        source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="0.8"/>
    </values>
    <values properties="host" material="fibre-cement"
        source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="0.9"/>
    </values>
    <values properties="host" material="clay-tile"
        source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="0.9"/>
    </values>
    <values properties="host" material="bitumen"
        source="No food. The foothold is an estimate.">
      <value name="food" value="0"/>
      <value name="foothold" value="0.6"/>
    </values>
    <values properties="host" material="aluminium"
        source="Taken to bear no growth.">
      <value name="food" value="0"/>
      <value name="foothold" value="0"/>
    </values>
    <values properties="host" material="stainless-steel"
        source="Taken to bear no growth.">
      <value name="food" value="0"/>
      <value name="foothold" value="0"/>
    </values>
    <values properties="host" material="metal-paint"
        source="Taken to bear no growth.">
      <value name="food" value="0"/>
      <value name="foothold" value="0"/>
    </values>
    <values properties="host" material="water-repellent"
        source="Estimated.">
      <value name="foothold" value="0.4"/>
    </values>
    <values properties="host" material="masonry-paint"
        source="Estimated.">
      <value name="foothold" value="0.4"/>
    </values>
    <values properties="host" material="wood-stain"
        source="Estimated.">
      <value name="food" value="0.4"/>
      <value name="foothold" value="0.5"/>
    </values>
    <values properties="host" material="wood-paint"
        source="Estimated.">
      <value name="food" value="0.1"/>
      <value name="foothold" value="0.2"/>
    </values>
  </extension>
</plugin>
