/** From the bytes of a file to linked images of kernels. Nothing here knows of a device. */
@NullMarked
package io.github.cdna4j.internal.loader;

import org.jspecify.annotations.NullMarked;
