/** What a run did, for people to read: the trace and the HTML page. */
@NullMarked
package io.github.cdna4j.internal.report;

import org.jspecify.annotations.NullMarked;
