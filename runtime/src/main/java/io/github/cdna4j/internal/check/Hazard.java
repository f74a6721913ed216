package io.github.cdna4j.internal.check;

/**
 * The wait states that software must put between two uses of a register: section 4.5 of both CDNA guides, and the
 * table that ends their matrix chapters. Where LLVM inserts fewer than a guide asks for, LLVM's count stands.
 */
enum Hazard {
    GETREG(Use.SETREG_OR_SETVSKIP, Use.GETREG, 2, "is set", "read"),
    SETREG(Use.SETREG, Use.SETREG, 2, "is set", "set again"),
    VSKIP(Use.VSKIP_WRITE, Use.VSKIP_READ, 2, "has its VSKIP bit set", "tested by a vector instruction"),
    TRAP_RETURN(Use.SETREG, Use.TRAP_RETURN, 1, "is set", "used by a return from a trap"),
    M0(Use.SALU_WRITE, Use.M0_READ, 1, "is written by a scalar instruction", "used"),
    ZERO_FLAG(Use.ZERO_FLAG_READ, 5, "tested through VCCZ or EXECZ"),
    LANE_SELECT(Use.LANE_SELECT, 4, "used to select a lane"),
    DIV_FMAS(Use.DIV_FMAS_VCC, 4, "read by v_div_fmas"),
    VMEM_SCALAR(Use.VMEM_SCALAR_READ, 5, "read by a vector memory instruction"),
    CONSTANT(Use.CONSTANT_READ, 2, "read as a scalar source"),
    DPP_SOURCE(Use.DPP_SOURCE, 2, "read through DPP"),
    DPP_EXEC(Use.DPP_EXEC, 5, "used by a DPP instruction"),
    READLANE(Use.READLANE_SOURCE, 1, "read by a lane read"),
    LANE_ACCESS_EXEC(Use.LANE_ACCESS_EXEC, 4, "used by an instruction that reads, writes or swaps lanes"),
    PERMLANE(Use.PERMLANE_SOURCE, 2, "read by a lane swap"),
    MATRIX_EXEC(Use.MATRIX_EXEC, 4, "used by a matrix instruction"),
    MATRIX_INPUT(Use.NON_DOT_WRITE, Use.MATRIX_READ, 2, Hazard.BY_VALU, "read by a matrix instruction"),
    STORE_DATA(Use.WIDE_STORE_DATA, Use.ANY_VALU_WRITE, 2, "is the data of a wide store", "overwritten"),
    DST_SEL(Use.PARTIAL_WRITE, Use.VALU_READ, 1, "is written through dst_sel or op_sel", "read"),
    TRANS(Use.TRANS_WRITE, Use.NON_TRANS_READ, 1, "is written by a transcendental instruction", "read"),
    DOT_READ(Use.DOT_WRITE, Use.PLAIN_VALU_READ, 3, Hazard.BY_DOT, "read"),
    DOT_WRITE(Use.DOT_WRITE, Use.VALU_WRITE, 3, Hazard.BY_DOT, "overwritten"),
    DOT_STORE(Use.DOT_WRITE, Use.MEMORY_READ, 3, Hazard.BY_DOT, "read by a memory instruction"),
    DOT_LOAD(Use.DOT_WRITE, Use.MEMORY_WRITE, 3, Hazard.BY_DOT, "overwritten by a load"),
    MATRIX_CHAIN(Use.MATRIX_WRITE, Use.MATRIX_READ, MatrixTiming.LONGEST, Hazard.BY_MATRIX, "read by another"),
    MATRIX_READ(Use.MATRIX_WRITE, Use.PLAIN_VALU_READ, MatrixTiming.LONGEST, Hazard.BY_MATRIX, "read"),
    MATRIX_WRITE(Use.MATRIX_WRITE, Use.VALU_WRITE, MatrixTiming.LONGEST, Hazard.BY_MATRIX, "overwritten"),
    MATRIX_STORE(
            Use.MATRIX_WRITE, Use.MEMORY_READ, MatrixTiming.LONGEST, Hazard.BY_MATRIX, "read by a memory instruction"),
    ACCUMULATOR(
            Use.XDL_ACCUMULATOR, Use.VALU_WRITE, MatrixTiming.LONGEST, "is a matrix instruction's C", "overwritten");

    private static final String BY_VALU = "is written by a VALU instruction";
    private static final String BY_DOT = "is written by a dot product";
    private static final String BY_MATRIX = "is written by a matrix instruction";

    final Use first;
    final Use second;

    /** The most that {@link #waitStates} gives. */
    final int most;

    private final String firstWords;
    private final String secondWords;

    /** A hazard after a VALU write. */
    Hazard(Use second, int most, String secondWords) {
        this(Use.VALU_WRITE, second, most, BY_VALU, secondWords);
    }

    Hazard(Use first, Use second, int most, String firstWords, String secondWords) {
        this.first = first;
        this.second = second;
        this.most = most;
        this.firstWords = firstWords;
        this.secondWords = secondWords;
    }

    /** How many wait states two instructions need, given the overlapping registers that each uses. */
    int waitStates(Usage earlier, Span earlierSpan, Usage later, Span laterSpan) {
        boolean sameOpcode = earlier.name.equals(later.name);
        return switch (this) {
            case DOT_READ -> sameOpcode && laterSpan.role() == Use.accumulator(later) ? 0 : most;
            case DOT_WRITE -> sameOpcode ? 0 : most;
            case MATRIX_CHAIN ->
                laterSpan.role() == Use.accumulator(later)
                        ? MatrixTiming.beforeAccumulating(earlier, later, earlierSpan.coincides(laterSpan))
                        : MatrixTiming.beforeReading(earlier);
            case MATRIX_READ -> MatrixTiming.beforeReading(earlier);
            case MATRIX_WRITE -> MatrixTiming.beforeWriting(earlier);
            case MATRIX_STORE -> MatrixTiming.beforeStoring(earlier);
            case ACCUMULATOR -> MatrixTiming.passes(earlier) - 1;
            default -> most;
        };
    }

    String describe(String register, int present, int needed) {
        return register + " " + firstWords + " and then " + secondWords + "; wait states between them: " + present
                + ", but hardware needs " + needed;
    }
}
