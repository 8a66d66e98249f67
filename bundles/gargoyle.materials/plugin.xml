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
        keywords="masonry clay"/>
    <material
        id="limestone"
        name="Limestone"
        description="Ashlar on walls, and one block on curved work."
        class="gargoyle.materials.internal.Limestone"
        version="1"
        keywords="masonry stone ashlar"/>
    <material
        id="marble"
        name="Marble"
        description="White marble with grey veins."
        class="gargoyle.materials.internal.Marble"
        version="1"
        keywords="stone"/>
    <material
        id="concrete"
        name="Concrete"
        description="Fair-faced concrete, cast against panels."
        class="gargoyle.materials.internal.Concrete"
        version="1"
        keywords="cement"/>
    <material
        id="render"
        name="Render"
        description="Floated mineral render."
        class="gargoyle.materials.internal.Render"
        version="1"
        keywords="plaster stucco"/>
    <material
        id="glass"
        name="Glass"
        description="Glazing seen from outside: it mirrors, and hides what is behind it."
        class="gargoyle.materials.internal.Glass"
        version="1"
        keywords="window glazing"/>
    <material
        id="slate"
        name="Slate"
        description="Roofing slates in lapped courses."
        class="gargoyle.materials.internal.Slate"
        version="1"
        keywords="roof stone"/>
    <material
        id="paint"
        name="Paint"
        description="An even coat of paint, as on joinery or ironwork."
        class="gargoyle.materials.internal.Paint"
        version="1"
        keywords="coating"/>
    <material
        id="iron"
        name="Iron"
        description="Bare cast or wrought iron, dark with scale."
        class="gargoyle.materials.internal.Iron"
        version="1"
        keywords="metal cast wrought railing"/>
    <material
        id="copper"
        name="Copper"
        description="New copper sheet, as on roofs and pipes."
        class="gargoyle.materials.internal.Copper"
        version="1"
        keywords="metal flashing"/>
    <material
        id="bronze"
        name="Bronze"
        description="New statuary bronze."
        class="gargoyle.materials.internal.Bronze"
        version="1"
        keywords="metal brass"/>
    <material
        id="paving"
        name="Paving"
        description="Flagstones."
        class="gargoyle.materials.internal.Paving"
        version="1"
        keywords="pavement flags"/>
    <material
        id="ground"
        name="Ground"
        description="Plain gravel, as a backdrop."
        class="gargoyle.materials.internal.Ground"
        version="1"
        keywords="terrain"/>
    <material
        id="source"
        name="Source"
        description="The model's own colours and textures."
        class="gargoyle.materials.internal.Source"
        version="1"
        keywords="texture"/>
  </extension>
</plugin>
