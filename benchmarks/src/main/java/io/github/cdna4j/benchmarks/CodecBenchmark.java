package io.github.cdna4j.benchmarks;

import io.github.cdna4j.decoder.Assembler;
import io.github.cdna4j.decoder.Assembly;
import io.github.cdna4j.decoder.Decoder;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Target;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.infra.Blackhole;

/** Decoding and assembling, for each instruction. */
@OperationsPerInvocation(Samples.INSTRUCTIONS)
public class CodecBenchmark extends Measured {
    private final Assembler assembler = Assembler.of(Target.GFX942);
    private final Decoder decoder = Decoder.of(Target.GFX942);
    private final byte[] code = assembler.assemble(Samples.TEN_LINES).bytes();

    @Benchmark
    public void decode(Blackhole sink) {
        for (int offset = 0; offset < code.length; ) {
            Instruction instruction = decoder.decode(code, offset);
            sink.consume(instruction);
            offset += instruction.size();
        }
    }

    @Benchmark
    public Assembly assemble() {
        return assembler.assemble(Samples.TEN_LINES);
    }
}
