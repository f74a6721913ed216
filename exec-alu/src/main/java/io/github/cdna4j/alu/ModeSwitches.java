package io.github.cdna4j.alu;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.ScalarSource;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Operand.Register;

/** The instructions that control VSKIP and GPR indexing. M0 holds the index in bits 7:0, and its mode in 15:12. */
final class ModeSwitches {
    private static final ScalarSource M0 = ScalarSource.register(Register.M0);

    private ModeSwitches() {}

    static Operation skipVectors(ScalarSource bits, ScalarSource position) {
        return new SetModeBit(Mode.SKIP_VECTORS, bits, position, Operation.NONE);
    }

    static Operation indexingOn(ScalarSource index, int indexMode) {
        return indexing(1, intoM0(index, 0xf0ff, indexMode));
    }

    static Operation indexingOff() {
        return indexing(0, Operation.NONE);
    }

    static Operation setIndex(ScalarSource index) {
        return intoM0(index, 0xff, 0);
    }

    static Operation setIndexMode(int indexMode) {
        return intoM0(ScalarSource.constant(0), 0xf000, indexMode);
    }

    private static Operation indexing(int on, Operation also) {
        return new SetModeBit(Mode.GPR_INDEXING, ScalarSource.constant(on), ScalarSource.constant(0), also);
    }

    private static Operation intoM0(ScalarSource index, int changed, int indexMode) {
        return new Operation() {
            @Override
            public void execute(Wave wave) {
                int fields = (index.read(wave) & 0xff) | (indexMode << 12);
                wave.scalars[Register.M0] = BitLogic.select(changed, fields, M0.read(wave));
            }
        };
    }

    private static final class SetModeBit extends BlockEnd {
        private final int modeBit;
        private final ScalarSource bits;
        private final ScalarSource position;
        private final Operation also;

        SetModeBit(int modeBit, ScalarSource bits, ScalarSource position, Operation also) {
            this.modeBit = modeBit;
            this.bits = bits;
            this.position = position;
            this.also = also;
        }

        @Override
        public void execute(Wave wave) {
            boolean on = BitFields.isSet(bits.read(wave), position.read(wave));
            wave.mode = on ? wave.mode | modeBit : wave.mode & ~modeBit;
            also.execute(wave);
        }
    }
}
