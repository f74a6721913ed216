package io.github.cdna4j.generator;

import static io.github.cdna4j.generator.Names.method;
import static org.objectweb.asm.Type.INT_TYPE;
import static org.objectweb.asm.Type.VOID_TYPE;

import io.github.cdna4j.generator.Node.Lanes;
import io.github.cdna4j.generator.Node.Op;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/**
 * Emits calls of the Vector API, on operands that are on the stack. It keeps to those that C2 compiles to instructions on
 * both x86 and Arm.
 */
final class VectorCalls {
    static final Type MASK = api("VectorMask");

    private static final Type VECTOR = api("Vector");
    private static final Type SPECIES = api("VectorSpecies");
    private static final Type INTS = typeOf(Lanes.INT);

    private final GeneratorAdapter code;

    VectorCalls(GeneratorAdapter code) {
        this.code = code;
    }

    private static Type api(String name) {
        return Type.getObjectType("jdk/incubator/vector/" + name);
    }

    private static String title(Lanes lanes) {
        return lanes.name().charAt(0) + lanes.name().substring(1).toLowerCase(Locale.ROOT);
    }

    static Type typeOf(Lanes lanes) {
        return api(title(lanes) + "Vector");
    }

    private static Type elementOf(Lanes lanes) {
        return Type.getType(String.valueOf("IJFD".charAt(lanes.ordinal())));
    }

    private static Type kindOf(Op op) {
        return api("VectorOperators$"
                + switch (op) {
                    case SQRT -> "Unary";
                    case FMA -> "Ternary";
                    case I2F -> "Conversion";
                    default -> op.isComparison() ? "Comparison" : "Binary";
                });
    }

    void pushSpecies(Lanes lanes) {
        code.getStatic(typeOf(lanes), "SPECIES_PREFERRED", SPECIES);
    }

    void pushLength() {
        pushSpecies(Lanes.INT);
        code.invokeInterface(SPECIES, method("length", INT_TYPE));
    }

    void pushOperator(Op op) {
        code.getStatic(
                api("VectorOperators"),
                op.name(),
                op.isAssociative() ? api("VectorOperators$Associative") : kindOf(op));
    }

    void pushConstant(Lanes lanes, long bits) {
        pushSpecies(lanes);
        switch (lanes) {
            case INT -> code.push((int) bits);
            case LONG -> code.push(bits);
            case FLOAT -> code.push(Float.intBitsToFloat((int) bits));
            case DOUBLE -> code.push(Double.longBitsToDouble(bits));
        }
        broadcast(lanes);
    }

    /** Takes the species and the value. */
    void broadcast(Lanes lanes) {
        code.invokeStatic(typeOf(lanes), method("broadcast", typeOf(lanes), SPECIES, elementOf(lanes)));
    }

    /** Takes the species, the row and the first lane. */
    void load() {
        code.invokeStatic(INTS, method("fromArray", INTS, SPECIES, Names.ROW, INT_TYPE));
    }

    /** Takes the vector, the row and the first lane. */
    void store() {
        code.invokeVirtual(INTS, method("intoArray", VOID_TYPE, Names.ROW, INT_TYPE));
    }

    /** Takes a vector, the operator, and so many more vectors. */
    void apply(Op op, Lanes lanes, int more) {
        List<Type> parameters = new ArrayList<>(List.of(kindOf(op)));
        parameters.addAll(Collections.nCopies(more, VECTOR));
        Type[] types = parameters.toArray(Type[]::new);
        code.invokeVirtual(
                typeOf(lanes),
                op.isComparison() ? method("compare", MASK, types) : method("lanewise", typeOf(lanes), types));
    }

    /** Takes a vector and the operator. */
    void shift(Op op, Lanes lanes, long count) {
        code.push((int) count);
        code.cast(INT_TYPE, elementOf(lanes));
        code.invokeVirtual(typeOf(lanes), method("lanewise", typeOf(lanes), kindOf(op), elementOf(lanes)));
    }

    void intsToFloats() {
        pushOperator(Op.I2F);
        code.push(0);
        code.invokeVirtual(INTS, method("convert", VECTOR, kindOf(Op.I2F), INT_TYPE));
        code.checkCast(typeOf(Lanes.FLOAT));
    }

    void reinterpret(Lanes from, Lanes to) {
        code.invokeVirtual(typeOf(from), method("reinterpretAs" + title(to) + "s", typeOf(to)));
    }

    /** Takes the value where the mask is clear, the value where it is set, and the mask. */
    void blend(Lanes lanes) {
        code.invokeVirtual(typeOf(lanes), method("blend", typeOf(lanes), VECTOR, MASK));
    }

    void maskToBits() {
        code.invokeVirtual(MASK, method("toLong", Type.LONG_TYPE));
    }

    void pushMask(boolean set) {
        pushConstant(Lanes.INT, 0);
        pushOperator(set ? Op.EQ : Op.NE);
        pushConstant(Lanes.INT, 0);
        apply(Op.EQ, Lanes.INT, 1);
    }

    void castMask(Lanes lanes) {
        pushSpecies(lanes);
        code.invokeVirtual(MASK, method("cast", MASK, SPECIES));
    }

    void combineMasks(Op op) {
        code.invokeVirtual(
                MASK, op == Op.MASK_NOT ? method("not", MASK) : method(op == Op.MASK_AND ? "and" : "or", MASK, MASK));
    }
}
