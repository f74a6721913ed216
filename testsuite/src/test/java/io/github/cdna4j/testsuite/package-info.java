/** Tests across modules. */
@NullMarked
package io.github.cdna4j.testsuite;

import org.jspecify.annotations.NullMarked;
