package io.github.cdna4j.alu;

import static io.github.cdna4j.core.internal.LaneSource.constant;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.number.Minifloat;
import io.github.cdna4j.isa.Encoding;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.Role;
import java.util.ArrayList;
import java.util.List;

/**
 * Binds a conversion to or from floats of 8, 6 or 4 bits, out of {@link ConvertMinifloatElements}. The mnemonic says
 * how: {@code v_cvt_[scalef32_][sr_][pk_|pk32_|2xpk16_]TO_FROM}.
 */
final class ConvertMinifloats {
    private static final int ONE = 0x3f80_0000;
    private static final int BLOCK_ELEMENTS = 32;
    private static final int BLOCK_DWORDS = 6;

    /** The codes of a block, its factor and its random state. */
    private static final int SHARED_ROWS = BLOCK_DWORDS + 2;

    private final Shape shape;
    private final Stages stages;
    private final Minifloat format;
    private final boolean narrows;
    private final boolean stochastic;
    private final int elements;

    /** The type of an element on the other side: a float, a half or a bfloat16. */
    private final OperandType wide;

    ConvertMinifloats(Shape shape) {
        String mnemonic = shape.mnemonic();
        Opcode opcode = shape.instruction().opcode();
        this.shape = shape;
        this.stages = shape.stages();
        this.format = formatOf(opcode);
        this.narrows = mnemonic.endsWith("f32") || mnemonic.endsWith("f16");
        this.stochastic = mnemonic.contains("_sr_");
        this.elements = format.bits() == 6 ? BLOCK_ELEMENTS : mnemonic.contains("_pk_") ? 2 : 1;
        this.wide = Types.element(opcode.type(narrows ? Role.SRC0 : Role.VDST));
    }

    static boolean covers(String mnemonic) {
        return mnemonic.startsWith("v_cvt_")
                && (mnemonic.contains("_scalef32_") || mnemonic.contains("_fp8") || mnemonic.contains("_bf8"));
    }

    private static Minifloat formatOf(Opcode opcode) {
        String mnemonic = opcode.mnemonic();
        if (mnemonic.contains("_fp8")) {
            return Minifloat.fp8(opcode.target());
        }
        if (mnemonic.contains("_bf8")) {
            return Minifloat.bf8(opcode.target());
        }
        return mnemonic.contains("_fp4") ? Minifloat.FP4 : mnemonic.contains("_fp6") ? Minifloat.FP6 : Minifloat.BF6;
    }

    Operation build() {
        shape.inputs(flushesSources() ? Denormals.FLUSH : Denormals.KEEP).outputs(Denormals.KEEP);
        if (elements == BLOCK_ELEMENTS) {
            return narrows ? narrowBlock() : widenBlock();
        }
        return narrows ? narrow() : widen();
    }

    private boolean isScaled() {
        return shape.mnemonic().contains("_scalef32_");
    }

    /** Only a scale can bring a denormal float within a format's range. */
    private boolean flushesSources() {
        return narrows && isScaled() && wide == OperandType.F32 && shape.mode().flushesSingleInputs();
    }

    /** What to multiply by. The scale is the last operand. */
    private LaneSource factor(Stages into) {
        if (!isScaled()) {
            return constant(ONE);
        }
        Role role = shape.instruction().has(Role.SRC2) ? Role.SRC2 : Role.SRC1;
        return into.apply(narrows ? "scale inverse" : "scale", shape.raw(role).get(0));
    }

    private Operation narrow() {
        List<LaneSource> source = new ArrayList<>(shape.source(Role.SRC0));
        if (wide == OperandType.F32 && source.size() < elements) {
            source.addAll(shape.source(Role.SRC1));
        }
        LaneSource random = shape.raw(Role.SRC1).get(0);
        LaneSource factor = factor(stages);
        LaneSource codes = encoded(stages, single(stages, source, 0), factor, random);
        if (elements == 2) {
            random = stochastic ? stages.apply("v_prng_b32", random) : random;
            LaneSource second = encoded(stages, single(stages, source, 1), factor, random);
            codes = stages.apply("v_lshl_or_b32", second, constant(format.bits()), codes);
        }
        int select = shape.modifier(Modifier.OP_SEL);
        int width = elements * format.bits();
        return shape.intoField(width * (select >> (width == Byte.SIZE ? 2 : 3)), width)
                .finish(List.of(codes));
    }

    /** One element of a value that is packed in dwords, as a float. */
    private LaneSource single(Stages into, List<LaneSource> source, int element) {
        if (wide == OperandType.F32) {
            return source.get(element);
        }
        LaneSource pair = source.get(element / 2);
        LaneSource half = element % 2 == 0 ? pair : into.apply("v_lshrrev_b32", constant(Short.SIZE), pair);
        return into.apply(wide == OperandType.F16 ? "v_cvt_f32_f16" : "v_cvt_f32_bf16", half);
    }

