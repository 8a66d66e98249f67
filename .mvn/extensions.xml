<?xml version="1.0" encoding="UTF-8"?>
<extensions>
  <!-- Derives a POM from each manifest, and makes modules of the folders in bundles/. -->
  <extension>
    <groupId>org.eclipse.tycho</groupId>
    <artifactId>tycho-build</artifactId>
    <version>4.0.13</version>
  </extension>
</extensions>
