package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Gang;
import io.github.cdna4j.core.internal.gang.Pattern;

/** How an instruction forms its addresses. */
public abstract class Addressing {
    /** Which lanes see the same memory at the same address. */
    protected enum Scope {
        WAVE,
        WORKGROUP,
        DEVICE
    }

    /** The row of a {@link Span}'s offsets, or {@link Access#NO_ROW}. */
    final int offsetRow;

    /** The row of the addresses' high dwords, or {@link Access#NO_ROW}. */
    final int highRow;

    /** The offsets of a wave's lanes if they are in no row. */
    protected final Pattern fixedOffsets;

    protected Addressing(int offsetRow, int highRow, Pattern fixedOffsets) {
        this.offsetRow = offsetRow;
        this.highRow = highRow;
        this.fixedOffsets = fixedOffsets;
    }

    /** Adds the accesses of some lanes, at least one, to a plan. Changes nothing but temporary rows. */
    protected abstract void resolve(Wave wave, long lanes, Plan plan);

    /** Makes the transfer for a span within one scope, if that is simple and no lane can fault; or does nothing. */
    protected boolean trySpan(GlobalSpace global, Transfer transfer, Span span) {
        return false;
    }

    /**
     * The same for all lanes of some waves of a gang, in any number of scopes. Their offsets follow the span's pattern, and
     * have one high dword.
     */
    protected boolean tryWaves(Gang gang, long waves, Transfer transfer, Span span) {
        return false;
    }

    /** The scope of lanes whose addresses have this high dword. */
    protected Scope scope(int high) {
        return Scope.DEVICE;
    }

    protected boolean readsM0() {
        return false;
    }

    /** {@link #trySpan} for lanes at their offsets plus a bias in LDS. */
    protected static boolean inLds(int bias, Transfer transfer, Span span) {
        return LdsSpace.trySpan(bias, transfer, span);
    }

    /** The mode of most DS instructions: a row plus an offset, wrapping at 32 bits. */
    public static Addressing inLds(int row, int offset) {
        return new Addressing(row, Access.NO_ROW, Pattern.UNIFORM) {
            @Override
            protected void resolve(Wave wave, long lanes, Plan plan) {
                plan.addLds(lanes, row, offset);
            }

            @Override
            protected Scope scope(int high) {
                return Scope.WORKGROUP;
            }

            @Override
            protected boolean trySpan(GlobalSpace global, Transfer transfer, Span span) {
                return inLds(offset, transfer, span);
            }

            @Override
            protected boolean tryWaves(Gang gang, long waves, Transfer transfer, Span span) {
                return LdsSpace.tryWaves(gang, waves, offset, transfer, span);
            }
        };
    }
}
