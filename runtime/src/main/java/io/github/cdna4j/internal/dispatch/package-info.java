/** Entry state, and the order and the threads in which workgroups run. */
@NullMarked
package io.github.cdna4j.internal.dispatch;

import org.jspecify.annotations.NullMarked;
