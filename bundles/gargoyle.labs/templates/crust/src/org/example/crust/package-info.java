/** A lichen that lives on the surface's moisture, and makes the surface hold more. */
package org.example.crust;
