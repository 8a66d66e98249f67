<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="gargoyle.api.renderers">
    <renderer
        id="path-tracer"
        name="Path tracer"
        description="A photograph under sun and sky."
        class="gargoyle.render.internal.PathTracer"
        version="1"
        default="true"/>
    <renderer
        id="false-colour"
        name="False colour"
        description="One layer on its colour scale, with a legend."
        class="gargoyle.render.internal.FalseColour"
        version="1"/>
  </extension>
</plugin>
