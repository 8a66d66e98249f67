<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="solvers" name="Solvers" schema="schema/solvers.exsd"/>
  <extension-point id="materials" name="Materials" schema="schema/materials.exsd"/>
  <extension-point id="renderers" name="Renderers" schema="schema/renderers.exsd"/>
</plugin>
