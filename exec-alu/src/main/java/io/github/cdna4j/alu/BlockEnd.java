package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Operation;

/** An operation that may change the PC, the status or MODE. */
abstract class BlockEnd extends Operation {
    @Override
    public final boolean endsBlock() {
        return true;
    }
}
