/** Colonies of lichen that spread over stone as fast as the rain lets them. */
package org.example.lichen;
