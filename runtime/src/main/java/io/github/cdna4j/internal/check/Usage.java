package io.github.cdna4j.internal.check;

import io.github.cdna4j.Finding.Place;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.decoder.Printer;
import io.github.cdna4j.isa.Encoding;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The registers that one instruction reads and writes. Immutable. */
public final class Usage {
    private static final Role[] ROLES = Role.values();

    /** The operands that GPR indexing can move, in the order of their bits in M0[15:12]. */
    private static final List<Role> INDEXABLE = List.of(Role.SRC0, Role.SRC1, Role.SRC2, Role.VDST);

    final Site site;
    final Instruction instruction;
    final String name;
    final Unit unit;

    /** Whether a wait counter counts it. */
    final boolean counted;

    /** Numbers the instructions that one {@link Checkers} has seen. */
    final int id;

    final List<Span> reads = new ArrayList<>();
    final List<Span> writes = new ArrayList<>();

    /** Everything read or written. */
    final RegisterMask touched;

    /** The registers that a load will write. */
    final @Nullable Span loaded;

    public Usage(Site site, int id) {
        this.site = site;
        this.id = id;
        this.instruction = site.instruction();
        this.name = instruction.opcode().mnemonic();
        this.unit = Unit.of(instruction.opcode());
        for (Role role : ROLES) {
            if (instruction.has(role) && instruction.operand(role) instanceof Register register) {
                add(role, Span.of(role, register));
            }
        }
        if (name.startsWith("v_div_fmas") || name.startsWith("s_cbranch_vcc")) {
            reads.add(Span.VCC);
        }
        if (name.startsWith("v_cmpx_")) {
            writes.add(Span.EXEC);
        }
        this.touched = new RegisterMask(reads, writes);
        this.counted = unit.isCounted();
        this.loaded = counted && !writes.isEmpty() ? writes.get(0) : null;
    }

    private void add(Role role, Span span) {
        boolean destination = role == Role.VDST || role == Role.SDST;
        if (destination || swaps()) {
            writes.add(span);
        }
        if (!destination || swaps() || (role == Role.VDST && accumulates())) {
            reads.add(selectedHalves(role, span));
        }
    }

    private boolean swaps() {
        return name.startsWith("v_") && name.endsWith("_swap_b32");
    }

    private boolean accumulates() {
        return name.contains("mac_") || (isDot() && name.contains("c_"));
    }

    /** A packed 32-bit instruction may take both its halves from one register of a pair. */
    private Span selectedHalves(Role role, Span span) {
        int source = role.ordinal() - Role.SRC0.ordinal();
        if (unit != Unit.VALU || !name.startsWith("v_pk_") || source < 0 || span.count() != 2) {
            return span;
        }
        int low = instruction.modifier(Modifier.OP_SEL) >> source & 1;
        int high = instruction.modifier(Modifier.OP_SEL_HI) >> source & 1;
        boolean movesOneHalf = instruction.opcode().type(role) == OperandType.PACKED_B32;
        return low == high || movesOneHalf ? new Span(role, span.first() + low, 1) : span;
    }

    public List<Span> writes() {
        return writes;
    }

    boolean isDot() {
        return name.startsWith("v_dot");
    }

    /** Whether a lane's result may depend on, or land in, a lane that EXEC has turned off. */
    public boolean ignoresExec() {
        return unit == Unit.MATRIX || name.equals("v_readlane_b32") || name.equals("v_writelane_b32");
    }

    /** Whether an operand is fetched from other lanes, active or not. */
    boolean gathers(Span source) {
        return ignoresExec() || (instruction.encoding() == Encoding.DPP && source.role() == Role.SRC0);
    }

    /** The registers that an operand stands for in a wave: others than it names, under GPR indexing. */
    public Span resolve(Span span, Wave wave) {
        Role role = span.role();
        if ((wave.mode & Mode.GPR_INDEXING) == 0 || !unit.isVectorArithmetic() || !span.isVector() || role == null) {
            return span;
        }
        int bit = INDEXABLE.indexOf(role);
        boolean indexed = bit >= 0 && (wave.m0() >> 12 + bit & 1) != 0;
        return indexed ? new Span(role, span.first() + (wave.m0() & 0xff), span.count()) : span;
    }

    Place place(int wave, long lanes) {
        return new Place(site.pc(), site.codeOffset(), Printer.print(instruction), wave, unit.isVector() ? lanes : 0);
    }

    String offset() {
        return "0x" + Integer.toHexString(site.codeOffset());
    }
}
