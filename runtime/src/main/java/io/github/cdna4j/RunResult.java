package io.github.cdna4j;

import io.github.cdna4j.isa.Opcode;
import java.util.List;

/**
 * What one launch did.
 *
 * @param instructions how many wave instructions it executed
 * @param approximateOpcodes the executed opcodes whose results may differ from hardware's, sorted by mnemonic
 * @param findings what the checkers found; empty unless the device is {@linkplain Device.Builder#checking checking}
 */
public record RunResult(long instructions, List<Opcode> approximateOpcodes, List<Finding> findings) {
    /** Copies the lists. */
    public RunResult {
        approximateOpcodes = List.copyOf(approximateOpcodes);
        findings = List.copyOf(findings);
    }
}
