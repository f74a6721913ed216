package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Trap;

/** Consecutive bits of a dword. */
record Field(int offset, int width) {
    static final Field DWORD = new Field(0, 32);
    static final Field LOW_HALF = new Field(0, 16);
    static final Field HIGH_HALF = new Field(16, 16);

    /** What an SDWA selector names. */
    static Field selected(int selector) {
        if (selector > 6) {
            throw Trap.illegal("the SDWA selector " + selector + " is reserved");
        }
        if (selector < 4) {
            return new Field(8 * selector, 8);
        }
        return selector == 6 ? DWORD : new Field(16 * (selector - 4), 16);
    }

    /** So many ones, at the bottom. */
    int ones() {
        return -1 >>> (Integer.SIZE - width);
    }
}
