package io.github.cdna4j.flat.internal;

import static io.github.cdna4j.core.Wavefront.LANES;

import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.core.internal.gang.Pattern;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Role;

/** The addresses and range checks of MUBUF and MTBUF instructions (section 9.1.5 of the guide). */
final class BufferAddressing extends Addressing {
    /** A swizzled buffer interleaves its records by dword. */
    private static final int SWIZZLE_BYTES = 4;

    private final BufferResource descriptor;
    private final ScalarSource scalarOffset;
    private final int indexRow;

    private final int offset;
    private final int bytes;
    private final boolean formatted;
    private final boolean typed;

    /** Whether each dword of the element has a range check, and in a swizzled buffer an address, of its own. */
    private final boolean divisible;

    BufferAddressing(Instruction instruction, int bytes) {
        super(offsetRowOf(instruction), Access.NO_ROW, Pattern.UNIFORM);
        String name = instruction.canonicalName();

        this.descriptor = new BufferResource(instruction);
        this.scalarOffset = ScalarSource.of(instruction.operand(Role.SOFFSET));
        this.indexRow = instruction.isSet(Modifier.IDXEN) ? VectorMemory.row(instruction, Role.ADDR) : Access.NO_ROW;
        this.offset = instruction.modifier(Modifier.OFFSET);
        this.bytes = bytes;
        this.formatted = name.contains("_format_");
        this.typed = instruction.opcode().format() == Format.MTBUF;
        this.divisible = bytes > Integer.BYTES && !formatted && !name.contains("_atomic_");
    }

    private static int offsetRowOf(Instruction instruction) {
        int afterIndex = instruction.isSet(Modifier.IDXEN) ? 1 : 0;
        return instruction.isSet(Modifier.OFFEN)
                ? VectorMemory.row(instruction, Role.ADDR) + afterIndex
                : Access.NO_ROW;
    }

    @Override
    protected boolean trySpan(GlobalSpace global, Transfer transfer, Span span) {
        Wave wave = span.wave;
        return !isUnbound(wave)
                && isRaw(wave)
                && allWithinBytes(span)
                && global.trySpan(start(wave), offset, transfer, span);
    }

    @Override
    protected void resolve(Wave wave, long lanes, Plan plan) {
        if (isUnbound(wave)) {
            plan.addNowhere(lanes);
        } else if (isRaw(wave)) {
            resolveRaw(wave, lanes, plan);
        } else {
            resolveRecords(wave, lanes, plan);
        }
    }

    private boolean isUnbound(Wave wave) {
        return descriptor.dataFormat(wave) == 0 && !typed && !descriptor.addsLane(wave);
    }

    private boolean isRaw(Wave wave) {
        return indexRow == Access.NO_ROW && !descriptor.addsLane(wave) && !descriptor.swizzles(wave);
    }

    private void resolveRaw(Wave wave, long lanes, Plan plan) {
        long inside = withinBytes(wave, lanes, bytes);
        if (inside != lanes && divisible && withinBytes(wave, lanes, Integer.BYTES) != inside) {
            resolveRecords(wave, lanes, plan);
            return;
        }
        if (inside != 0) {
            plan.addGlobal(inside, start(wave), offsetRow, offset);
        }
        if (inside != lanes) {
            plan.addNowhere(lanes & ~inside);
        }
    }

    /** The lanes in which so many bytes end within a raw buffer. */
    private long withinBytes(Wave wave, long lanes, int length) {
        return Rows.atMost(wave, row(wave, offsetRow), lanes, offset, lastOffset(wave, length));
    }

    /** Quicker than {@link #withinBytes}, but false for offsets from 2 GiB. */
    private boolean allWithinBytes(Span span) {
        int most = (int) Math.max(-1, Math.min(lastOffset(span.wave, bytes), Integer.MAX_VALUE));
        int bias = span.base + offset;
        return span.pattern != null && span.liesWithin(span.pattern, bias, most)
                || most >= 0 && Rows.survey(span.wave, span.offsets, span.from, span.to, bias, most) >= 0;
    }

    /** The scalar offset counts, and so does the element's end, as on hardware but not in the guide. */
    private long lastOffset(Wave wave, int length) {
        return descriptor.records(wave) - Integer.toUnsignedLong(scalarOffset.read(wave)) - length;
    }

    /** The general case, which computes each lane's 64-bit offset. */
    private void resolveRecords(Wave wave, long lanes, Plan plan) {
        boolean divided = divisible
                && (descriptor.swizzles(wave) || inRange(wave, lanes, Integer.BYTES) != inRange(wave, lanes, bytes));
        int length = divided ? Integer.BYTES : bytes;
        for (int at = 0; at < bytes; at += length) {
            int dword = divided ? at / Integer.BYTES : Access.WHOLE;
            long inside = inRange(wave, lanes, at + length);
            if (inside != 0) {
                int lowRow = Temporaries.ADDRESSES + 2 * (at / Integer.BYTES);
                computeOffsets(wave, at, wave.rows[lowRow], wave.rows[lowRow + 1]);
                plan.addGlobalPairs(wave, inside, start(wave), lowRow).dword = dword;
            }
            if (inside != lanes) {
                plan.addNowhere(lanes & ~inside).dword = dword;
            }
        }
    }

    private long inRange(Wave wave, long lanes, int length) {
        if (indexRow == Access.NO_ROW) {
            return descriptor.addsLane(wave) ? lanes : withinBytes(wave, lanes, length);
        }
        return stride(wave) == 0
                ? withinBytes(wave, lanes, length)
                : Rows.atMost(wave, wave.rows[indexRow], lanes, 0, descriptor.records(wave) - 1);
    }

    private void computeOffsets(Wave wave, int at, int[] low, int[] high) {
        int[] indices = row(wave, indexRow);
        int[] offsets = row(wave, offsetRow);
        int laneStep = descriptor.addsLane(wave) ? 1 : 0;
        long stride = stride(wave);
        // A linear buffer is a swizzled one that interleaves a single record.
        int records = descriptor.swizzles(wave) ? descriptor.indexStride(wave) : 1;
        for (int lane = 0; lane < LANES; lane++) {
            long index = Integer.toUnsignedLong(indices[lane] + lane * laneStep);
            long inRecord = Integer.toUnsignedLong(offsets[lane] + offset) + at;
            long place = (index & -records) * stride
                    + (inRecord & -SWIZZLE_BYTES) * records
                    + (index & records - 1) * SWIZZLE_BYTES
                    + (inRecord & SWIZZLE_BYTES - 1);
            low[lane] = (int) place;
            high[lane] = (int) (place >>> 32);
        }
    }

    /** With {@code add_tid}, an instruction that has no use for the data format takes it as four more bits of stride. */
    private int stride(Wave wave) {
        boolean extended = descriptor.addsLane(wave) && !formatted;
        return descriptor.stride(wave) | (extended ? descriptor.dataFormat(wave) << 14 : 0);
    }

    private long start(Wave wave) {
        return descriptor.base(wave) + Integer.toUnsignedLong(scalarOffset.read(wave));
    }

    private static int[] row(Wave wave, int row) {
        return row == Access.NO_ROW ? Rows.ZEROS : wave.rows[row];
    }
}
