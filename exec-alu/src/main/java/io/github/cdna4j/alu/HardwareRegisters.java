package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Apertures;
import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.Trap;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.internal.HwregField;

/**
 * {@code s_getreg} and {@code s_setreg} (section 5.8 of the guide). A wave's place on the chip follows from its index
 * and its workgroup's x, which goes round eight XCCs as on an MI300X. Its allocation is the whole register file.
 */
final class HardwareRegisters {
    private static final int MODE = 1;
    private static final int STATUS = 2;
    private static final int TRAPSTS = 3;
    private static final int HW_ID = 4;
    private static final int GPR_ALLOC = 5;
    private static final int LDS_ALLOC = 6;
    private static final int IB_STS = 7;
    private static final int SH_MEM_BASES = 15;
    private static final int XCC_ID = 20;

    private static final int MODE_DEBUG = 1 << 11;
    private static final int MODE_EXCEPTION_TRAPS = 0x3ff << 12;

    private static final int XCCS = 8;
    private static final int CUS_PER_ENGINE = 8;
    private static final int ENGINES = 4;
    private static final int SIMDS = 4;

    /** The largest VGPR_SIZE and ACCV_OFF, and 112 SGPRs. */
    private static final int WHOLE_REGISTER_FILE = 63 << 6 | 63 << 12 | 6 << 24;

    private static final int LDS_UNIT_BYTES = 256;

    private HardwareRegisters() {}

    static Operation read(int selector, int slot) {
        int id = modelledId(selector);
        if (id == TRAPSTS) {
            throw Trap.unsupported("HW_REG_TRAPSTS cannot be read: floating-point exception flags are not modelled");
        }
        Field field = fieldOf(selector);
        return new Operation() {
            @Override
            public void execute(Wave wave) {
                wave.scalars[slot] = (valueOf(id, wave) >>> field.offset()) & field.ones();
            }
        };
    }

    static Operation write(int selector, ScalarSource source) {
        // The others are read-only, but for TRAPSTS, which nothing here can read.
        if (modelledId(selector) != MODE) {
            return Operation.NONE;
        }
        Field field = fieldOf(selector);
        return new BlockEnd() {
            @Override
            public void execute(Wave wave) {
                int mode =
                        Modifiers.merge(source.read(wave), field.offset(), field.ones() << field.offset(), wave.mode);
                int enabled = mode & ~wave.mode;
                if ((enabled & MODE_DEBUG) != 0) {
                    throw Trap.unsupported("MODE.DEBUG needs a trap handler, and there is none");
                }
                if ((enabled & MODE_EXCEPTION_TRAPS) != 0) {
                    throw Trap.unsupported("MODE.EXCP_EN enables traps on exceptions, which are not modelled");
                }
                wave.mode = mode;
            }
        };
    }

    private static Field fieldOf(int selector) {
        HwregField selected = HwregField.decode(selector);
        return new Field(selected.offset(), selected.width());
    }

    private static int modelledId(int selector) {
        int id = HwregField.decode(selector).id();
        if ((id >= MODE && id <= IB_STS) || id == SH_MEM_BASES || id == XCC_ID) {
            return id;
        }
        throw Trap.unsupported("hardware register " + id + " is reserved, or serves trap handlers or profilers");
    }

    private static int valueOf(int id, Wave wave) {
        return switch (id) {
            case MODE -> wave.mode;
            case STATUS -> status(wave);
            case HW_ID -> place(wave);
            case GPR_ALLOC -> WHOLE_REGISTER_FILE;
            case LDS_ALLOC -> ldsAllocation(wave.group);
            case SH_MEM_BASES -> Apertures.SHARED_HIGH | Apertures.PRIVATE_HIGH >>> 16;
            case XCC_ID -> Integer.remainderUnsigned(wave.group.x, XCCS);
            // IB_STS: every memory instruction has completed.
            default -> 0;
        };
    }

    private static int status(Wave wave) {
        int valid = 1 << 16;
        return valid
                | (wave.scc() ? 1 : 0)
                | (wave.exec() == 0 ? 1 << 9 : 0)
                | (wave.vcc() == 0 ? 1 << 10 : 0)
                | (wave.group.waves.length > 1 ? 1 << 11 : 0);
    }

    private static int place(Wave wave) {
        int onXcc = Integer.divideUnsigned(wave.group.x, XCCS);
        int slot = wave.index() / SIMDS;
        int simd = wave.index() % SIMDS;
        int computeUnit = onXcc % CUS_PER_ENGINE;
        int engine = onXcc / CUS_PER_ENGINE % ENGINES;
        return slot | simd << 4 | computeUnit << 8 | engine << 13;
    }

    private static int ldsAllocation(Group group) {
        return (group.lds.words.length * Integer.BYTES / LDS_UNIT_BYTES) << 12;
    }
}
