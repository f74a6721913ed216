package io.github.cdna4j.internal.dispatch;

import io.github.cdna4j.internal.loader.CodeScan;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Instruction;
import java.util.List;
import java.util.function.Predicate;

/** Tells the instructions whose results depend on the order in which waves run, even without a data race. */
final class Order implements Predicate<Instruction> {
    static final Order SHOWS = new Order();

    /** LDS atomics that return a value or do not commute. */
    private static final List<String> IN_LDS =
            List.of("_rtn", "_f32", "_f64", "f16", "cmpst", "mskor", "rsub", "append", "consume");

    private Order() {}

    @Override
    public boolean test(Instruction instruction) {
        if (instruction.opcode().format() != Format.DS) {
            return CodeScan.showsOrder(instruction);
        }
        for (String part : IN_LDS) {
            if (instruction.opcode().mnemonic().contains(part)) {
                return true;
            }
        }
        return false;
    }
}
