<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="gargoyle.api.solvers">
    <solver
        id="exposure"
        name="Exposure to rain and sun"
        description="The rain, driving rain and sun that reach each texel in a year, by ray casting."
        class="gargoyle.climate.internal.Exposure"
        version="1"
        default="true"/>
  </extension>
</plugin>
