/** Stone that the rain weakens unseen, until it falls in flakes. */
package org.example.erosion;