    private LaneSource encoded(Stages into, LaneSource single, LaneSource factor, LaneSource random) {
        return stochastic
                ? into.apply("encode stochastic", single, factor, random, constant(format.layout()))
                : into.apply("encode ".concat(format.name()), single, factor);
    }

    private Operation widen() {
        int width = elements * format.bits();
        int offset = width * (shape.modifier(Modifier.OP_SEL) & (Integer.SIZE / width - 1));
        if (shape.instruction().encoding() == Encoding.SDWA) {
            offset = Field.selected(shape.modifier(Modifier.SRC0_SEL)).offset() & -width;
        }
        return shape.finish(decoded(stages, shape.raw(Role.SRC0).get(0), offset, elements, factor(stages)));
    }

    /** The dwords that one or two neighbouring codes come to. */
    private List<LaneSource> decoded(Stages into, LaneSource codes, int offset, int count, LaneSource factor) {
        List<LaneSource> singles = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            singles.add(
                    into.apply("decode ".concat(format.name()), codes, constant(offset + i * format.bits()), factor));
        }
        if (wide == OperandType.F32) {
            return List.copyOf(singles);
        }
        LaneSource high = count == 2 ? singles.get(1) : constant(0);
        String narrowing = wide == OperandType.F16 ? "v_cvt_pk_f16_f32" : "v_cvt_pk_bf16_f32";
        return List.of(into.apply(narrowing, singles.get(0), high));
    }

    /** Gathers the codes in temporary rows, since the destination may overlap the sources. */
    private Operation narrowBlock() {
        int block = stages.temporaries(SHARED_ROWS);
        int randomRow = block + BLOCK_DWORDS + 1;
        LaneSource factor = factorOfBlock(block);
        List<LaneSource> source = blockSource();
        LaneSource random = shape.raw(Role.SRC1).get(0);
        for (int element = 0; element < BLOCK_ELEMENTS; element++) {
            Stages part = partOfBlock();
            int row = block + element * format.bits() / Integer.SIZE;
            int offset = element * format.bits() % Integer.SIZE;
            LaneSource single = single(part, source, element);
            LaneSource code =
                    encoded(part, flushesSources() ? part.apply("flush_f32", single) : single, factor, random);
            List<LaneSource> dwords = new ArrayList<>();
            dwords.add(offset == 0 ? code : part.apply("v_lshl_or_b32", code, constant(offset), LaneSource.row(row)));
            if (offset + format.bits() > Integer.SIZE) {
                dwords.add(part.apply("v_lshrrev_b32", constant(Integer.SIZE - offset), code));
            }
            part.store(row, dwords);
            if (stochastic) {
                part.store(randomRow, List.of(part.apply("v_prng_b32", random)));
                random = LaneSource.row(randomRow);
            }
            stages.add(part.build());
        }
        copy(Stages.rows(block, BLOCK_DWORDS), shape.resultRow());
        return stages.build();
    }

    /** The elements of the two sources of {@code 2xpk16} alternate. */
    private List<LaneSource> blockSource() {
        List<LaneSource> first = shape.raw(Role.SRC0);
        if (!shape.mnemonic().contains("_2xpk16_")) {
            return first;
        }
        List<LaneSource> second = shape.raw(Role.SRC1);
        List<LaneSource> both = new ArrayList<>();
        for (int i = 0; i < first.size(); i++) {
            both.add(first.get(i));
            both.add(second.get(i));
        }
        return both;
    }

    /** Sets the sources aside first, since the destination may overlap them. */
    private Operation widenBlock() {
        int block = stages.temporaries(SHARED_ROWS);
        LaneSource factor = factorOfBlock(block);
        copy(shape.raw(Role.SRC0), block);
        for (int element = 0; element < BLOCK_ELEMENTS; element += 2) {
            Stages part = partOfBlock();
            int row = block + element * format.bits() / Integer.SIZE;
            int offset = element * format.bits() % Integer.SIZE;
            LaneSource codes = LaneSource.row(row);
            if (offset + 2 * format.bits() > Integer.SIZE) {
                codes = part.apply("v_alignbit_b32", LaneSource.row(row + 1), codes, constant(offset));
                offset = 0;
            }
            part.store(
                    shape.resultRow() + element * Types.bits(wide) / Integer.SIZE,
                    decoded(part, codes, offset, 2, factor));
            stages.add(part.build());
        }
        return stages.build();
    }

    private LaneSource factorOfBlock(int block) {
        Stages part = partOfBlock();
        part.store(block + BLOCK_DWORDS, List.of(factor(part)));
        stages.add(part.build());
        return LaneSource.row(block + BLOCK_DWORDS);
    }

    private void copy(List<LaneSource> dwords, int firstRow) {
        Stages part = partOfBlock();
        part.store(firstRow, dwords);
        stages.add(part.build());
    }

    /** A block needs more temporary rows than there are. Its parts share the first few, and each reuses the rest. */
    private Stages partOfBlock() {
        Stages part = new Stages(shape.mode());
        part.temporaries(SHARED_ROWS);
        return part;
    }
}
