package io.github.cdna4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.cdna4j.BadInputException;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScalarsTest {
    /** The last f32 lies just above a tie: rounding it through a double would give 3f800000. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            I8, -128, 80
            I8, 0xff, ff
            U16, 65535, ffff
            I32, -0x10, fffffff0
            I32, 010, 0000000a
            U64, 18446744073709551615, ffffffffffffffff
            F16, 1, 3c00
            F16, -0.0, 8000
            F16, 0.1, 2e66
            F16, 2049, 6800
            F16, 2047.5, 6800
            F16, 65519, 7bff
            F16, 6e-8, 0001
            F16, -inf, fc00
            F16, nan, 7e00
            F32, 2.5, 40200000
            F32, Infinity, 7f800000
            F32, 1.00000005960464477539062501, 3f800001
            F64, 1E-3, 3f50624dd2f1a9fc
            """)
    void aNumberHasItsBits(ElementType type, String text, String bits) {
        long value = ((Number) Scalars.parse(type, text)).longValue();
        assertThat(HexFormat.of().toHexDigits(value, 2 * type.bytes())).isEqualTo(bits);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            I8, 128, does not fit
            I8, 0x100, does not fit
            U32, -1, does not fit
            I32, 1.5, not a whole number
            I32, --1, not a whole number
            F16, 65520, does not fit
            F32, 1e39, does not fit
            F32, '2,5', not a number
            F64, '', not a number
            """)
    void anythingElseIsRefused(ElementType type, String text, String reason) {
        assertThatThrownBy(() -> Scalars.parse(type, text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }
}
