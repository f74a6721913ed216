package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.Trap;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Role;
import org.jspecify.annotations.Nullable;

/** A buffer load or store that converts components. The element passes through temporary rows as it lies in memory. */
final class FormattedOperation extends LaneOperation {
    private static final int MOST_BYTES = 16;

    // The values of a dst_sel field, and the four fields that select X, Y, Z and W in order.
    private static final int SELECT_ONE = 1;
    private static final int SELECT_X = 4;
    private static final int IDENTITY = 4 | 5 << 3 | 6 << 6 | 7 << 9;

    private final Instruction instruction;
    private final BufferResource descriptor;
    private final boolean typed;
    private final boolean stores;
    private final int row;
    private final int components;
    private final boolean d16;
    private final boolean high;

    /** The plain accesses by size, which for an untyped instruction is known only when it runs. */
    private final @Nullable MemoryOperation[] moves = new MemoryOperation[MOST_BYTES + 1];

    FormattedOperation(Instruction instruction, int row) {
        String name = instruction.canonicalName();
        // The moves are made late or never, so an offset that they would refuse is refused here.
        ScalarSource.of(instruction.operand(Role.SOFFSET));
        this.instruction = instruction;
        this.descriptor = new BufferResource(instruction);
        this.typed = instruction.opcode().format() == Format.MTBUF;
        this.stores = name.contains("_store_");
        this.row = row;
        this.components = name.length() - name.lastIndexOf('_') - 1;
        this.d16 = name.contains("_d16_");
        this.high = name.contains("_hi_");
    }

    @Override
    public void execute(Wave wave, long lanes) {
        DataFormat data = dataFormat(wave);
        NumberFormat number = numberFormat(wave);
        if (data == null) {
            executeUnbound(wave, lanes);
            return;
        }
        if (number == NumberFormat.RESERVED || (number == NumberFormat.FLOAT && !data.holdsFloats())) {
            throw Trap.unsupported("buffer data format " + dataFormatCode(wave) + " has no meaning with number format "
                    + number.ordinal());
        }
        int selects = typed ? IDENTITY : descriptor.selects(wave);
        if (!stores) {
            move(data).execute(wave, lanes);
        }
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            if (stores) {
                encode(wave.rows, Rows.first(rest), data, number, selects);
            } else {
                decode(wave.rows, Rows.first(rest), data, number, selects);
            }
        }
        if (stores) {
            move(data).execute(wave, lanes);
        }
    }

    private void executeUnbound(Wave wave, long lanes) {
        if (dataFormatCode(wave) != 0) {
            throw Trap.unsupported("buffer data format " + dataFormatCode(wave) + " is reserved");
        }
        for (int i = 0; !stores && i < (d16 ? (components + 1) / 2 : components); i++) {
            Rows.fill(wave.rows[row + i], lanes, 0);
        }
    }

    private void decode(int[][] rows, int lane, DataFormat data, NumberFormat number, int selects) {
        for (int i = 0; i < components; i++) {
            int select = selects >> 3 * i & 7;
            int source = select - SELECT_X;
            int value = select == SELECT_ONE ? number.one() : 0;
            if (source >= 0 && source < data.components()) {
                value = number.decode(data.extract(rows, lane, source), data.width(source));
            }
            if (!d16) {
                rows[row + i][lane] = value;
            } else if (i % 2 == 0) {
                rows[row + i / 2][lane] = number.narrow(value) << shiftOf(i);
            } else {
                rows[row + i / 2][lane] |= number.narrow(value) << shiftOf(i);
            }
        }
    }

    /** A store writes the whole element. A component that no register is selected for becomes zero. */
    private void encode(int[][] rows, int lane, DataFormat data, NumberFormat number, int selects) {
        for (int component = 0; component < data.components(); component++) {
            int value = 0;
            for (int i = components - 1; i >= 0; i--) {
                if ((selects >> 3 * i & 7) == SELECT_X + component) {
                    value = d16 ? number.widen(rows[row + i / 2][lane] >>> shiftOf(i)) : rows[row + i][lane];
                }
            }
            data.insert(rows, lane, component, number.encode(value, data.width(component)));
        }
    }

    private int shiftOf(int component) {
        return high || component % 2 == 1 ? Short.SIZE : 0;
    }

    private int dataFormatCode(Wave wave) {
        return typed ? instruction.modifier(Modifier.DFMT) : descriptor.dataFormat(wave);
    }

    private @Nullable DataFormat dataFormat(Wave wave) {
        return DataFormat.of(dataFormatCode(wave));
    }

    private NumberFormat numberFormat(Wave wave) {
        return NumberFormat.of(typed ? instruction.modifier(Modifier.NFMT) : descriptor.numberFormat(wave));
    }

    private MemoryOperation move(DataFormat data) {
        MemoryOperation move = moves[data.bytes()];
        if (move == null) {
            Element element = Element.ofBytes(data.bytes());
            move = new MemoryOperation(
                    new BufferAddressing(instruction, data.bytes()),
                    stores ? Store.of(element, Temporaries.UNCONVERTED) : Load.of(element, Temporaries.UNCONVERTED));
            moves[data.bytes()] = move;
        }
        return move;
    }

    @Override
    public void announce(Wave wave, long lanes, Site site, Observer observer) {
        DataFormat data = dataFormat(wave);
        if (data != null) {
            move(data).announce(wave, lanes, site, observer);
        }
    }
}
