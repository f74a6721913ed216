package io.github.cdna4j.cli;

import static io.github.cdna4j.cli.Arguments.flag;
import static io.github.cdna4j.cli.Arguments.valued;

import io.github.cdna4j.CodeObject;
import io.github.cdna4j.Device;
import java.io.IOException;
import org.apache.commons.cli.Options;

/** {@code cdna4j run}. */
final class RunCommand implements Command {
    @Override
    public String name() {
        return "run";
    }

    @Override
    public String synopsis() {
        return "FILE [OPTION...] [ARG...]";
    }

    @Override
    public String summary() {
        return "Runs a kernel over a grid.";
    }

    @Override
    public String details() {
        return """
                FILE is a code object, an offload bundle, a HIP host object or executable, or a .s
                text of instructions and labels. On entry to a text, s[0:1] is the address of the
                arguments, s2 the workgroup id and v0 the work-item id.

                ARG, one for each explicit argument of the kernel:
                  in:FILE                 a buffer that holds FILE
                  out:FILE:BYTES          a buffer of zeros, saved to FILE after the run
                  out:FILE.npy:f32[8,8]   the same, with an element type and a shape
                  inout:FILE:RESULT       a buffer that holds FILE, saved to RESULT
                  i32:-1  f32:2.5         a number: i8 to i64, u8 to u64, f16, f32 or f64
                  bytes:HEX               a struct, in memory order; 16 zeros are a null pointer
                  OFFSET=ARG              places every argument by byte offset; the rest is zero
                Files are raw bytes, or NumPy arrays if named .npy. After a fault none is changed.

                WHAT is a list such as v2,a[0:3],s4,exec,vcc,scc,m0,mode,pc,lds. A register may end
                in :i32, :u32 or :f32. It shows the first workgroup, or the one that faulted.

                Example:
                  cdna4j run k.hsaco --grid 4 --block 256 f32:2 in:x.npy inout:y.npy:z.npy i32:1000
                """;
    }

    @Override
    public Options options() {
        return new Options()
                .addOption(valued("kernel", "NAME", "the kernel, if the file has several"))
                .addOption(valued("target", "T", "gfx942 or gfx950; needed for a text, or if the file has both"))
                .addOption(valued("grid", "X[,Y[,Z]]", "how many workgroups (default 1)"))
                .addOption(valued("block", "X[,Y[,Z]]", "how many work-items in each (default 64)"))
                .addOption(valued("lds", "BYTES", "dynamic LDS for each workgroup (default 0)"))
                .addOption(valued("scratch", "BYTES", "dynamic stack for each lane (default 4096, if one is used)"))
                .addOption(valued("threads", "N", "the most threads to use (default: one for each processor)"))
                .addOption(valued("repeat", "N", "dispatch N times, restoring the buffers before each"))
                .addOption(valued("max-instructions", "N", "fault after N wave instructions (default: no limit)"))
                .addOption(flag("check", "find missing waits and nops, and races and bad reads in LDS"))
                .addOption(flag("trace", "print each instruction with what it changed"))
                .addOption(valued("dump", "WHAT", "print final registers or LDS, as a table of lanes"))
                .addOption(valued("report", "FILE", "write counts, times, the fault and the findings as JSON"))
                .addOption(valued("html", "FILE", "write a page of what each instruction did"));
    }

    @Override
    public int execute(Arguments arguments, Console console) throws IOException {
        CodeObject code = InputFiles.code(arguments, console);
        Device.Builder settings = Device.builder(arguments.target(code)).checking(arguments.has("check"));
        if (arguments.has("threads")) {
            settings.threads((int) arguments.number("threads", 1, Integer.MAX_VALUE, 1));
        }
        if (arguments.has("max-instructions")) {
            settings.instructionLimit(arguments.number("max-instructions", 1, Long.MAX_VALUE, 1));
        }
        try (Device device = settings.build()) {
            return new KernelRun(arguments, console, device, code).execute();
        }
    }
}
