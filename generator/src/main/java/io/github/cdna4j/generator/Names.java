package io.github.cdna4j.generator;

import org.objectweb.asm.Type;
import org.objectweb.asm.commons.Method;

/** The classes that derived code refers to. */
final class Names {
    static final String ALU = "io/github/cdna4j/alu/";
    static final String DERIVED_PREFIX = "Derived$";

    private static final String CORE = "io/github/cdna4j/core/internal/";

    static final Type DEFINES = Type.getObjectType(ALU + "Defines");
    static final Type ALL_DEFINES = Type.getObjectType(ALU + "Defines$All");
    static final Type DEFINITIONS = Type.getObjectType(ALU + "Definitions");
    static final Type SIGNATURE = Type.getObjectType(ALU + "Signature");
    static final Type LANE_BINDING = Type.getObjectType(ALU + "LaneBinding");
    static final Type LANE_FUNCTION = Type.getObjectType(ALU + "LaneFunction");
    static final Type LANE_TIER = Type.getObjectType(ALU + "LaneTier");
    static final Type SCALAR_FUNCTION = Type.getObjectType(ALU + "ScalarFunction");

    static final Type WIDE_LOOP = Type.getObjectType(ALU + "WideLoop");
    static final Type BATCH = Type.getObjectType(ALU + "Batch");
    static final Type WAVE = Type.getObjectType(CORE + "Wave");
    static final Type MODE = Type.getObjectType(CORE + "Mode");
    static final Type ROUNDING = Type.getObjectType(CORE + "Rounding");
    static final Type RARE = Type.getObjectType(CORE + "Rare");
    static final Type LANE_SOURCE = Type.getObjectType(CORE + "LaneSource");
    static final Type SCALAR_SOURCE = Type.getObjectType(CORE + "ScalarSource");
    static final Type HALF = Type.getObjectType(CORE + "number/Half");
    static final Type NANS = Type.getObjectType(CORE + "number/Nans");

    static final Type ROW = Type.getType(int[].class);
    static final Type ROWS = Type.getType(int[][].class);
    static final Type MASKS = Type.getType(long[].class);

    static final String NEAREST_EVEN = "NEAREST_EVEN";
    static final int LANES = 64;

    private Names() {}

    static Method method(String name, Type result, Type... parameters) {
        return new Method(name, result, parameters);
    }
}
