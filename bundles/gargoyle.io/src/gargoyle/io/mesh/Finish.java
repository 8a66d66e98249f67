package gargoyle.io.mesh;

import gargoyle.geometry.SourceMaterial;

/** A material, with the scale and offset that place its texture. */
record Finish(
    SourceMaterial material, double scaleU, double scaleV, double offsetU, double offsetV) {

  static final Finish NONE = plain(SourceMaterial.NONE);

  static Finish plain(SourceMaterial material) {
    return new Finish(material, 1, 1, 0, 0);
  }

  double u(double inFile) {
    return scaleU * inFile + offsetU;
  }

  double v(double inFile) {
    return scaleV * inFile + offsetV;
  }
}
