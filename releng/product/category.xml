<?xml version="1.0" encoding="UTF-8"?>
<site>
  <category-def name="gargoyle" label="Gargoyle"/>
  <feature id="gargoyle.platform.feature">
    <category name="gargoyle"/>
  </feature>
  <feature id="gargoyle.phenomena.feature">
    <category name="gargoyle"/>
  </feature>
  <feature id="gargoyle.workbench.feature">
    <category name="gargoyle"/>
  </feature>
</site>
