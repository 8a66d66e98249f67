<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<fragment>
  <extension point="gargoyle.api.solvers">
    <solver id="dripper" name="Dripper" description="Stands for a lab's solver."
        class="gargoyle.ui.rig.Dripper" version="2">
      <migration to="2">
        <rename name="speed" to="rate"/>
      </migration>
    </solver>
    <solver id="roller" name="Roller" description="Stands for a lab's animator."
        class="gargoyle.ui.rig.Roller" version="1"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="gargoyle.ui.rig.blank" name="Blank" class="gargoyle.ui.rig.Blank"/>
  </extension>
</fragment>
