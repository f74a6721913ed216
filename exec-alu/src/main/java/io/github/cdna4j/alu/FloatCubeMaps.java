package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Rounding;

/** The face of a cube that a direction points at, and the place on that face. On a tie z wins, and then y. */
final class FloatCubeMaps {
    private FloatCubeMaps() {}

    @Defines("v_cubeid_f32")
    static float face(float x, float y, float z) {
        float positiveFace = alongZ(x, y, z) ? 4f : alongY(x, y) ? 2f : 0f;
        return major(x, y, z) < 0 ? positiveFace + 1 : positiveFace;
    }

    @Defines("v_cubesc_f32")
    static float coordinateS(float x, float y, float z) {
        if (alongZ(x, y, z)) {
            return z < 0 ? -x : x;
        }
        if (alongY(x, y)) {
            return x;
        }
        return x < 0 ? z : -z;
    }

    @Defines("v_cubetc_f32")
    static float coordinateT(float x, float y, float z) {
        if (alongZ(x, y, z) || !alongY(x, y)) {
            return -y;
        }
        return y < 0 ? -z : z;
    }

    @Defines("v_cubema_f32")
    static float twiceMajor(float x, float y, float z, Rounding rounding) {
        return FloatArithmetic.multiply(major(x, y, z), 2f, rounding);
    }

    private static float major(float x, float y, float z) {
        return alongZ(x, y, z) ? z : alongY(x, y) ? y : x;
    }

    private static boolean alongZ(float x, float y, float z) {
        return Math.abs(z) >= Math.abs(x) && Math.abs(z) >= Math.abs(y);
    }

    private static boolean alongY(float x, float y) {
        return Math.abs(y) >= Math.abs(x);
    }
}
