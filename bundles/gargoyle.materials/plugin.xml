<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="gargoyle.api.materials">
    <material
        id="brick"
        name="Brick"
        description="Fired clay bricks with mortar joints."
        class="gargoyle.materials.internal.Brick"
        version="1"
        keywords="brickwork ziegel backstein vormauerstein brique baksteen
            ladrillo ~masonry ~clay ~terracotta ~mauerwerk ~maçonnerie ~metselwerk
            ~roof-tile ~clay-tile ~dachziegel ~tuile ~dakpan ~teja ~kalksandstein
            ~kalkzandsteen ~sand-lime ~calcium-silicate"/>
    <material
        id="limestone"
        name="Limestone"
        description="Ashlar on walls, and one block on curved work."
        class="gargoyle.materials.internal.Limestone"
        version="1"
        keywords="ashlar travertine kalkstein muschelkalk travertin calcaire kalksteen caliza
            ~stone ~stein ~naturstein ~pierre ~natuursteen ~piedra ~sandstone ~sandstein
            ~zandsteen"/>
    <material
        id="marble"
        name="Marble"
        description="White marble with grey veins."
        class="gargoyle.materials.internal.Marble"
        version="1"
        keywords="marmor marbre marmer mármol"/>
    <material
        id="concrete"
        name="Concrete"
        description="Fair-faced concrete, cast against panels."
        class="gargoyle.materials.internal.Concrete"
        version="1"
        keywords="precast cmu beton hormigón ~cement ~zement ~screed ~estrich ~dachstein
            ~porenbeton ~fibre-cement ~fiber-cement ~faserzement"/>
    <material
        id="render"
        name="Render"
        description="Floated mineral render."
        class="gargoyle.materials.internal.Render"
        version="1"
        keywords="plaster stucco roughcast putz wdvs eifs enduit crépi pleister stucwerk revoco
            enfoscado"/>
    <material
        id="glass"
        name="Glass"
        description="Glazing seen from outside: it mirrors, and hides what is behind it."
        class="gargoyle.materials.internal.Glass"
        version="1"
        keywords="glazing glas verre vitrage vidrio ~window"/>
    <material
        id="slate"
        name="Slate"
        description="Roofing slates in lapped courses."
        class="gargoyle.materials.internal.Slate"
        version="1"
        keywords="schiefer ardoise leisteen pizarra ~roof ~stone ~granite ~granit"/>
    <material
        id="paint"
        name="Paint"
        description="An even coat of paint, as on joinery or ironwork."
        class="gargoyle.materials.internal.Paint"
        version="1"
        keywords="lacquer anstrich lack peinture verf pintura ~coating ~farbe">
      <default name="colour" value="#e8e6df"/>
      <default name="roughness" value="0.4"/>
    </material>
    <material
        id="iron"
        name="Iron"
        description="Bare cast or wrought iron, dark with scale."
        class="gargoyle.materials.internal.Iron"
        version="1"
        keywords="wrought eisen fonte ijzer hierro ~metal ~metall ~railing ~steel ~stahl ~acier
            ~staal ~acero">
      <default name="colour" value="#55565a"/>
      <default name="roughness" value="0.5"/>
    </material>
    <material
        id="copper"
        name="Copper"
        description="New copper sheet, as on roofs and pipes."
        class="gargoyle.materials.internal.Copper"
        version="1"
        keywords="kupfer cuivre koper cobre ~flashing"/>
    <material
        id="bronze"
        name="Bronze"
        description="New statuary bronze."
        class="gargoyle.materials.internal.Bronze"
        version="1"
        keywords="brons bronce ~brass ~messing">
      <default name="colour" value="#a9855c"/>
      <default name="roughness" value="0.34"/>
    </material>
    <material
        id="paving"
        name="Paving"
        description="Flagstones."
        class="gargoyle.materials.internal.Paving"
        version="1"
        keywords="pavement paver flags flagstone pflaster pavé bestrating adoquín"/>
    <material
        id="ground"
        name="Ground"
        description="Plain gravel, as a backdrop."
        class="gargoyle.materials.internal.Ground"
        version="1"
        keywords="terrain gravel grass soil gelände erdreich gras rasen kies"/>
    <material
        id="source"
        name="Source"
        description="The model's own colours and textures."
        class="gargoyle.materials.internal.Source"
        version="1"
        keywords="texture"/>
    <material
        id="clinker"
        name="Clinker"
        description="Hard-fired facing bricks, which take up little water."
        class="gargoyle.materials.internal.Clinker"
        version="1"
        keywords="klinker engineering-brick">
      <default name="colour" value="#6f463c"/>
      <default name="mortar" value="#8d8a83"/>
      <default name="variety" value="1"/>
      <default name="joint-depth" value="0.003"/>
    </material>
    <material
        id="old-brick"
        name="Old brick"
        description="Hand-moulded bricks in lime mortar."
        class="gargoyle.materials.internal.OldBrick"
        version="1"
        keywords="altbauziegel handstrichziegel handmade-brick historic-brick reclaimed-brick">
      <default name="colour" value="#9c654c"/>
      <default name="mortar" value="#cfc5ae"/>
      <default name="bond" value="flemish"/>
      <default name="variety" value="0.9"/>
      <default name="joint-depth" value="0.005"/>
    </material>
    <material
        id="calcium-silicate"
        name="Calcium silicate"
        description="White sand-lime bricks."
        class="gargoyle.materials.internal.CalciumSilicate"
        version="1"
        keywords="kalksandstein sand-lime kalkzandsteen"/>
    <material
        id="aerated-concrete"
        name="Aerated concrete"
        description="Bare autoclaved blocks."
        class="gargoyle.materials.internal.AeratedConcrete"
        version="1"
        keywords="porenbeton gasbeton aac cellenbeton">
      <default name="colour" value="#d6d6d2"/>
      <default name="course" value="0.25"/>
      <default name="length" value="0.625"/>
      <default name="joint" value="0.003"/>
    </material>
    <material
        id="sandstone"
        name="Sandstone"
        description="Bedded quartz sandstone: ashlar on walls, and one block on curved work."
        class="gargoyle.materials.internal.Sandstone"
        version="1"
        keywords="sandstein zandsteen arenisca">
      <default name="colour" value="#bfa988"/>
      <default name="course" value="0.3"/>
      <default name="length" value="0.65"/>
      <default name="joint" value="0.006"/>
    </material>
    <material
        id="granite"
        name="Granite"
        description="Honed grey granite: slabs on walls, and one block on curved work."
        class="gargoyle.materials.internal.Granite"
        version="1"
        keywords="granit graniet granito"/>
    <material
        id="lime-render"
        name="Lime render"
        description="Soft, absorbent render on masonry."
        class="gargoyle.materials.internal.LimeRender"
        version="1"
        keywords="kalkputz lime-plaster">
      <default name="colour" value="#dccfb8"/>
    </material>
    <material
        id="cement-render"
        name="Cement render"
        description="Dense, unpainted render on masonry."
        class="gargoyle.materials.internal.CementRender"
        version="1"
        keywords="zementputz kalkzementputz cement-plaster">
      <default name="colour" value="#a7a59d"/>
    </material>
    <material
        id="fibre-cement"
        name="Fibre cement"
        description="Cladding sheets over a cavity, with open joints."
        class="gargoyle.materials.internal.FibreCement"
        version="1"
        keywords="fiber-cement faserzement eternit"/>
    <material
        id="clay-tile"
        name="Clay tile"
        description="Unglazed pantiles in lapped courses."
        class="gargoyle.materials.internal.ClayTile"
        version="1"
        keywords="roof-tile dachziegel biberschwanz pantile tuile dakpan teja"/>
    <material
        id="bitumen"
        name="Bitumen"
        description="Mineral-faced roofing felt."
        class="gargoyle.materials.internal.Bitumen"
        version="1"
        keywords="bituminous roofing-felt dachpappe dachbahn schweissbahn bitume ~asphalt"/>
    <material
        id="aluminium"
        name="Aluminium"
        description="Anodised aluminium sheet."
        class="gargoyle.materials.internal.Aluminium"
        version="1"
        keywords="aluminum alu aluminio">
      <default name="colour" value="#dddfe2"/>
      <default name="roughness" value="0.5"/>
    </material>
    <material
        id="stainless-steel"
        name="Stainless steel"
        description="Brushed stainless steel sheet."
        class="gargoyle.materials.internal.StainlessSteel"
        version="1"
        keywords="stainless edelstahl inox rvs">
      <default name="colour" value="#d0cec9"/>
      <default name="roughness" value="0.42"/>
    </material>
    <material
        id="water-repellent"
        name="Water repellent"
        description="A coating: a clear impregnation for masonry."
        class="gargoyle.materials.internal.WaterRepellent"
        version="1"
        coating="true"
        keywords="water-repellent hydrophobierung hydrofuge"
        suits="brick clinker old-brick calcium-silicate aerated-concrete concrete fibre-cement render
            lime-render cement-render limestone sandstone"/>
    <material
        id="masonry-paint"
        name="Masonry paint"
        description="A coating: matt dispersion paint for render, brick and concrete."
        class="gargoyle.materials.internal.MasonryPaint"
        version="1"
        coating="true"
        keywords="paint lacquer anstrich lack farbe peinture verf pintura"
        suits="brick clinker old-brick calcium-silicate aerated-concrete concrete fibre-cement render
            lime-render cement-render limestone sandstone"/>
    <material
        id="wood-stain"
        name="Wood stain"
        description="A coating: a semi-transparent stain, which shows the grain."
        class="gargoyle.materials.internal.WoodStain"
        version="1"
        coating="true"
        keywords="stain lasur lasure beits"
        suits="pine spruce larch douglas-fir oak cedar treated-pine"/>
    <material
        id="wood-paint"
        name="Wood paint"
        description="A coating: opaque paint for cladding and joinery."
        class="gargoyle.materials.internal.WoodPaint"
        version="1"
        coating="true"
        keywords="paint lacquer anstrich lack farbe peinture verf pintura"
        suits="pine spruce larch douglas-fir oak cedar treated-pine">
      <default name="colour" value="#5f7a72"/>
      <default name="roughness" value="0.45"/>
    </material>
    <material
        id="metal-paint"
        name="Metal paint"
        description="A coating: a protective paint system for metal."
        class="gargoyle.materials.internal.MetalPaint"
        version="1"
        coating="true"
        keywords="paint lacquer anstrich lack farbe peinture verf pintura powder-coat
            pulverbeschichtet"
        suits="steel galvanised-steel iron zinc aluminium">
      <default name="colour" value="#3b4a5a"/>
      <default name="roughness" value="0.35"/>
    </material>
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
    <values properties="hygrothermal" material="brick"
        source="Solid brick in the Modelica BuildingSystems library. Absorptance, emissivity and thickness are estimates.">
      <value name="absorptance" value="0.68"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.1"/>
      <value name="density" value="1650"/>
      <value name="specific-heat" value="850"/>
      <value name="conductivity" value="0.6"/>
      <value name="vapour-resistance" value="9.5"/>
      <value name="sorption" value="9.2"/>
      <value name="sorption-limit" value="60"/>
    </values>
    <values properties="hygrothermal" material="limestone"
        source="Density, specific heat and conductivity of hard limestone in EN 12524. The rest are estimates.">
      <value name="absorptance" value="0.5"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.1"/>
      <value name="density" value="2200"/>
      <value name="specific-heat" value="1000"/>
      <value name="conductivity" value="1.7"/>
      <value name="vapour-resistance" value="140"/>
      <value name="sorption" value="3"/>
      <value name="sorption-limit" value="20"/>
    </values>
    <values properties="hygrothermal" material="marble"
        source="Density, specific heat and conductivity of marble in EN 12524. The rest are estimates.">
      <value name="absorptance" value="0.4"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.1"/>
      <value name="density" value="2800"/>
      <value name="specific-heat" value="1000"/>
      <value name="conductivity" value="3.5"/>
      <value name="vapour-resistance" value="500"/>
      <value name="sorption" value="1"/>
      <value name="sorption-limit" value="4"/>
    </values>
    <values properties="hygrothermal" material="concrete"
        source="Concrete in the Modelica BuildingSystems library. Absorptance, emissivity and thickness are estimates.">
      <value name="absorptance" value="0.6"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.15"/>
      <value name="density" value="2300"/>
      <value name="specific-heat" value="850"/>
      <value name="conductivity" value="1.6"/>
      <value name="vapour-resistance" value="180"/>
      <value name="sorption" value="85"/>
      <value name="sorption-limit" value="130"/>
    </values>
    <values properties="hygrothermal" material="render"
        source="Mineral finishing render in the Modelica BuildingSystems library (MASEA), as a thin coat on insulation. Absorptance, emissivity and thickness are estimates.">
      <value name="absorptance" value="0.4"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.015"/>
      <value name="density" value="1482"/>
      <value name="specific-heat" value="850"/>
      <value name="conductivity" value="0.954"/>
      <value name="vapour-resistance" value="17"/>
      <value name="sorption" value="8.9"/>
      <value name="sorption-limit" value="50"/>
    </values>
    <values properties="hygrothermal" material="paving"
        source="Taken as concrete.">
      <value name="absorptance" value="0.6"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.15"/>
      <value name="density" value="2300"/>
      <value name="specific-heat" value="850"/>
      <value name="conductivity" value="1.6"/>
      <value name="vapour-resistance" value="180"/>
      <value name="sorption" value="85"/>
      <value name="sorption-limit" value="130"/>
    </values>
    <values properties="hygrothermal" material="glass"
        source="Density, specific heat and conductivity of soda-lime glass in EN 12524. The rest are estimates.">
      <value name="absorptance" value="0.15"/>
      <value name="emissivity" value="0.84"/>
      <value name="thickness" value="0.006"/>
      <value name="density" value="2500"/>
      <value name="specific-heat" value="750"/>
      <value name="conductivity" value="1"/>
      <value name="vapour-resistance" value="1000000"/>
      <value name="sorption" value="0"/>
      <value name="sorption-limit" value="0"/>
    </values>
    <values properties="hygrothermal" material="slate"
        source="Density, specific heat and conductivity of slate in EN 12524. The rest are estimates.">
      <value name="absorptance" value="0.88"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.012"/>
      <value name="density" value="2400"/>
      <value name="specific-heat" value="1000"/>
      <value name="conductivity" value="2.2"/>
      <value name="vapour-resistance" value="1000"/>
      <value name="sorption" value="0"/>
      <value name="sorption-limit" value="0"/>
    </values>
    <values properties="hygrothermal" material="paint"
        source="Taken as a sealed coat of a middling colour on softwood. All are estimates.">
      <value name="absorptance" value="0.5"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.04"/>
      <value name="density" value="400"/>
      <value name="specific-heat" value="1500"/>
      <value name="conductivity" value="0.09"/>
      <value name="vapour-resistance" value="1000000"/>
      <value name="sorption" value="0"/>
      <value name="sorption-limit" value="0"/>
    </values>
    <values properties="hygrothermal" material="ground"
        source="Density, specific heat and conductivity of sand and gravel in EN 12524. The rest are estimates.">
      <value name="absorptance" value="0.8"/>
      <value name="emissivity" value="0.95"/>
      <value name="thickness" value="0.3"/>
      <value name="density" value="1950"/>
      <value name="specific-heat" value="1045"/>
      <value name="conductivity" value="2"/>
      <value name="vapour-resistance" value="50"/>
      <value name="sorption" value="15"/>
      <value name="sorption-limit" value="50"/>
    </values>
    <values properties="hygrothermal" material="iron"
        source="Density, specific heat and conductivity of cast iron in EN 12524. The rest are estimates.">
      <value name="absorptance" value="0.85"/>
      <value name="emissivity" value="0.85"/>
      <value name="thickness" value="0.008"/>
      <value name="density" value="7500"/>
      <value name="specific-heat" value="450"/>
      <value name="conductivity" value="50"/>
      <value name="vapour-resistance" value="1000000"/>
      <value name="sorption" value="0"/>
      <value name="sorption-limit" value="0"/>
    </values>
    <values properties="hygrothermal" material="copper"
        source="Density, specific heat and conductivity of copper in EN 12524. The rest are estimates.">
      <value name="absorptance" value="0.7"/>
      <value name="emissivity" value="0.6"/>
      <value name="thickness" value="0.001"/>
      <value name="density" value="8900"/>
      <value name="specific-heat" value="380"/>
      <value name="conductivity" value="380"/>
      <value name="vapour-resistance" value="1000000"/>
      <value name="sorption" value="0"/>
      <value name="sorption-limit" value="0"/>
    </values>
    <values properties="hygrothermal" material="bronze"
        source="Density, specific heat and conductivity of bronze in EN 12524. The rest are estimates.">
      <value name="absorptance" value="0.75"/>
      <value name="emissivity" value="0.6"/>
      <value name="thickness" value="0.006"/>
      <value name="density" value="8700"/>
      <value name="specific-heat" value="380"/>
      <value name="conductivity" value="65"/>
      <value name="vapour-resistance" value="1000000"/>
      <value name="sorption" value="0"/>
      <value name="sorption-limit" value="0"/>
    </values>
    <values properties="wetting" material="clinker"
        source="Within the range for clinker, 0.5 to 5, in notes on the Lehrbuch der Bauphysik,
            chapter 11.">
      <value name="absorptivity" value="1.6"/>
    </values>
    <values properties="wetting" material="clinker"
        source="Estimated.">
      <value name="absorption" value="2"/>
      <value name="roughness" value="0.8"/>
      <value name="release" value="2"/>
    </values>
    <values properties="wetting" material="old-brick"
        source="Old brick Dresden ZP in the RIBuild DELPHIN records: 160 kg/m³, Aw 0.0507.">
      <value name="absorption" value="3.2"/>
      <value name="absorptivity" value="3.04"/>
    </values>
    <values properties="wetting" material="old-brick"
        source="Estimated.">
      <value name="roughness" value="1.2"/>
      <value name="release" value="0.8"/>
    </values>
    <values properties="wetting" material="calcium-silicate"
        source="Sand-lime brick in the Modelica BuildingSystems library: 250 kg/m³, Aw 0.045.">
      <value name="absorption" value="5"/>
      <value name="absorptivity" value="2.7"/>
    </values>
    <values properties="wetting" material="calcium-silicate"
        source="Estimated.">
      <value name="roughness" value="0.8"/>
      <value name="release" value="1"/>
    </values>
    <values properties="wetting" material="aerated-concrete"
        source="Estimated.">
      <value name="absorption" value="7"/>
      <value name="absorptivity" value="4"/>
      <value name="roughness" value="1"/>
      <value name="release" value="0.7"/>
    </values>
    <values properties="wetting" material="sandstone"
        source="Within the range for Obernkirchen sandstone, 1.5 to 3, in notes on the Lehrbuch
            der Bauphysik, chapter 11. Rüthen sandstone takes 6 to 15.">
      <value name="absorptivity" value="2.3"/>
    </values>
    <values properties="wetting" material="sandstone"
        source="Estimated: two thirds of the porosity of Obernkirchen sandstone in RIBuild's
            tables, 0.202.">
      <value name="absorption" value="2.7"/>
    </values>
    <values properties="wetting" material="sandstone"
        source="Estimated.">
      <value name="roughness" value="0.8"/>
      <value name="release" value="0.8"/>
    </values>
    <values properties="wetting" material="granite"
        source="Estimated, for sound stone with under 1 % of pores.">
      <value name="absorption" value="0.16"/>
      <value name="absorptivity" value="0.06"/>
    </values>
    <values properties="wetting" material="granite"
        source="Estimated.">
      <value name="roughness" value="0.5"/>
      <value name="release" value="3"/>
    </values>
    <values properties="wetting" material="lime-render"
        source="Within the range for lime render, 7 to 15, in notes on the Lehrbuch der Bauphysik,
            chapter 11.">
      <value name="absorptivity" value="10"/>
    </values>
    <values properties="wetting" material="lime-render"
        source="Estimated.">
      <value name="absorption" value="5"/>
      <value name="roughness" value="0.8"/>
      <value name="release" value="0.8"/>
    </values>
    <values properties="wetting" material="cement-render"
        source="Within the range for cement render, 0.1 to 2, in notes on the Lehrbuch der
            Bauphysik, chapter 11.">
      <value name="absorptivity" value="0.5"/>
    </values>
    <values properties="wetting" material="cement-render"
        source="Cement-rich mortar in the RIBuild DELPHIN records: 217 kg/m³.">
      <value name="absorption" value="4.3"/>
    </values>
    <values properties="wetting" material="cement-render"
        source="Estimated.">
      <value name="roughness" value="0.8"/>
      <value name="release" value="1"/>
    </values>
    <values properties="wetting" material="fibre-cement"
        source="Estimated, for a sheet 8 mm thick.">
      <value name="absorption" value="2"/>
      <value name="absorptivity" value="0.6"/>
    </values>
    <values properties="wetting" material="fibre-cement"
        source="Estimated.">
      <value name="roughness" value="0.5"/>
      <value name="release" value="2"/>
    </values>
    <values properties="wetting" material="clay-tile"
        source="Estimated: taken as a dense brick, 16 mm thick.">
      <value name="absorption" value="2.6"/>
      <value name="absorptivity" value="3"/>
    </values>
    <values properties="wetting" material="clay-tile"
        source="Estimated.">
      <value name="roughness" value="0.6"/>
      <value name="release" value="2"/>
    </values>
    <values properties="wetting" material="bitumen"
        source="Not porous.">
      <value name="absorption" value="0"/>
      <value name="absorptivity" value="0"/>
    </values>
    <values properties="wetting" material="bitumen"
        source="Estimated.">
      <value name="roughness" value="0.9"/>
      <value name="release" value="1"/>
    </values>
    <values properties="wetting" material="aluminium"
        source="Not porous.">
      <value name="absorption" value="0"/>
      <value name="absorptivity" value="0"/>
    </values>
    <values properties="wetting" material="aluminium"
        source="Estimated.">
      <value name="roughness" value="0.3"/>
      <value name="release" value="8"/>
    </values>
    <values properties="wetting" material="stainless-steel"
        source="Not porous.">
      <value name="absorption" value="0"/>
      <value name="absorptivity" value="0"/>
    </values>
    <values properties="wetting" material="stainless-steel"
        source="Estimated.">
      <value name="roughness" value="0.3"/>
      <value name="release" value="10"/>
    </values>
    <values properties="wetting" material="water-repellent"
        source="Estimated. DIN 4108-3 calls up to 0.5 water-repellent.">
      <value name="absorptivity" value="0.1"/>
    </values>
    <values properties="wetting" material="masonry-paint"
        source="Within the range for polymer dispersion coatings, 0.05 to 0.2, in notes on the
            Lehrbuch der Bauphysik, chapter 11.">
      <value name="absorptivity" value="0.1"/>
    </values>
    <values properties="wetting" material="masonry-paint"
        source="Estimated.">
      <value name="release" value="2"/>
    </values>
    <values properties="wetting" material="wood-stain"
        source="Estimated: a little under bare softwood, since a stain forms no film.">
      <value name="absorptivity" value="0.07"/>
    </values>
    <values properties="wetting" material="wood-stain"
        source="Estimated.">
      <value name="release" value="2"/>
    </values>
    <values properties="wetting" material="wood-paint"
        source="The least of the range for polymer dispersion coatings, 0.05 to 0.2, in notes on
            the Lehrbuch der Bauphysik, chapter 11.">
      <value name="absorptivity" value="0.05"/>
    </values>
    <values properties="wetting" material="wood-paint"
        source="Estimated.">
      <value name="roughness" value="0.4"/>
      <value name="release" value="5"/>
    </values>
    <values properties="wetting" material="metal-paint"
        source="Taken as not porous.">
      <value name="absorption" value="0"/>
      <value name="absorptivity" value="0"/>
    </values>
    <values properties="wetting" material="metal-paint"
        source="Estimated.">
      <value name="roughness" value="0.3"/>
      <value name="release" value="6"/>
    </values>
    <values properties="hygrothermal" material="clinker"
        source="Fired clay brick of 2,080 kg/m³ in ASHRAE's tables, as the ht library has them.">
      <value name="density" value="2080"/>
      <value name="specific-heat" value="800"/>
      <value name="conductivity" value="1.02"/>
    </values>
    <values properties="hygrothermal" material="clinker"
        source="Estimated.">
      <value name="absorptance" value="0.75"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.1"/>
      <value name="vapour-resistance" value="75"/>
      <value name="sorption" value="2"/>
      <value name="sorption-limit" value="15"/>
    </values>
    <values properties="hygrothermal" material="old-brick"
        source="Old brick Dresden ZP in the RIBuild DELPHIN records.">
      <value name="density" value="1981"/>
      <value name="specific-heat" value="841"/>
      <value name="conductivity" value="0.89"/>
      <value name="vapour-resistance" value="45"/>
      <value name="sorption" value="2.9"/>
    </values>
    <values properties="hygrothermal" material="old-brick"
        source="Estimated.">
      <value name="absorptance" value="0.68"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.36"/>
      <value name="sorption-limit" value="20"/>
    </values>
    <values properties="hygrothermal" material="calcium-silicate"
        source="Sand-lime brick in the Modelica BuildingSystems library. The limit is its water at
            95 % humidity.">
      <value name="density" value="1900"/>
      <value name="specific-heat" value="850"/>
      <value name="conductivity" value="1"/>
      <value name="vapour-resistance" value="28"/>
      <value name="sorption" value="25"/>
      <value name="sorption-limit" value="128"/>
    </values>
    <values properties="hygrothermal" material="calcium-silicate"
        source="Estimated.">
      <value name="absorptance" value="0.4"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.115"/>
    </values>
    <values properties="hygrothermal" material="aerated-concrete"
        source="Estimated.">
      <value name="absorptance" value="0.4"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.3"/>
      <value name="density" value="500"/>
      <value name="specific-heat" value="1000"/>
      <value name="conductivity" value="0.14"/>
      <value name="vapour-resistance" value="8"/>
      <value name="sorption" value="12"/>
      <value name="sorption-limit" value="60"/>
    </values>
    <values properties="hygrothermal" material="sandstone"
        source="Silica sandstone in EN 12524, as the ht library tabulates it.">
      <value name="density" value="2600"/>
      <value name="specific-heat" value="1000"/>
      <value name="conductivity" value="2.3"/>
    </values>
    <values properties="hygrothermal" material="sandstone"
        source="Estimated.">
      <value name="absorptance" value="0.6"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.15"/>
      <value name="vapour-resistance" value="30"/>
      <value name="sorption" value="4"/>
      <value name="sorption-limit" value="20"/>
    </values>
    <values properties="hygrothermal" material="granite"
        source="Granite in EN 12524, as the ht library tabulates it.">
      <value name="density" value="2600"/>
      <value name="specific-heat" value="1000"/>
      <value name="conductivity" value="2.8"/>
    </values>
    <values properties="hygrothermal" material="granite"
        source="Estimated.">
      <value name="absorptance" value="0.55"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.04"/>
      <value name="vapour-resistance" value="10000"/>
      <value name="sorption" value="1"/>
      <value name="sorption-limit" value="4"/>
    </values>
    <values properties="hygrothermal" material="lime-render"
        source="Lime and sand render in EN 12524, as the ht library tabulates it.">
      <value name="density" value="1600"/>
      <value name="specific-heat" value="1000"/>
      <value name="conductivity" value="0.8"/>
    </values>
    <values properties="hygrothermal" material="lime-render"
        source="Estimated. The thickness includes masonry behind it.">
      <value name="absorptance" value="0.4"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.1"/>
      <value name="vapour-resistance" value="10"/>
      <value name="sorption" value="20"/>
      <value name="sorption-limit" value="60"/>
    </values>
    <values properties="hygrothermal" material="cement-render"
        source="Cement-rich mortar in the RIBuild DELPHIN records.">
      <value name="density" value="1878"/>
      <value name="specific-heat" value="758"/>
      <value name="conductivity" value="0.8"/>
      <value name="vapour-resistance" value="37"/>
      <value name="sorption" value="60"/>
    </values>
    <values properties="hygrothermal" material="cement-render"
        source="Estimated. The thickness includes masonry behind it.">
      <value name="absorptance" value="0.6"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.1"/>
      <value name="sorption-limit" value="110"/>
    </values>
    <values properties="hygrothermal" material="fibre-cement"
        source="Fibre cement board of 1,400 kg/m³ in ASHRAE's tables, as the ht library has them.">
      <value name="density" value="1400"/>
      <value name="specific-heat" value="840"/>
      <value name="conductivity" value="0.25"/>
    </values>
    <values properties="hygrothermal" material="fibre-cement"
        source="Estimated.">
      <value name="absorptance" value="0.65"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.008"/>
      <value name="vapour-resistance" value="80"/>
      <value name="sorption" value="80"/>
      <value name="sorption-limit" value="160"/>
    </values>
    <values properties="hygrothermal" material="clay-tile"
        source="Clay tiles in EN 12524, as the ht library tabulates it.">
      <value name="density" value="2000"/>
      <value name="specific-heat" value="800"/>
      <value name="conductivity" value="1"/>
    </values>
    <values properties="hygrothermal" material="clay-tile"
        source="Estimated.">
      <value name="absorptance" value="0.7"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.016"/>
      <value name="vapour-resistance" value="30"/>
      <value name="sorption" value="3"/>
      <value name="sorption-limit" value="20"/>
    </values>
    <values properties="hygrothermal" material="bitumen"
        source="Bitumen felt or sheet in EN 12524, as the ht library tabulates it.">
      <value name="density" value="1100"/>
      <value name="specific-heat" value="1000"/>
      <value name="conductivity" value="0.23"/>
    </values>
    <values properties="hygrothermal" material="bitumen"
        source="Not porous.">
      <value name="vapour-resistance" value="1000000"/>
      <value name="sorption" value="0"/>
      <value name="sorption-limit" value="0"/>
    </values>
    <values properties="hygrothermal" material="bitumen"
        source="Estimated, for two layers on insulation.">
      <value name="absorptance" value="0.9"/>
      <value name="emissivity" value="0.9"/>
      <value name="thickness" value="0.009"/>
    </values>
    <values properties="hygrothermal" material="aluminium"
        source="Aluminium alloys in EN 12524, as the ht library tabulates it.">
      <value name="density" value="2800"/>
      <value name="specific-heat" value="880"/>
      <value name="conductivity" value="160"/>
    </values>
    <values properties="hygrothermal" material="aluminium"
        source="Not porous.">
      <value name="vapour-resistance" value="1000000"/>
      <value name="sorption" value="0"/>
      <value name="sorption-limit" value="0"/>
    </values>
    <values properties="hygrothermal" material="aluminium"
        source="Estimated, for anodised sheet. Bare aluminium radiates far less.">
      <value name="absorptance" value="0.35"/>
      <value name="emissivity" value="0.8"/>
      <value name="thickness" value="0.002"/>
    </values>
    <values properties="hygrothermal" material="stainless-steel"
        source="Stainless steel in EN 12524, as the ht library tabulates it.">
      <value name="density" value="7900"/>
      <value name="specific-heat" value="460"/>
      <value name="conductivity" value="17"/>
    </values>
    <values properties="hygrothermal" material="stainless-steel"
        source="Not porous.">
      <value name="vapour-resistance" value="1000000"/>
      <value name="sorption" value="0"/>
      <value name="sorption-limit" value="0"/>
    </values>
    <values properties="hygrothermal" material="stainless-steel"
        source="Estimated.">
      <value name="absorptance" value="0.45"/>
      <value name="emissivity" value="0.2"/>
      <value name="thickness" value="0.0015"/>
    </values>
    <values properties="hygrothermal" material="masonry-paint"
        source="Estimated, for a pale colour.">
      <value name="absorptance" value="0.35"/>
      <value name="emissivity" value="0.9"/>
    </values>
    <values properties="hygrothermal" material="wood-stain"
        source="Estimated, for a brown stain.">
      <value name="absorptance" value="0.75"/>
    </values>
    <values properties="hygrothermal" material="wood-paint"
        source="Estimated, for a middling colour.">
      <value name="absorptance" value="0.6"/>
      <value name="emissivity" value="0.9"/>
    </values>
    <values properties="hygrothermal" material="metal-paint"
        source="Estimated, for a dark colour.">
      <value name="absorptance" value="0.8"/>
      <value name="emissivity" value="0.9"/>
    </values>
    <properties
        id="coating"
        name="Coating"
        description="How long a coating lasts."
        class="gargoyle.api.material.Coating"
        version="1"
        selective="true"/>
    <values properties="coating" material="water-repellent"
        source="Estimated. Use the maker's figure.">
      <value name="life" value="10"/>
    </values>
    <values properties="coating" material="masonry-paint"
        source="Estimated. Use the maker's figure.">
      <value name="life" value="12"/>
    </values>
    <values properties="coating" material="wood-stain"
        source="Wood Handbook (Forest Products Laboratory), table 16–5: 4 to 8 years on sawn or
            weathered walls.">
      <value name="life" value="6"/>
    </values>
    <values properties="coating" material="wood-paint"
        source="Wood Handbook (Forest Products Laboratory), table 16–5: 10 to 20 years on walls.">
      <value name="life" value="10"/>
    </values>
    <values properties="coating" material="metal-paint"
        source="Estimated. Use the maker's figure.">
      <value name="life" value="15"/>
    </values>
  </extension>
</plugin>
