/** JMH benchmarks of the interfaces that users call. */
@NullMarked
package io.github.cdna4j.benchmarks;

import org.jspecify.annotations.NullMarked;
